# ran out of time, player 2's part is not done
import pulp

A = [[-1, -1, 9, 9],
     [-6, 13.5, -10.5, 9],
     [3.5, -5.5, 18, 9],
     [-1.5, 9, -1.5, 9]]
B = [[-a for a in row] for row in A]

def build(A, B):
    m = len(A)
    n = len(A[0])
    M = max(map(max, A)) - min(map(min, A))
    prob = pulp.LpProblem("hw")
    x = [pulp.LpVariable("x" + str(i), 0, 1) for i in range(m)]
    y = [pulp.LpVariable("y" + str(j), 0, 1) for j in range(n)]
    b = [pulp.LpVariable("b" + str(i), cat="Binary") for i in range(m)]
    u = pulp.LpVariable("u")
    prob += pulp.lpSum(x) = 1
    prob += pulp.lpSum(y) == 1
    for i in range(m):
        us = pulp.lpSum(A[i][j] * y[j] for j in range(n))
        prob += u >= us
        prob += u - us <= M * b[i]
        prob += x[i] <= 1 - b[i]
    return prob, x, y
