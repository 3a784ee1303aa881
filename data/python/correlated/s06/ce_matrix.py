import gurobipy as gp
import numpy as np

A = np.array([[-2, 2, 1, -2],
              [2, 1, 2, 0],
              [-1, -1, 4, -1]], dtype=float)
B = np.array([[5, 4, 2, 0],
              [2, 4, 6, 3],
              [-1, 3, 5, 7]], dtype=float)


def temptations(A, B):
    """One m-by-n table of gains for each (advice, deviation)."""
    m, n = A.shape
    for i, k in np.ndindex(m, m):
        T = np.zeros((m, n))
        T[i] = A[k] - A[i]
        yield T
    for j, k in np.ndindex(n, n):
        T = np.zeros((m, n))
        T[:, j] = B[:, k] - B[:, j]
        yield T


def build(A, B):
    A, B = np.array(A), np.array(B)
    model = gp.Model()
    flat = model.addMVar(A.size, name="p")

    def expected(table):
        return gp.LinExpr(table.ravel().tolist(), flat.tolist())

    for T in temptations(A, B):
        if T.any():
            model.addConstr(expected(T) <= 0)
    model.addConstr(expected(np.ones(A.shape)) == 1)
    model.setObjective(expected((A + B) / 2), gp.GRB.MAXIMIZE)  # average payoff
    return model, flat.reshape(A.shape)


model, p = build(A, B)
model.optimize()
print(p.X.round(4))
