import pulp

SITES = ["pier", "park", "station", "campus"]
BLOCKS = ["b1", "b2", "b3", "b4", "b5"]
rent = {"pier": 30, "park": 25, "station": 45, "campus": 20}
room = {"pier": 40, "park": 30, "station": 45, "campus": 25}
demand = {"b1": 12, "b2": 8, "b3": 15, "b4": 10, "b5": 14}
walk = {
    ("b1", "pier"): 1, ("b1", "park"): 4, ("b1", "station"): 5, ("b1", "campus"): 7,
    ("b2", "pier"): 2, ("b2", "park"): 2, ("b2", "station"): 4, ("b2", "campus"): 6,
    ("b3", "pier"): 5, ("b3", "park"): 3, ("b3", "station"): 1, ("b3", "campus"): 4,
    ("b4", "pier"): 7, ("b4", "park"): 4, ("b4", "station"): 2, ("b4", "campus"): 3,
    ("b5", "pier"): 8, ("b5", "park"): 6, ("b5", "station"): 3, ("b5", "campus"): 1,
}
max_stands = 2


def build(SITES, BLOCKS, rent, room, demand, walk, max_stands):
    pairs = [(b, s) for b in BLOCKS for s in SITES]
    open = pulp.LpVariable.dicts("open", SITES, cat=pulp.LpBinary)
    serve = pulp.LpVariable.dicts("serve", pairs, cat=pulp.LpBinary)
    prob = pulp.LpProblem("Stands")
    fixed_cost = pulp.lpSum(rent[s] * open[s] for s in SITES)
    walking_cost = pulp.lpSum(walk[p] * serve[p] for p in pairs)
    prob += fixed_cost + walking_cost
    prob += pulp.lpSum(open[s] for s in SITES) <= max_stands
    for b in BLOCKS:
        prob += pulp.lpSum(serve[b, s] for s in SITES) == 1
    for s in SITES:
        prob += pulp.lpSum(demand[b] * serve[b, s] for b in BLOCKS) <= room[s] * open[s]
    return prob, open, serve


prob, is_open, serve = build(SITES, BLOCKS, rent, room, demand, walk, max_stands)
prob.solve()
print([v.name for v in prob.variables() if v.varValue == 1])
