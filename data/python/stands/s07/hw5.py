import numpy as np
from pulp import PULP_CBC_CMD, LpMaximize, LpProblem, LpVariable, lpSum

SITES = ["pier", "park", "station", "campus"]
BLOCKS = ["b1", "b2", "b3", "b4", "b5"]
rent = {"pier": 30, "park": 52, "station": 45, "campus": 20}
room = {"pier": 40, "park": 30, "station": 45, "campus": 25}
demand = {"b1": 12, "b2": 8, "b3": 15, "b4": 10, "b5": 14}
W = np.array([[1, 4, 5, 7], [2, 2, 4, 6], [5, 3, 1, 4], [7, 4, 2, 3], [8, 6, 3, 1]])
walk = {(BLOCKS[i], SITES[j]): w for (i, j), w in np.ndenumerate(W)}
max_stands = 2


def build(SITES, BLOCKS, rent, room, demand, walk, max_stands):
    # revenue is the same whatever we do, so profit is minus the cost
    profit = LpProblem("profit", LpMaximize)
    o = {s: LpVariable(f"o_{s}", cat="Binary") for s in SITES}
    a = {(b, s): LpVariable(f"a_{b}_{s}", cat="Binary") for s in SITES for b in BLOCKS}
    profit += -lpSum(o[s] * rent[s] for s in SITES) - lpSum(v * (demand[b] * walk[b, s]) for (b, s), v in a.items())
    profit += max_stands >= lpSum(o.values())
    for s in SITES:
        profit += o[s] * room[s] - lpSum(a[b, s] * demand[b] for b in BLOCKS) >= 0
    for b in BLOCKS:
        profit += lpSum(a[b, s] for s in SITES) == 1
    return profit, o, a


if __name__ == "__main__":
    profit, o, a = build(SITES, BLOCKS, rent, room, demand, walk, max_stands)
    profit.solve(PULP_CBC_CMD(msg=False))
    print("open:", [s for s in SITES if o[s].varValue > 0.5])
    print("cost:", -profit.objective.value())
