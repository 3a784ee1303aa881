from __future__ import annotations

import pulp

Matrix = list[list[float]]

A: Matrix = [
    [-1, -1, 9, 9],
    [-6, 13.5, -10.5, 9],
    [3.5, -5.5, 18, 9],
    [-1.5, 9, -1.5, 9],
]
B: Matrix = [
    [-1, -1, -10, -10],
    [3.5, -15, 8.5, -10],
    [-6, 4, -20, -10],
    [-1.5, -10, -1.5, -10],
]


def _add_player(lp: pulp.LpProblem, who: str, mix, utilities, big_m: float) -> None:
    top = pulp.LpVariable(f"top_{who}")
    lp += pulp.lpSum(mix) == 1
    for k, (prob, utility) in enumerate(zip(mix, utilities)):
        idle = pulp.LpVariable(f"idle_{who}_{k}", cat="Binary")
        lp += top >= utility
        lp += top - utility <= big_m * idle
        lp += prob <= 1 - idle


def build(A: Matrix, B: Matrix):
    # largest possible difference between two payoffs
    big_m = max(map(max, A)) - min(map(min, A))
    lp = pulp.LpProblem("mip_nash")
    x = tuple(pulp.LpVariable(f"x{i}", lowBound=0) for i in range(len(A)))
    y = tuple(pulp.LpVariable(f"y{j}", lowBound=0) for j in range(len(A[0])))
    _add_player(lp, "row", x, [pulp.lpSum(a * q for a, q in zip(r, y)) for r in A], big_m)
    _add_player(lp, "col", y, [pulp.lpSum(b * p for b, p in zip(c, x)) for c in zip(*B)], big_m)
    return lp, x, y


if __name__ == "__main__":
    lp, x, y = build(A, B)
    lp.solve(pulp.PULP_CBC_CMD(msg=False))
    for var in x + y:
        print(var.name, "=", var.varValue)
