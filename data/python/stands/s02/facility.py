import gurobipy as gp
from gurobipy import GRB

SITES, rent, room = gp.multidict({"pier": [30, 40], "park": [25, 30], "station": [45, 45], "campus": [20, 25]})
BLOCKS, demand = gp.multidict({"b1": 12, "b2": 8, "b3": 15, "b4": 10, "b5": 14})
grid = [[1, 4, 5, 7], [2, 2, 4, 6], [5, 3, 1, 4], [7, 4, 2, 3], [8, 6, 3, 1]]
walk = {(b, s): grid[i][j] for i, b in enumerate(BLOCKS) for j, s in enumerate(SITES)}
max_stands = 2


def build(SITES, BLOCKS, rent, room, demand, walk, max_stands):
    m = gp.Model("stands")
    open = m.addVars(SITES, vtype=GRB.BINARY, obj=rent, name="open")
    discount = {(b, s): demand[b] * walk[b, s] for b in BLOCKS for s in SITES}
    serve = m.addVars(BLOCKS, SITES, vtype=GRB.BINARY, obj=discount, name="serve")
    m.addConstrs(serve.sum(b, "*") == 1 for b in BLOCKS)
    m.addConstrs(serve[b, s] <= open[s] for b in BLOCKS for s in SITES)
    m.addConstrs(gp.quicksum(demand[b] * serve[b, s] for b in BLOCKS) <= room[s] for s in SITES)
    m.addConstr(open.sum() <= max_stands)
    return m, open, serve


m, open, serve = build(SITES, BLOCKS, rent, room, demand, walk, max_stands)
m.optimize()
print([pair for pair, v in serve.items() if v.X > 0.5], m.ObjVal)
