from gurobipy import GRB, Model, quicksum

A = ((3, 1, 6),
     (2, 5, -2),
     (-1, 3, 5),
     (-3, 4, 7))
target = 2  # Hold


def build(A, target):
    # standard form: minimise, equalities only
    lp = Model("dom")
    lp.Params.LogToConsole = 0
    x = lp.addVars(sorted(set(range(len(A))) - {target}), name="x")
    surplus = lp.addVars(len(A[target]), name="surplus")
    margin = lp.addVar(lb=-GRB.INFINITY, obj=-1, name="margin")
    for j, own in enumerate(A[target]):
        lp.addLConstr(quicksum(A[i][j] * w for i, w in x.items()) - margin - surplus[j], GRB.EQUAL, own)
    lp.addLConstr(x.sum(), GRB.EQUAL, 1)
    lp.optimize()
    return lp, x, margin


lp, x, margin = build(A, target)
print(f"margin {margin.X:.4f}", {i: round(w.X, 4) for i, w in x.items()})
