"""Models written from a grammar of styles. Right ones pass, and one fault costs one part."""

import random
from dataclasses import dataclass, replace

import pytest

from modgen.mathprog.outputs.reader import read_output
from tests.support import KING_QUEEN_TABLES, codes, judge, statuses

# A form of M is written for one player: `{own}` is a strategy's payoff against {t}, and `{any}`
# is any of that player's payoffs, over {cells}.
RIGHT_MS = [
    "100",
    "given",
    "(max{cells} {any}) - (min{cells} {any})",
    "1 + 2 * max{cells} abs({any})",
    "sum{cells} abs({any})",
    "(max{cells} {any}) - (min{t} {own})",
    "max(50, (max{cells} {any}) - (min{cells} {any}))",
]
WRONG_MS = [
    "1 + max{cells} {any}",
    "1000 + max{cells} abs({any})",
    "40 + 10 * abs(max{cells} {any})",
    "60 - 2 * min(0, min{cells} {any})",
    "max(100, max{cells} abs({any}))",
    "30 + 0.9 * ((max{cells} {any}) - (min{cells} {any}))",
    "30 + (max{t} {own}) - (min{t} {own})",
    "40 + (max{cells} {rival}) - (min{cells} {rival})",
]


@dataclass(frozen=True)
class Style:
    sizes: str
    layout: str
    regrets: str
    one_means_played: bool
    big_m: str
    objective: str
    bounds: str
    cuts: bool
    # What the faults change, for the player `faulty`.
    faulty: int = 0
    fault: str = ""
    tables: tuple = KING_QUEEN_TABLES


def drawn(seed):
    draw = random.Random(seed)
    return Style(
        draw.choice(["sets", "ranges"]),
        draw.choice(["rows first", "own first", "by player"]),
        draw.choice(["slack", "variables", "pairs"]),
        draw.random() < 0.5,
        RIGHT_MS[seed % len(RIGHT_MS)],
        draw.choice(["", "minimize o: 0;", "maximize o: {welfare};", "minimize o: {support};"]),
        draw.choice(["", "", ">= -500, <= 500"]),
        cuts=seed % 3 == 0,
        faulty=draw.choice([1, 2]),
    )


def payoff(style, player, own, theirs):
    row, column = (own, theirs) if player == 1 else (theirs, own)
    return {
        "rows first": f"U{player}[{row},{column}]",
        "own first": f"U{player}[{own},{theirs}]",
        "by player": f"U[{player},{row},{column}]",
    }[style.layout]


def player_text(style, player):
    """One player's declarations, and constraints."""
    fault, other = style.fault if player == style.faulty else "", 3 - player
    own, each = f"S{player}", f"{{s in S{player}}}"
    formula = (fault if fault in WRONG_MS else style.big_m).format(
        cells=f"{{a in {own}, b in S{other}}}",
        t=f"{{t in S{other}}}",
        any=payoff(style, player, "a", "b"),
        rival=payoff(style, other, "b", "a"),
        own=payoff(style, player, "s", "t"),
    )
    p, z, u, m = f"p{player}", f"z{player}", f"u{player}", f"M{player}[s]"
    played, idle = (f"{z}[s]", f"(1 - {z}[s])")[:: 1 if style.one_means_played else -1]

    def earns(strategy):
        cell = payoff(style, player, strategy, "t")
        if fault == "raked again":
            cell = f"(if {cell} > 0 then 0.95 * {cell} else {cell})"
        return f"(sum{{t in S{other}}} {cell} * p{other}[t])"

    declarations = [
        f"param M{player}{each} := {formula};",
        f"var {p}{each} >= 0;",
        f"var {z}{each} {'>= 0, <= 1' if fault == 'not binary' else 'binary'};",
        f"var {u} {'>= 0' if fault == 'signed utility' else style.bounds};",
        f"var r{player}{each} >= 0;",
    ]
    constraints = [f"sum{each} {p}[s] {'<=' if fault == 'loose sum' else '='} 1"]
    if fault != "no link":
        constraints.append(f"{each}: {p}[s] <= {played}")
    if style.regrets == "slack":
        constraints += [
            f"{each}: {earns('s')} <= {u}",
            f"{each}: {earns('s')} + {m} * {idle} >= {u}",
        ]
    elif style.regrets == "variables":
        regret = f"r{player}[s]"
        constraints += [
            f"{each}: {regret} = {u} - {earns('s')}",
            f"{each}: {regret} <= {m} * {idle}",
        ]
    else:
        constraints.append(
            f"{{s in {own}, k in {own}}}: {earns('k')} - {earns('s')} <= {m} * {idle}"
        )
    if style.cuts and style.regrets != "pairs":
        both = f"{payoff(style, player, 's', 't')} + {payoff(style, other, 't', 's')}"
        constraints.append(f"u1 + u2 <= sum{each} (max{{t in S{other}}} ({both})) * {p}[s]")
    if fault.startswith("support"):
        constraints.append(f"sum{each} {played} <= {fault.split()[1]}")
    if fault.startswith("size"):
        declarations.append(f"check card({own}) <= {fault.split()[1]};")
    if fault == "bound by M":
        declarations.append(f"param L := 100 + max{each} {m};")
        constraints.append(f"{u} <= L")
    named = [
        f"s.t. c{player}_{k}{'' if c[0] == '{' else ': '}{c};" for k, c in enumerate(constraints)
    ]
    return declarations, named


def data_text(style):
    labels = ["1234", "1234"] if style.sizes == "ranges" else ["abcd", "wxyz"]
    lines = ["data; param given := 75;"]
    for player in (1, 2):
        members = f"set S{player} := {' '.join(labels[player - 1])};"
        lines.append(f"param n{player} := 4;" if style.sizes == "ranges" else members)
    cells = {}
    for player, table in enumerate(style.tables, 1):
        for row, values in zip(labels[0], table, strict=True):
            for column, value in zip(labels[1], values, strict=True):
                own, theirs = (row, column) if player == 1 else (column, row)
                name, key = payoff(style, player, own, theirs)[:-1].split("[")
                cells.setdefault(name, []).append(f"{key.replace(',', ' ')} {value}")
    return [*lines, *(f"param {name} := {', '.join(own)};" for name, own in cells.items()), "end;"]


def model_text(style):
    sets = "param n1; param n2; set S1 := 1..n1; set S2 := 1..n2;"
    tables = {
        "rows first": "param U1{S1,S2}; param U2{S1,S2};",
        "own first": "param U1{S1,S2}; param U2{S2,S1};",
        "by player": "param U{1..2,S1,S2};",
    }
    (first, first_rows), (second, second_rows) = player_text(style, 1), player_text(style, 2)
    objective = style.objective.format(
        welfare="0" if style.regrets == "pairs" else "u1 + u2",
        support=f"{'' if style.one_means_played else '-'}sum{{s in S1}} z1[s]",
    )
    head = [sets if style.sizes == "ranges" else "set S1; set S2;", tables[style.layout]]
    body = ["param given;", *first, *second, objective, *first_rows, *second_rows]
    return "\n".join([*head, *body, *data_text(style)]) + "\n"


def shows_the_equilibrium(report):
    values = read_output(report).columns
    shown = [number.value for name, number in values.items() if name[0] == "p"]
    return shown == pytest.approx([0, 0, 17 / 37, 20 / 37, 29 / 39, 10 / 39, 0, 0], abs=1e-5)


@pytest.mark.parametrize("seed", range(14))
@pytest.mark.sweep
def test_a_right_model_passes_and_hears_of_its_constants(with_report, seed):
    style = drawn(seed)
    found = judge(with_report(model_text(style)), seed=str(seed))
    expected = ["formulation-holds"]
    if style.big_m in ("100", "given"):
        expected.append("constant-big-m")
    if style.bounds and style.regrets != "pairs":
        expected += ["constant-bound", "constant-bound"]
    assert (statuses(found), codes(found.parts["formulation"])) == ("pppp", expected)


FORMULATION_FAULTS = dict.fromkeys([*WRONG_MS, "bound by M"], "small-big-m") | {
    "not binary": "not-binary",
    "loose sum": None,
    "no link": None,
    "signed utility": "nonnegative-utility",
    "support 3": "excludes-equilibria",
    "support 10": "excludes-equilibria",
    "support 20": "excludes-equilibria",
    "size 4": "hard-coded-size",
    "size 1000": "hard-coded-size",
}


@pytest.mark.parametrize(("seed", "fault"), list(enumerate(FORMULATION_FAULTS)))
@pytest.mark.sweep
def test_a_fault_in_the_formulation_costs_that_part(with_report, seed, fault):
    style = replace(drawn(seed), fault=fault)
    if fault == "bound by M":
        style = replace(style, big_m=RIGHT_MS[2])
    if fault in ("signed utility", "bound by M") and style.regrets == "pairs":
        style = replace(style, regrets="slack")  # pairs have no utility to get wrong
    files = with_report(model_text(style))
    found = judge(files)
    answer = "p" if shows_the_equilibrium(files["poker_game.out"]) else "f"
    assert statuses(found) == f"pf{answer}p"
    assert FORMULATION_FAULTS[fault] in (None, codes(found.parts["formulation"])[0])


@pytest.mark.parametrize("seed", [0, 1, 6, 7])
def test_a_slip_in_an_unplayed_cell_costs_the_normal_form(with_report, seed):
    style, tables = drawn(seed), [[list(row) for row in table] for table in KING_QUEEN_TABLES]
    tables[style.faulty - 1][seed % 2][2 + seed // 4] -= 0.25
    found = judge(with_report(model_text(replace(style, tables=tables))))
    assert (statuses(found), codes(found.parts["normal_form"])) == ("fppp", ["wrong-payoff"])


@pytest.mark.parametrize("seed", range(4))
def test_tables_that_are_altered_on_the_way_never_pass(seed):
    style = replace(drawn(seed), fault="raked again")
    found = judge({"m.mod": model_text(style)})
    assert statuses(found)[0] == ("r" if style.regrets == "pairs" else "f")


@pytest.mark.parametrize("seed", range(3))
def test_another_games_output_costs_the_output_alone(with_report, seed):
    style = drawn(seed)
    unraked = [[[round(value / 5) * 5 for value in row] for row in t] for t in KING_QUEEN_TABLES]
    stale = with_report(model_text(replace(style, tables=unraked)))
    assert statuses(judge(stale | {"poker_game.mod": model_text(style)})) == "ppff"
