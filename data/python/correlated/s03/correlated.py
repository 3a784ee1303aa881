from itertools import permutations

from pulp import PULP_CBC_CMD, LpMaximize, LpProblem, LpVariable, lpSum

A = [[-2, 2, 1, -2], [2, 1, 2, 0], [-1, -1, 4, -1]]
B = [[5, 4, 2, 0], [2, 4, 6, 3], [-1, 3, 5, 7]]


def transpose(M):
    return [list(c) for c in zip(*M)]


def obedience(U, P):
    """Told to play s, the owner of the rows gains nothing by playing d."""
    return [lpSum(q * (a - b) for q, a, b in zip(P[s], U[s], U[d])) >= 0
            for s, d in permutations(range(len(U)), 2)]


def build(A, B):
    p = [[LpVariable(f"p_{i}_{j}", 0) for j in range(len(row))] for i, row in enumerate(A)]
    lp = LpProblem("CE", LpMaximize)
    lp += lpSum((a + b) * q for rows in zip(A, B, p) for a, b, q in zip(*rows))
    lp += lpSum(p) == 1
    for c in obedience(A, p) + obedience(transpose(B), transpose(p)):
        lp += c
    return lp, p


if __name__ == "__main__":
    lp, p = build(A, B)
    lp.solve(PULP_CBC_CMD(msg=False))
    for row in p:
        print(*(f"{q.value():6.3f}" for q in row))
