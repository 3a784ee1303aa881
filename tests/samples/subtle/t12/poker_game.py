import pulp

U = [[-1, -1, 9, 9], [-6, 13.5, -10.5, 9], [3.5, -5.5, 18, 9], [-1.5, 9, -1.5, 9]]
V = [[-1, -1, -10, -10], [3.5, -15, 8.5, -10], [-6, 4, -20, -10], [-1.5, -10, -1.5, -10]]
lp = pulp.LpProblem("nash")
tables = [U, list(zip(*V, strict=True))]
mix = [[pulp.LpVariable(f"p{i}_{s}", 0) for s in range(len(t))] for i, t in enumerate(tables)]
for i, table in enumerate(tables):
    best = pulp.LpVariable(f"best{i}")
    lp += pulp.lpSum(mix[i]) == 1
    for s, row in enumerate(table):
        used, gain = pulp.LpVariable(f"used{i}_{s}", cat="Binary"), pulp.lpDot(row, mix[1 - i])
        lp += mix[i][s] <= used
        lp += gain <= best
        lp += gain >= best - 100 * (1 - used)
lp.solve(pulp.PULP_CBC_CMD(msg=False))
for name, side in zip("pq", mix, strict=True):
    print(name, "=", [v.value() for v in side])
