import pyomo.environ as pyo

from kuhn import A, sets1, sets2


def build(A, sets1, sets2):
    m = pyo.ConcreteModel()
    m.x = pyo.Var(range(len(A)), bounds=(0, 1))
    m.x[0].fix(1)
    m.v = pyo.Var(range(len(sets2)))
    m.flow = pyo.ConstraintList()
    for parent, moves in sets1:
        m.flow.add(sum(m.x[s] for s in moves) == m.x[parent])

    worth = [sum(A[s][t] * m.x[s] for s in m.x) for t in range(len(A[0]))]
    for h, (parent, _) in enumerate(sets2):
        worth[parent] = worth[parent] + m.v[h]
    m.reply = pyo.ConstraintList()
    for h, (_, moves) in enumerate(sets2):
        for t in moves:
            m.reply.add(m.v[h] <= worth[t])
    m.guarantee = pyo.Objective(expr=worth[0], sense=pyo.maximize)
    return m, m.x


if __name__ == "__main__":
    model, x = build(A, sets1, sets2)
    print(model.nvariables(), "variables and", model.nconstraints(), "constraints")
