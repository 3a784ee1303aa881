import gurobipy as gp
from gurobipy import GRB

raid_row = [3, 1, 6]
build_row = [2, 5, -2]
hold_row = [-1, 3, 5]
trade_row = [-3, 4, 7]
A = [raid_row, build_row, hold_row, trade_row]
target = A.index(hold_row)


def build(A, target):
    model = gp.Model("hold")
    others = [i for i in range(len(A)) if i != target]
    x = model.addVars(others, lb=0.0, ub=1.0, name="x")
    margin = model.addVar(lb=-GRB.INFINITY, name="margin")
    model.addConstr(x.sum("*") == 1, name="prob")
    model.addConstrs(
        (gp.quicksum(A[i][j] * x[i] for i in others) >= hold_row[j] + margin
         for j in range(len(A[0]))),
        name="beat",
    )
    model.setObjective(margin, GRB.MAXIMIZE)
    return model, x, margin


if __name__ == "__main__":
    model, x, margin = build(A, target)
    model.optimize()
    for v in model.getVars():
        print(v.VarName, v.X)
