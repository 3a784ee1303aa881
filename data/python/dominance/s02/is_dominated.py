import sys

import pulp

STRATEGIES = ["Raid", "Build", "Hold", "Trade"]
A = [[3, 1, 6], [2, 5, -2], [-1, 3, 5], [-3, 4, 7]]
target = STRATEGIES.index("Hold")


def build(A, target):
    gains = [[a - t for a, t in zip(row, A[target])] for row in A[:target] + A[target + 1:]]
    lp = pulp.LpProblem("dominance", pulp.LpMaximize)
    x = [pulp.LpVariable(f"w{k}", 0, 1) for k in range(len(gains))]
    # an average of the gains lies between the least and the greatest
    margin = pulp.LpVariable("margin", min(map(min, gains)), max(map(max, gains)))
    lp += margin
    lp += pulp.lpSum(x) == 1
    for column in zip(*gains):
        lp += pulp.lpSum(g * w for g, w in zip(column, x)) >= margin
    return lp, x, margin


def main():
    lp, x, margin = build(A, target)
    if lp.solve(pulp.PULP_CBC_CMD(msg=False)) != pulp.LpStatusOptimal:
        return 1
    print("dominated" if margin.value() > 1e-9 else "not dominated", margin.value())
    print([w.value() for w in x])
    return 0


if __name__ == "__main__":
    sys.exit(main())
