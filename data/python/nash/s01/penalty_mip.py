"""Every profile is feasible here. The objective adds up the regret of the
strategies that may be played, so it is 0 exactly at the equilibria."""
import pulp

TEXT = """
SS   -1/-1      -1/-1      9/-10      9/-10
SL   -6/3.5     13.5/-15   -10.5/8.5  9/-10
LS   3.5/-6     -5.5/4     18/-20     9/-10
LL   -1.5/-1.5  9/-10      -1.5/-1.5  9/-10
"""
cells = [[c.split("/") for c in line.split()[1:]] for line in TEXT.strip().splitlines()]
A = [[float(a) for a, b in row] for row in cells]
B = [[float(b) for a, b in row] for row in cells]


def build(A, B):
    prob = pulp.LpProblem("least_regret", pulp.LpMinimize)
    pay = [A, list(zip(*B))]
    p = [pulp.LpVariable.matrix(f"p{k}", range(len(pay[k])), 0, 1) for k in (0, 1)]
    penalties = []
    for k in (0, 1):
        U = max(max(r) for r in pay[k]) - min(min(r) for r in pay[k])
        best = pulp.LpVariable(f"best{k}")
        prob += pulp.lpSum(p[k]) == 1
        for s, row in enumerate(pay[k]):
            b = pulp.LpVariable(f"b{k}_{s}", cat="Binary")
            f = pulp.LpVariable(f"f{k}_{s}")
            regret = best - pulp.lpSum(a * q for a, q in zip(row, p[1 - k]))
            prob += regret >= 0
            prob += p[k][s] <= 1 - b
            prob += f >= regret
            prob += f >= U * b
            penalties.append(f - U * b)
    prob.setObjective(pulp.lpSum(penalties))
    return prob, p[0], p[1]


if __name__ == "__main__":
    prob, x, y = build(A, B)
    prob.solve(pulp.PULP_CBC_CMD(msg=False))
    assert abs(prob.objective.value()) < 1e-4
    print([round(v.value(), 4) for v in x], [round(v.value(), 4) for v in y])
