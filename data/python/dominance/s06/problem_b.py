import pulp as lp

#     L   C   R
A = [[3,  1,  6],   # Raid
     [2,  5, -2],   # Build
     [-1, 3,  5],   # Hold
     [-3, 4,  7]]   # Trade
target = 2


def build(A, target):
    rest = [i for i, _ in enumerate(A) if i != target]
    prob = lp.LpProblem("b", lp.LpMaximize)
    x = lp.LpVariable.dicts("x", rest, upBound=1)
    eps = lp.LpVariable("eps")
    prob += eps, "margin"
    prob += lp.lpSum(x[i] for i in rest) == 1, "distribution"
    for j in range(len(A[0])):
        prob += lp.lpSum(A[i][j] * x[i] for i in rest) >= A[target][j] + eps, f"column {j}"
    return prob, x, eps


prob, x, eps = build(A, target)
prob.solve()
print(prob)
print("eps =", eps.varValue, {i: v.varValue for i, v in x.items()})
