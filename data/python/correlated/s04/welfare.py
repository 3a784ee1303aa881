import numpy as np
import pulp

A = np.array([[-2, 2, 1, -2], [2, 1, 2, 0], [-1, -1, 4, -1]])
B = np.array([[5, 4, 2, 0], [2, 4, 6, 3], [-1, 3, 5, 7]])


def build(A, B):
    A, B = np.array(A, dtype=float), np.array(B, dtype=float)
    m, n = A.shape
    p = np.empty((m, n), dtype=object)
    for i, j in np.ndindex(m, n):
        p[i, j] = pulp.LpVariable(f"p_{i}_{j}", 0, 1)
    lp = pulp.LpProblem("welfare", pulp.LpMinimize)
    lp += -(p * (A + B)).sum()
    lp += p.sum() == 1
    told_row = p @ A.T    # [i, k]: advised i, plays k
    told_col = p.T @ B
    for table in (told_row, told_col):
        for s, d in np.ndindex(table.shape):
            if s != d:
                lp += table[s, s] >= table[s, d]
    return lp, p


if __name__ == "__main__":
    lp, p = build(A, B)
    lp.solve(pulp.PULP_CBC_CMD(msg=False))
    solution = np.array([[v.value() for v in row] for row in p])
    print(solution)
    np.savetxt("results/distribution.txt", solution, fmt="%.4f")
