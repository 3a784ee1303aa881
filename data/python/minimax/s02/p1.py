from pulp import *

A = [[5,-4,-4,3],[-2,4,2,6],[0,0,4,-3]]

def build(A):
    prob = LpProblem("p1", LpMaximize)
    x = LpVariable.dicts("x", range(len(A)), lowBound=0)
    z = LpVariable("z", lowBound=0)
    prob += z
    prob += lpSum(x) == 1
    for j in range(len(A[0])):
        prob += z <= lpSum(A[i][j]*x[i] for i in x)
    return prob, x

prob, x = build(A)
prob.solve()
print("Up, Middle, Down:", [value(x[i]) for i in x])
print("value:", value(prob.objective))
