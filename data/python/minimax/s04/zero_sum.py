import csv
import os

import pulp

HERE = os.path.dirname(os.path.abspath(__file__))
with open(os.path.join(HERE, "game.csv")) as fh:
    header, *body = [line for line in csv.reader(fh) if line]
A = [[float(cell.split(",")[0]) for cell in line[1:]] for line in body]


def build(A):
    """The column player earns -A. Hold their best reply as low as possible."""
    lp = pulp.LpProblem("minimax", pulp.LpMinimize)
    x = [pulp.LpVariable(f"x{i}", 0) for i in range(len(A))]
    theirs = pulp.LpVariable("theirs")
    lp += theirs
    for column in zip(*A):
        lp += pulp.LpAffineExpression([(p, -a) for p, a in zip(x, column)]) <= theirs
    lp += pulp.lpSum(x) == 1
    return lp, x


if __name__ == "__main__":
    lp, x = build(A)
    lp.solve(pulp.PULP_CBC_CMD(msg=False))
    print("value", -lp.objective.value())
    for line, p in zip(body, x):
        print(line[0], p.value())
