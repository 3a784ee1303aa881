import pyomo.environ as pe

A = [[-1.0, -1.0, 9.0, 9.0], [-6.0, 13.5, -10.5, 9.0], [3.5, -5.5, 18.0, 9.0], [-1.5, 9.0, -1.5, 9.0]]
B = [[-1.0, -1.0, -10.0, -10.0], [3.5, -15.0, 8.5, -10.0], [-6.0, 4.0, -20.0, -10.0], [-1.5, -10.0, -1.5, -10.0]]


def build(A, B):
    m = pe.ConcreteModel("nash")
    m.R = pe.RangeSet(0, len(A) - 1)
    m.C = pe.RangeSet(0, len(A[0]) - 1)
    m.a = pe.Param(m.R, m.C, initialize=lambda m, i, j: A[i][j])
    m.b = pe.Param(m.R, m.C, initialize=lambda m, i, j: B[i][j])
    Ua = max(m.a.values()) - min(m.a.values())
    Ub = max(m.b.values()) - min(m.b.values())

    m.x = pe.Var(m.R, bounds=(0, 1))
    m.y = pe.Var(m.C, bounds=(0, 1))
    m.u = pe.Var([1, 2])
    m.regret_r = pe.Var(m.R)
    m.regret_c = pe.Var(m.C)
    m.out_r = pe.Var(m.R, domain=pe.Binary)
    m.out_c = pe.Var(m.C, domain=pe.Binary)
    m.sum_x = pe.Constraint(expr=pe.quicksum(m.x.values()) == 1)
    m.sum_y = pe.Constraint(expr=pe.quicksum(m.y.values()) == 1)

    @m.Constraint(m.R)
    def define_r(m, i):
        return m.regret_r[i] == m.u[1] - sum(m.a[i, j] * m.y[j] for j in m.C)

    @m.Constraint(m.C)
    def define_c(m, j):
        return m.regret_c[j] == m.u[2] - sum(m.b[i, j] * m.x[i] for i in m.R)

    @m.Constraint(m.R)
    def zero_prob_r(m, i):
        return m.x[i] <= 1 - m.out_r[i]

    @m.Constraint(m.C)
    def zero_prob_c(m, j):
        return m.y[j] <= 1 - m.out_c[j]

    @m.Constraint(m.R)
    def zero_regret_r(m, i):
        return m.regret_r[i] <= Ua * m.out_r[i]

    @m.Constraint(m.C)
    def zero_regret_c(m, j):
        return m.regret_c[j] <= Ub * m.out_c[j]

    m.nothing = pe.Objective(expr=0)
    return m, m.x, m.y


if __name__ == "__main__":
    build(A, B)[0].write("nash.lp")
    print("wrote nash.lp for the lab's solver")
