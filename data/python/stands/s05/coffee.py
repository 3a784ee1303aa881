import csv

import pulp


def read(name):
    with open(name, newline="") as f:
        return list(csv.DictReader(f))


rent = {r["site"]: int(r["rent"]) for r in read("sites.csv")}
room = {r["site"]: int(r["room"]) for r in read("sites.csv")}
demand = {r["block"]: int(r["demand"]) for r in read("blocks.csv")}
SITES, BLOCKS = list(rent), list(demand)
walk = {(r["block"], s): int(r[s]) for r in read("blocks.csv") for s in SITES}
max_stands = 2


def build(SITES, BLOCKS, rent, room, demand, walk, max_stands):
    model = pulp.LpProblem("coffee", pulp.LpMinimize)
    opened = pulp.LpVariable.dicts("open", SITES, cat="Binary")
    serve = pulp.LpVariable.dicts("serve", (BLOCKS, SITES), cat="Binary")
    model += pulp.lpSum(
        rent[s] * opened[s] + pulp.lpSum(demand[b] * walk[b, s] * serve[b][s] for b in BLOCKS) for s in SITES
    )
    for b in BLOCKS:
        model += pulp.lpSum(serve[b].values()) == 1
    for s in SITES:
        model += pulp.lpSum(demand[b] * serve[b][s] for b in BLOCKS) <= room[s] * opened[s]
    model += pulp.lpSum(opened.values()) <= max_stands
    return model, opened, serve


if __name__ == "__main__":
    model, opened, serve = build(SITES, BLOCKS, rent, room, demand, walk, max_stands)
    model.solve(pulp.PULP_CBC_CMD(msg=False))
    print("cost", model.objective.value())
    for s in SITES:
        if opened[s].value() > 0.5:
            print(s, [b for b in BLOCKS if serve[b][s].value() > 0.5])
