import gurobipy as gp
import numpy as np
from gurobipy import GRB

# last axis: (bettor, caller)
G = np.array([
    [(-1, -1), (-1, -1), (9, -10), (9, -10)],
    [(-6, 3.5), (13.5, -15), (-10.5, 8.5), (9, -10)],
    [(3.5, -6), (-5.5, 4), (18, -20), (9, -10)],
    [(-1.5, -1.5), (9, -10), (-1.5, -1.5), (9, -10)],
])
A, B = G[..., 0], G[..., 1]


def build(A, B):
    A, B = np.asarray(A, dtype=float), np.asarray(B, dtype=float)
    m, n = A.shape
    mip = gp.Model("best equilibrium")

    def vector(k, **options):
        return np.array([mip.addVar(**options) for _ in range(k)])

    x, y = vector(m), vector(n)
    off1, off2 = vector(m, vtype=GRB.BINARY), vector(n, vtype=GRB.BINARY)
    r1, r2 = vector(m), vector(n)
    u = mip.addVar(lb=A.min(), ub=A.max(), name="u")
    v = mip.addVar(lb=B.min(), ub=B.max(), name="v")

    mip.addConstr(x.sum() == 1)
    mip.addConstr(y.sum() == 1)
    for i in range(m):
        mip.addConstr(A[i] @ y + r1[i] == u)
    for j in range(n):
        mip.addConstr(B[:, j] @ x + r2[j] == v)
    for lhs in np.concatenate([x + off1 - 1, y + off2 - 1, r1 - np.ptp(A) * off1, r2 - np.ptp(B) * off2]):
        mip.addConstr(lhs <= 0)
    mip.setObjective(u + v, GRB.MAXIMIZE)
    return mip, x, y


mip, x, y = build(A, B)
mip.Params.OutputFlag = 0
mip.optimize()
np.set_printoptions(precision=4, suppress=True)
print("x =", np.array([p.X for p in x]), "\ny =", np.array([p.X for p in y]), "\nwelfare =", mip.ObjVal)
