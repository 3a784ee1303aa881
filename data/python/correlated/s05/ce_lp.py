import pulp

A = [[-2, 2, 1, -2],
     [2, 1, 2, 0],
     [-1, -1, 4, -1]]
B = [[5, 4, 2, 0],
     [2, 4, 6, 3],
     [-1, 3, 5, 7]]


def build(A, B):
    R = range(len(A))
    C = range(len(A[0]))
    prob = pulp.LpProblem("correlated", pulp.LpMaximize)
    p = pulp.LpVariable.dicts("p", (R, C), lowBound=0)

    # welfare: add up both players
    prob += pulp.lpSum(A[r][c] * p[r][c] for r in R for c in C)
    prob += pulp.lpSum(B[r][c] * p[r][c] for r in R for c in C)

    prob += pulp.lpSum(p[r][c] for r in R for c in C) == 1
    for r in R:
        for r2 in R:
            if r2 != r:
                prob += pulp.lpSum(A[r][c] * p[r][c] for c in C) >= pulp.lpSum(A[r2][c] * p[r][c] for c in C)
    for c in C:
        for c2 in C:
            if c2 != c:
                prob += pulp.lpSum(B[r][c] * p[r][c] for r in R) >= pulp.lpSum(B[r][c2] * p[r][c] for r in R)
    return prob, p


prob, p = build(A, B)
prob.solve()
for r in p:
    print([p[r][c].varValue for c in p[r]])
