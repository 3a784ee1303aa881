import csv
from collections import defaultdict

import gurobipy as gp

sets1 = [(0, [1, 2]), (2, [3, 4]), (0, [5, 6]), (6, [7, 8]), (0, [9, 10]), (10, [11, 12])]
sets2 = [(0, [1, 2]), (0, [3, 4]), (0, [5, 6]), (0, [7, 8]), (0, [9, 10]), (0, [11, 12])]
A = [[0.0] * 13 for _ in range(13)]
with open("leaves.csv") as f:
    for leaf in csv.DictReader(f):
        A[int(leaf["seq1"])][int(leaf["seq2"])] = int(leaf["chips"]) / 6


def build(A, sets1, sets2):
    m = gp.Model("sequence form")
    x = m.addVars(len(A), name="x")
    root = m.addVar(lb=-gp.GRB.INFINITY, name="root")
    v = m.addVars(len(sets2), lb=-gp.GRB.INFINITY, name="v")
    owner, following = {0: root}, defaultdict(list)
    for h, (parent, seqs) in enumerate(sets2):
        following[parent].append(v[h])
        owner.update({t: v[h] for t in seqs})

    m.addConstr(x[0] == 1)
    for parent, seqs in sets1:
        m.addConstr(gp.quicksum(x[s] for s in seqs) == x[parent])
    for t, var in owner.items():
        m.addConstr(var - gp.quicksum(following[t]) <= gp.quicksum(A[t][s] * x[s] for s in x))
    m.setObjective(root, gp.GRB.MAXIMIZE)
    return m, x


if __name__ == "__main__":
    m, x = build(A, sets1, sets2)
    m.optimize()
    print("value", m.ObjVal)
