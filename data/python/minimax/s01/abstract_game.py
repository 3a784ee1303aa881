from pyomo.environ import AbstractModel, Constraint, NonNegativeReals, Objective, Param, Reals, Set, Var, maximize

A = [[5, -4, -4, 3],
     [-2, 4, 2, 6],
     [0, 0, 4, -3]]

game = AbstractModel()
game.S1 = Set()
game.S2 = Set()
game.A = Param(game.S1, game.S2, within=Reals)
game.x = Var(game.S1, within=NonNegativeReals)
game.v = Var()
game.guarantee = Objective(rule=lambda g: g.v, sense=maximize)
game.reply = Constraint(game.S2, rule=lambda g, j: g.v <= sum(g.A[i, j] * g.x[i] for i in g.S1))
game.mix = Constraint(rule=lambda g: sum(g.x[i] for i in g.S1) == 1)


def build(A):
    instance = game.create_instance({None: {
        "S1": {None: list(range(len(A)))},
        "S2": {None: list(range(len(A[0])))},
        "A": {(i, j): a for i, row in enumerate(A) for j, a in enumerate(row)},
    }})
    return instance, instance.x


if __name__ == "__main__":
    build(A)[0].pprint()
