"""Each mistake gets its name. The wrong tables are worked out here, from the ends of the hands."""

from fractions import Fraction as F

import pytest

import modgen
from modgen.course.settings import known_mistakes
from modgen.games.misreadings import misreadings
from modgen.problems.nash.exercise import EXERCISE
from tests.grading.support import (
    MODEL,
    PLAIN,
    REPORT,
    attempt,
    data,
)
from tests.support import KING_QUEEN_TABLES, codes, judge

A, B = KING_QUEEN_TABLES


def table(called_small, called_large, folded_small, folded_large, king=F(1, 2)):
    """Each argument is what the winner and the loser get at that end."""
    called = {"S": called_small, "L": called_large}
    folded = {"S": folded_small, "L": folded_large}

    def hand(bet, has_king, replies):
        if replies["SL".index(bet)] == "F":
            return folded[bet]
        return called[bet] if has_king else called[bet][::-1]

    def cell(player, bets, replies):
        with_king, with_queen = hand(bets[0], True, replies), hand(bets[1], False, replies)
        return king * F(str(with_king[player])) + (1 - king) * F(str(with_queen[player]))

    rows, columns = ("SS", "SL", "LS", "LL"), ("CC", "CF", "FC", "FF")
    return [
        [[cell(player, row, column) for column in columns] for row in rows] for player in (0, 1)
    ]


def negated(rows):
    return [[-value for value in row] for row in rows]


TRUE_ENDS = (18, -20), (27, -30), (9, -10), (9, -10)
WRONG_TABLES = [
    ("no-rake", table((20, -20), (30, -30), (10, -10), (10, -10))),
    ("rake-on-uncalled-bet", table((18, -20), (27, -30), (8.5, -10), (8, -10))),
    ("rake-on-profit", table((19, -20), (28.5, -30), (9.5, -10), (9.5, -10))),
    ("no-rake-on-fold", table((18, -20), (27, -30), (10, -10), (10, -10))),
    ("shared-rake", table((19, -21), (28.5, -31.5), (9.5, -10.5), (9.5, -10.5))),
    ("gross-winnings", table((38, 0), (57, 0), (29, 0), (39, 0))),
    ("gross-winnings", table((38, 0), (57, 0), (19, 0), (19, 0))),
    ("gross-winnings", table((38, -20), (57, -30), (29, -10), (39, -10))),
    ("gross-winnings", table((38, -20), (57, -30), (19, -10), (19, -10))),
    ("zero-sum", [A, negated(A)]),
    ("zero-sum", [negated(B), B]),
    ("tables-swapped", [B, A]),
    ("transposed-table", [A, list(zip(*B, strict=True))]),
    ("wrong-payoff", [[(-2, -1, 9, 9), *A[1:]], B]),
    ("wrong-tables", table((7, -3), (11, -17), (2, -5), (4, -1))),
    ("missing-strategies", [A[:3], B[:3]]),
    ("extra-strategies", [[*A, A[0]], [*B, B[0]]]),
    ("dominated-strategy-dropped", [[row[:3] for row in rows] for rows in (A, B)]),
]
# An ante of 7, bets of 6 and 15, a rake of 8%, and the King two times in five.
VARIANT = modgen.king_queen(ante=7, bets=(6, 15), rake="8%", king_probability="2/5")
VARIANT_ENDS = (10.92, -13), (18.48, -22), (5.88, -7), (5.88, -7)
WRONG_VARIANT_TABLES = [
    ("payoffs-match", table(*VARIANT_ENDS, F(2, 5))),
    ("wrong-card-probability", table(*VARIANT_ENDS, F(1, 2))),
    ("wrong-card-probability", table(*VARIANT_ENDS, F(3, 5))),
    ("no-rake", table((13, -13), (22, -22), (7, -7), (7, -7), F(2, 5))),
    ("rake-on-uncalled-bet", table(*VARIANT_ENDS[:2], (5.4, -7), (4.68, -7), F(2, 5))),
    ("rake-on-profit", table((11.96, -13), (20.24, -22), (6.44, -7), (6.44, -7), F(2, 5))),
    ("no-rake-on-fold", table(*VARIANT_ENDS[:2], (7, -7), (7, -7), F(2, 5))),
    ("shared-rake", table((11.96, -14.04), (20.24, -23.76), *[(6.44, -7.56)] * 2, F(2, 5))),
    ("gross-winnings", table((23.92, 0), (40.48, 0), (18.88, 0), (27.88, 0), F(2, 5))),
]
DATA = data(modgen.bimatrix(A, B))
EDITS = [
    ("data-error", "13.5", "27/2"),
    ("syntax-error", "var u;", "var u"),
    ("not-binary", "s{R} binary", "s{R} >= 0, <= 1"),
    ("no-sum-to-one", "c1: sum{i in R} x[i] = 1;", "c1: sum{i in R} x[i] >= 1;"),
    ("negative-probability", "x{R} >= 0", "x{R}"),
    ("integer-probabilities", "x{R} >= 0", "x{R} binary"),
    ("nonnegative-utility", "var v;", "var v >= 0;"),
    ("small-big-m", "100*", "2*"),
    ("no-best-response", "c5{i in R}: sum{j in C} A[i,j]*y[j] <= u", "c5: u <= 1000"),
    ("no-best-response", "- 100*(1 - s[i])", "- 100*(1 - s[i]) - 0.05"),
    ("excludes-equilibria", "c2:", "c9: sum{i in R} s[i] <= 1; c2:"),
    ("unbounded", "c2:", "var w >= 0; maximize o: w; c2:"),
    ("hard-coded-size", "set R;", "set R; check card(R) <= 8;"),
    ("hard-coded-payoffs", "B[i,j]*", "(-A[i,j])*"),
    ("hard-coded-answer", "c2:", "c9: x['SS'] = 0; c2:"),
    ("breaks-on-other-sizes", "c2:", "c9: x['r3'] <= 1; c2:"),
]
OUTPUTS = [
    ("not-an-equilibrium", "equilibrium", PLAIN + DATA, "SS: 100%\nc0: 100%\nbelief 0.0"),
    ("not-probabilities", "equilibrium", MODEL, REPORT.replace("0.459459", "0.959459")),
    ("no-solution", "equilibrium", MODEL, "Status:     INTEGER EMPTY\n"),
    ("output-mismatch", "reproducible", MODEL, REPORT.replace("0.459459", "0.959459")),
    ("model-does-not-run", "reproducible", MODEL.replace("sum", "summ"), REPORT),
]


def test_the_ends_of_the_hands_give_the_published_table():
    assert table(*TRUE_ENDS) == [[list(row) for row in rows] for rows in (A, B)]


@pytest.mark.parametrize(
    ("game", "code", "tables"),
    [(None, *case) for case in WRONG_TABLES] + [(VARIANT, *case) for case in WRONG_VARIANT_TABLES],
)
def test_wrong_tables(game, code, tables):
    found = attempt(PLAIN + data(modgen.bimatrix(*tables)), game).judge_data()
    status = {"payoffs-match": "pass", "dominated-strategy-dropped": "review"}.get(code, "fail")
    assert (found.status, codes(found)) == (status, [code])


TWISTS = {"face_up": "Q", "ante": [5, 10], "bets": 10, "may_check": False, "raises": 1}
TWISTED = modgen.poker("J Q Q K", **TWISTS, rake="10%", rake_cap=3)
OF_TWISTS = [
    (code,)
    for code in ("no-rake-cap", "cap-as-fee", "wrong-antes", "bet-kept-after-fold", "wrong-tie")
]


@pytest.mark.parametrize(("code",), OF_TWISTS)
def test_a_misread_twist_is_named_in_any_order_of_strategies(code):
    wrong = next(one.table for one in misreadings(TWISTED) if one.misreading.code == code)
    model = PLAIN + data(wrong.subgame(range(7, -1, -1), [2, 0, 1]))
    assert codes(attempt(model, TWISTED).judge_data()) == [code]


@pytest.mark.parametrize(("code", "old", "new"), EDITS)
def test_wrong_models(code, old, new):
    found = judge({"m.mod": (PLAIN + DATA).replace(old, new)})
    verdict = found.parts["normal_form" if code == "data-error" else "formulation"]
    assert (verdict.status, codes(verdict)[0]) == ("fail", code)


@pytest.mark.parametrize(
    ("code", "part", "model", "output"), OUTPUTS, ids=[case[0] for case in OUTPUTS]
)
def test_wrong_outputs(code, part, model, output):
    verdict = judge({"m.mod": model, "m.out": output}).parts[part]
    assert (verdict.status, codes(verdict)) == ("fail", [code])


def test_every_mistake_has_a_case_above():
    cases = WRONG_TABLES + WRONG_VARIANT_TABLES[1:] + OF_TWISTS + EDITS + OUTPUTS
    only_in_python = {"stops", "no-build"}
    assert {case[0] for case in cases} | only_in_python == set(known_mistakes(EXERCISE))
