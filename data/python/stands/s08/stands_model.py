import pyomo.environ as pyo

SITES = ["campus", "park", "pier", "station"]
BLOCKS = [f"b{k}" for k in range(1, 6)]
rent = dict(campus=20, park=25, pier=30, station=45)
room = dict(campus=25, park=30, pier=40, station=45)
demand = dict(zip(BLOCKS, [12, 8, 15, 10, 14]))
by_site = dict(campus=[7, 6, 4, 3, 1], park=[4, 2, 3, 4, 6], pier=[1, 2, 5, 7, 8], station=[5, 4, 1, 2, 3])
walk = {(b, s): w for s in SITES for b, w in zip(BLOCKS, by_site[s])}
max_stands = 2


def build(SITES, BLOCKS, rent, room, demand, walk, max_stands):
    m = pyo.ConcreteModel()
    m.S = pyo.Set(initialize=SITES)
    m.B = pyo.Set(initialize=BLOCKS)
    m.open = pyo.Var(m.S, domain=pyo.Binary)
    m.serve = pyo.Var(m.B, m.S, domain=pyo.Binary)
    m.customers = pyo.Var(m.S, domain=pyo.NonNegativeReals)
    for b, s in m.B * m.S:
        if demand[b] > room[s]:
            m.serve[b, s].setub(0)  # the block can never fit there

    m.one_stand = pyo.Constraint(m.B, rule=lambda m, b: sum(m.serve[b, :]) == 1)
    m.tally = pyo.Constraint(m.S, rule=lambda m, s: m.customers[s] == sum(demand[b] * m.serve[b, s] for b in m.B))
    m.capacity = pyo.Constraint(m.S, rule=lambda m, s: m.customers[s] <= room[s] * m.open[s])
    m.permits = pyo.Constraint(expr=pyo.inequality(1, sum(m.open[:]), max_stands))
    m.everyone = pyo.Constraint(expr=sum(m.customers[:]) == sum(demand[b] for b in BLOCKS))
    m.rents = pyo.Expression(expr=sum(rent[s] * m.open[s] for s in m.S))
    m.discounts = pyo.Expression(expr=sum(demand[b] * walk[b, s] * m.serve[b, s] for b, s in m.B * m.S))
    m.cost = pyo.Objective(expr=m.rents + m.discounts)
    return m, m.open, m.serve


if __name__ == "__main__":
    build(SITES, BLOCKS, rent, room, demand, walk, max_stands)[0].pprint()
