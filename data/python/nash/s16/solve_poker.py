import pulp as pl

import rules

A = rules.table(0)
B = rules.table(1)
BIG_M = 1000  # far more than any pot


def build(A, B):
    I, J = range(len(A)), range(len(A[0]))
    lp = pl.LpProblem("poker", pl.LpMinimize)
    lp += 0
    x = {i: pl.LpVariable("x%d" % i, 0) for i in I}
    y = {j: pl.LpVariable("y%d" % j, 0) for j in J}
    u, w = pl.LpVariable("u"), pl.LpVariable("w")
    lp += sum(x.values()) == 1
    lp += sum(y.values()) == 1
    for i in I:
        on = pl.LpVariable("row%d" % i, 0, 1, "Integer")
        gap = u - sum(A[i][j] * y[j] for j in J)
        lp += gap >= 0
        lp += gap <= BIG_M * (1 - on)
        lp += x[i] <= on
    for j in J:
        on = pl.LpVariable("col%d" % j, 0, 1, "Integer")
        gap = w - sum(B[i][j] * x[i] for i in I)
        lp += gap >= 0
        lp += gap <= BIG_M * (1 - on)
        lp += y[j] <= on
    return lp, x, y


def main():
    lp, x, y = build(A, B)
    lp.solve()
    print({name: x[i].value() for i, name in enumerate(rules.PLANS1)})
    print({name: y[j].value() for j, name in enumerate(rules.PLANS2)})


if __name__ == "__main__":
    main()
