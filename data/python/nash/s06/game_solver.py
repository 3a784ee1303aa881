from dataclasses import dataclass
from typing import NamedTuple

import pulp


@dataclass(frozen=True)
class Bimatrix:
    first: list
    second: list


class Built(NamedTuple):
    model: pulp.LpProblem
    x: dict
    y: dict


POKER = Bimatrix(
    first=[[-1, -1, 9, 9], [-6, 13.5, -10.5, 9], [3.5, -5.5, 18, 9], [-1.5, 9, -1.5, 9]],
    second=[[-1, -1, -10, -10], [3.5, -15, 8.5, -10], [-6, 4, -20, -10], [-1.5, -10, -1.5, -10]],
)
A, B = POKER.first, POKER.second


def switch(name):
    return pulp.LpVariable(name, lowBound=0, upBound=1, cat="binary")


def build(A, B):
    rows, cols = range(len(A)), range(len(A[0]))
    M = max(v for r in A + B for v in r) - min(v for r in A + B for v in r)
    model = pulp.LpProblem("bimatrix")
    x = pulp.LpVariable.dicts("x", rows, lowBound=0)
    y = pulp.LpVariable.dicts("y", cols, lowBound=0)
    u, v = pulp.LpVariable("u"), pulp.LpVariable("v")
    model += pulp.lpSum(x) == 1
    model += pulp.lpSum(y) == 1
    for i in rows:
        on = switch(f"row_on_{i}")
        regret = u - pulp.lpSum(A[i][j] * y[j] for j in cols)
        model += x[i] <= on
        model += regret >= 0
        model += regret <= M * (1 - on)
    for j in cols:
        on = switch(f"col_on_{j}")
        regret = v - pulp.lpSum(B[i][j] * x[i] for i in rows)
        model += y[j] <= on
        model += regret >= 0
        model += regret <= M * (1 - on)
    return Built(model, x, y)


if __name__ == "__main__":
    built = build(A, B)
    built.model.solve(pulp.PULP_CBC_CMD(msg=False))
    print("x", [q.varValue for q in built.x.values()])
    print("y", [q.varValue for q in built.y.values()])
