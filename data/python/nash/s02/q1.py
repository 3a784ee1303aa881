import gurobipy as grb

A = [[-1, -1, 9, 9],
     [-6, 13.5, -10.5, 9],
     [3.5, -5.5, 18, 9],
     [-1.5, 9, -1.5, 9]]
B = [[-1, -1, -10, -10],
     [3.5, -15, 8.5, -10],
     [-6, 4, -20, -10],
     [-1.5, -10, -1.5, -10]]


def build(A, B):
    n1, n2 = len(A), len(A[0])
    mod = grb.Model("q1")
    mod.setParam("OutputFlag", 0)
    x = [mod.addVar(name=f"x{i}") for i in range(n1)]
    y = [mod.addVar(name=f"y{j}") for j in range(n2)]
    u1 = mod.addVar(vtype="C", name="u1")
    u2 = mod.addVar(vtype="C", name="u2")
    mod.addConstr(sum(x) == 1)
    mod.addConstr(sum(y) == 1)
    for i in range(n1):
        plays = mod.addVar(vtype="B")
        gets = grb.LinExpr(A[i], y)
        mod.addConstr(gets <= u1)
        mod.addConstr(x[i] <= plays)
        mod.addConstr((plays == 1) >> (gets - u1 == 0))
    for j in range(n2):
        plays = mod.addVar(vtype="B")
        gets = grb.LinExpr([row[j] for row in B], x)
        mod.addConstr(gets <= u2)
        mod.addConstr(y[j] <= plays)
        mod.addConstr((plays == 1) >> (gets - u2 == 0))
    mod.optimize()
    return mod, x, y


mod, x, y = build(A, B)
if mod.SolCount:
    print([v.X for v in x], [v.X for v in y])
else:
    print("no solution, status", mod.Status)
