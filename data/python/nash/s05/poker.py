from pulp import *

names1 = ["SS", "SL", "LS", "LL"]
names2 = ["CC", "CF", "FC", "FF"]
A = [[-1, -1, 9, 9], [-6, 13.5, -10.5, 9], [3.5, -5.5, 18, 9], [-1.5, 9, -1.5, 9]]
B = [[-1, -1, -10, -10], [3.5, -15, 8.5, -10], [-6, 4, -20, -10], [-1.5, -10, -1.5, -10]]

def build(A, B):
    S1 = list(range(len(A)))
    S2 = list(range(len(B[0])))
    everything = sum(A, []) + sum(B, [])
    M = max(everything) - min(everything)
    model = LpProblem("Poker")
    x = LpVariable.dicts("x", S1, 0, 1)
    y = LpVariable.dicts("y", S2, 0, 1)
    reg1 = LpVariable.dicts("reg1", S1, 0)
    reg2 = LpVariable.dicts("reg2", S2, 0)
    b1 = LpVariable.dicts("b1", S1, cat=LpBinary)
    b2 = LpVariable.dicts("b2", S2, cat=LpBinary)
    v1 = LpVariable("v1")
    v2 = LpVariable("v2")
    model += lpSum([x[s] for s in S1]) == 1
    model += lpSum([y[t] for t in S2]) == 1
    for s in S1:
        model += lpSum([A[s][t] * y[t] for t in S2]) + reg1[s] == v1
        model += x[s] <= 1 - b1[s]
        model += reg1[s] <= M * b1[s]
    for t in S2:
        model += lpSum([B[s][t] * x[s] for s in S1]) + reg2[t] == v2
        model += y[t] <= 1 - b2[t]
        model += reg2[t] <= M * b2[t]
    return model, x, y

model, x, y = build(A, B)
model.solve()
print("Status:", LpStatus[model.status])
for s in names1:
    print(s, value(x[s]))
for t in names2:
    print(t, value(y[t]))
