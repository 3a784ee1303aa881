"""Expected payoffs of the King/Queen game, from its rules."""
from fractions import Fraction
from itertools import product

ANTE = 10
BET = {"S": 10, "L": 20}
RAKE = Fraction(5, 100)

PLANS1 = ["".join(p) for p in product("SL", repeat=2)]  # bet with King, with Queen
PLANS2 = ["".join(p) for p in product("CF", repeat=2)]  # reply to small, to large


def hand(king, size, reply):
    stake = ANTE + BET[size] if reply == "C" else ANTE
    win = stake - RAKE * 2 * stake
    return (win, -stake) if king or reply == "F" else (-stake, win)


def table(player):
    def cell(plan1, plan2):
        results = [hand(card == 0, size, plan2["SL".index(size)]) for card, size in enumerate(plan1)]
        return float(sum(r[player] for r in results) / 2)

    return [[cell(p, q) for q in PLANS2] for p in PLANS1]
