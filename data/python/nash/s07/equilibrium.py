import csv
from pathlib import Path

from pulp import PULP_CBC_CMD, LpBinary, LpProblem, LpVariable, lpDot, lpSum

with open(Path(__file__).with_name("outcomes.csv"), newline="") as f:
    table = {(r["bettor"], r["caller"]): r for r in csv.DictReader(f)}
ROWS = list(dict.fromkeys(r for r, _ in table))
COLS = list(dict.fromkeys(c for _, c in table))
A = [[float(table[r, c]["u1"]) for c in COLS] for r in ROWS]
B = [[float(table[r, c]["u2"]) for c in COLS] for r in ROWS]


class Player:
    """payoffs[s][t] is my payoff when I play s and the opponent plays t."""

    def __init__(self, tag, payoffs):
        self.payoffs = payoffs
        self.mix = [LpVariable(f"{tag}_p{s}", 0, 1) for s in range(len(payoffs))]
        self.used = [LpVariable(f"{tag}_z{s}", cat=LpBinary) for s in range(len(payoffs))]
        self.value = LpVariable(f"{tag}_value")

    @property
    def spread(self):
        cells = [c for row in self.payoffs for c in row]
        return max(cells) - min(cells)

    def best_responds_to(self, other):
        yield lpSum(self.mix) == 1
        for row, p, z in zip(self.payoffs, self.mix, self.used):
            earns = lpDot(row, other.mix)
            yield p <= z
            yield earns <= self.value
            yield earns >= self.value - self.spread * (1 - z)


def build(A, B):
    bettor = Player("bettor", A)
    caller = Player("caller", [list(col) for col in zip(*B)])
    mip = LpProblem("poker")
    for me, you in ((bettor, caller), (caller, bettor)):
        for constraint in me.best_responds_to(you):
            mip.addConstraint(constraint)
    return mip, bettor.mix, caller.mix


if __name__ == "__main__":
    mip, x, y = build(A, B)
    mip.solve(PULP_CBC_CMD(msg=0))
    for name, var in zip(ROWS + COLS, x + y):
        print(f"{name}: {var.varValue:.4f}")
