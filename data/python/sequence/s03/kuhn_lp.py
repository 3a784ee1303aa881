import pulp

chips = [
    [0,  0, 0, 0, 0,  0,  0,  0, 0,  0,  0,  0, 0],
    [0,  0, 0, 0, 0,  0,  0, -2, 1,  0,  0, -2, 1],
    [0,  0, 0, 0, 0,  0, -1,  0, 0,  0, -1,  0, 0],
    [0,  0, 0, 0, 0, -2,  0,  0, 0, -2,  0,  0, 0],
    [0,  0, 0, 0, 0, -1,  0,  0, 0, -1,  0,  0, 0],
    [0,  0, 0, 2, 1,  0,  0,  0, 0,  0,  0, -2, 1],
    [0,  0, 1, 0, 0,  0,  0,  0, 0,  0, -1,  0, 0],
    [0,  2, 0, 0, 0,  0,  0,  0, 0, -2,  0,  0, 0],
    [0, -1, 0, 0, 0,  0,  0,  0, 0, -1,  0,  0, 0],
    [0,  0, 0, 2, 1,  0,  0,  2, 1,  0,  0,  0, 0],
    [0,  0, 1, 0, 0,  0,  1,  0, 0,  0,  0,  0, 0],
    [0,  2, 0, 0, 0,  2,  0,  0, 0,  0,  0,  0, 0],
    [0, -1, 0, 0, 0, -1,  0,  0, 0,  0,  0,  0, 0],
]
A = [[c / 6 for c in row] for row in chips]
sets1 = [(0, [1, 2]), (2, [3, 4]), (0, [5, 6]), (6, [7, 8]), (0, [9, 10]), (10, [11, 12])]
sets2 = [(0, [1, 2]), (0, [3, 4]), (0, [5, 6]), (0, [7, 8]), (0, [9, 10]), (0, [11, 12])]


def build(A, sets1, sets2):
    prob = pulp.LpProblem("kuhn", pulp.LpMaximize)
    x = pulp.LpVariable.dicts("x", range(len(A)), 0, 1)
    v = pulp.LpVariable.dicts("v", range(len(sets2)))
    prob += pulp.lpSum(v) + pulp.lpSum(A[s][0] * x[s] for s in x)
    prob += x[0] == 1
    for parent, seqs in sets1:
        prob += pulp.lpSum(x[s] for s in seqs) == x[parent]
    # in every information set the opponent picks what is worst for me
    for h, (_, seqs) in enumerate(sets2):
        for t in seqs:
            prob += v[h] <= pulp.lpSum(A[s][t] * x[s] for s in x)
    return prob, x


prob, x = build(A, sets1, sets2)
prob.solve()
print("game value", pulp.value(prob.objective))
for s in x:
    print(s, x[s].varValue)
