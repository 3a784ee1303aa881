import pulp as pl

from instance import *


def build(SITES, BLOCKS, rent, room, demand, walk, max_stands):
    M = max(demand.values())  # big M
    mip = pl.LpProblem("coffee_stands", pl.LpMinimize)
    open_ = pl.LpVariable.dicts("open", SITES, cat="Binary")
    serve = {b: {s: pl.LpVariable(f"serve_{b}_{s}", cat="Binary") for s in SITES} for b in BLOCKS}
    cost = pl.lpSum(rent[s] * open_[s] for s in SITES)
    for b in BLOCKS:
        cost += pl.lpSum(demand[b] * walk[b, s] * serve[b][s] for s in SITES)
        mip += pl.lpSum(serve[b]) == 1
    for s in SITES:
        load = pl.lpSum(demand[b] * serve[b][s] for b in BLOCKS)
        mip += load <= room[s]
        mip += load <= M * open_[s]
    mip += pl.lpSum(open_) <= max_stands
    mip += cost
    return mip, open_, serve


if __name__ == "__main__":
    mip, open_, serve = build(SITES, BLOCKS, rent, room, demand, walk, max_stands)
    mip.solve()
    print(pl.LpStatus[mip.status], {s: v.value() for s, v in open_.items()})
