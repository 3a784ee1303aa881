from pyomo.environ import *

SITES = ['pier', 'park', 'station', 'campus']
BLOCKS = ['b1', 'b2', 'b3', 'b4', 'b5']
rent = {'pier': 30, 'park': 25, 'station': 45, 'campus': 20}
room = {'pier': 40, 'park': 30, 'station': 45, 'campus': 25}
demand = {'b1': 12, 'b2': 8, 'b3': 15, 'b4': 10, 'b5': 14}
rows = {'b1': [1, 4, 5, 7], 'b2': [2, 2, 4, 6], 'b3': [5, 3, 1, 4], 'b4': [7, 4, 2, 3], 'b5': [8, 6, 3, 1]}
walk = {}
for b in BLOCKS:
    for k in range(len(SITES)):
        walk[b, SITES[k]] = rows[b][k]
max_stands = 2


def cost_rule(m):
    return sum_product(m.rent, m.open) + sum(m.demand[b] * m.walk[b, s] * m.serve[b, s] for b in m.B for s in m.S)


def assign_rule(m, b):
    return sum(m.serve[b, s] for s in m.S) == 1


def room_rule(m, s):
    return sum(m.demand[b] * m.serve[b, s] for b in m.B) <= m.room[s] * m.open[s]


def build(SITES, BLOCKS, rent, room, demand, walk, max_stands):
    m = ConcreteModel()
    m.S = Set(initialize=SITES)
    m.B = Set(initialize=BLOCKS)
    m.rent = Param(m.S, initialize=rent)
    m.room = Param(m.S, initialize=room)
    m.demand = Param(m.B, initialize=demand)
    m.walk = Param(m.B, m.S, initialize=walk)
    m.max_stands = Param(initialize=max_stands)
    m.open = Var(m.S, within=Binary)
    m.serve = Var(m.B, m.S, within=Binary)
    m.cost = Objective(rule=cost_rule, sense=minimize)
    m.assign = Constraint(m.B, rule=assign_rule)
    m.fits = Constraint(m.S, rule=room_rule)
    return m, m.open, m.serve
