import json

from pyomo.environ import *

data = json.load(open("payoffs.json"))
A, B = data["bettor"], data["caller"]


def lifted(P):
    """Adding a constant does not change best responses. The least payoff becomes 1."""
    low = min(min(row) for row in P)
    return [[v - low + 1 for v in row] for row in P]


def build(A, B):
    P, Q = lifted(A), lifted(B)
    m = ConcreteModel()
    m.I = Set(initialize=range(len(P)))
    m.J = Set(initialize=range(len(P[0])))
    m.x = Var(m.I, within=NonNegativeReals)
    m.y = Var(m.J, within=NonNegativeReals)
    m.sx = Var(m.I, within=Binary)
    m.sy = Var(m.J, within=Binary)
    m.u = Var(within=NonNegativeReals)
    m.v = Var(within=NonNegativeReals)
    m.c = ConstraintList()
    m.c.add(sum(m.x[i] for i in m.I) == 1)
    m.c.add(sum(m.y[j] for j in m.J) == 1)
    for i in m.I:
        e = sum(P[i][j] * m.y[j] for j in m.J)
        m.c.add(m.u >= e)
        m.c.add(m.u <= e + max(map(max, P)) * (1 - m.sx[i]))
        m.c.add(m.x[i] <= m.sx[i])
    for j in m.J:
        e = sum(Q[i][j] * m.x[i] for i in m.I)
        m.c.add(m.v >= e)
        m.c.add(m.v <= e + max(map(max, Q)) * (1 - m.sy[j]))
        m.c.add(m.y[j] <= m.sy[j])
    m.obj = Objective(expr=m.v, sense=maximize)
    return m, m.x, m.y


if __name__ == "__main__":
    m, x, y = build(A, B)
    opt = SolverFactory("glpk")
    if opt.available(exception_flag=False):
        opt.solve(m)
        x.display()
        y.display()
    else:
        print("glpk not found; model built but not solved")
