import gurobipy as gp
import numpy as np

A = np.loadtxt("A.csv", delimiter=",")
B = np.loadtxt("B.csv", delimiter=",")
BT = B.T  # the caller's point of view


def build(A, B):
    m, n = np.shape(A)
    g = gp.Model()
    x = g.addVars(m, name="x")
    y = g.addVars(n, name="y")
    zx = g.addVars(m, vtype=gp.GRB.BINARY)
    zy = g.addVars(n, vtype=gp.GRB.BINARY)
    u = g.addVar(lb=-float("inf"))
    v = g.addVar(lb=-float("inf"))
    eu = [gp.quicksum(A[i][j] * y[j] for j in y) for i in x]
    ev = [gp.quicksum(BT[j][i] * x[i] for i in x) for j in y]
    g.addConstr(x.sum() == 1)
    g.addConstr(y.sum() == 1)
    g.addConstrs(x[i] <= zx[i] for i in x)
    g.addConstrs(y[j] <= zy[j] for j in y)
    g.addConstrs(eu[i] <= u for i in x)
    g.addConstrs(ev[j] <= v for j in y)
    g.addConstrs(u - eu[i] <= np.ptp(A) * (1 - zx[i]) for i in x)
    g.addConstrs(v - ev[j] <= np.ptp(B) * (1 - zy[j]) for j in y)
    return g, x, y


if __name__ == "__main__":
    g, x, y = build(A, B)
    g.optimize()
    g.printAttr("X")
