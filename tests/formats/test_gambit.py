import pickle
import random
from fractions import Fraction as F

import pytest

import modgen
from modgen.formats.efg import MAX_DEPTH, read_efg
from modgen.formats.nfg import read_nfg
from tests.support import random_table, random_tree

HEAD = 'EFG 2 R "t" { "A" "B" }\n'
QUIRKS = r"""EFG 2 R "A \"quoted\"
title" { "" "" } "a comment
on two lines"
p "" 1 1 "" { "" "go" "go" } 1 "toll" { -1, 0 }
t "" 0
c "" 1 "" { "x" .80 "y" 2e-1 } 0
t "" 2 "big" { 1e30 -1/3 }
t "" 1
c "" 1 0
t "" 2
t "" 2 "big" { 1e30, -1/3 }
"""
OUTCOMES = (
    'NFG 1 R "t" { "A" "B" } { { "u" "d" } { "l" "" } } "note"\n{ { "" 1, 2 } { "x" .5 -3 } }\n1 '
    "0 2 1\n"
)


def test_an_efg_with_every_quirk():
    game = read_efg(QUIRKS, "q.efg")
    table = game.normal_form()
    assert (game.title, table.strategies) == (
        'A "quoted" title',
        (("1", "go", "go #2"), ("(no move)",)),
    )
    assert table.payoffs == [
        [[-1], [8 * 10**29 - F(6, 5)], [10**30 - 1]],
        [[0], [F(-4, 15)], [F(-1, 3)]],
    ]


def test_an_nfg_by_outcomes():
    assert read_nfg(OUTCOMES, "o.nfg").payoffs == [[[1, F(1, 2)], [0, 1]], [[2, -3], [0, 2]]]


@pytest.mark.parametrize("seed", range(10))
def test_round_trips(seed):
    tree, table = random_tree(seed), random_table(seed, 3, 2)
    for game in (tree, table):
        for kind, read in (("efg", read_efg), ("nfg", read_nfg)):
            back = read(modgen.write_game(game, kind), "x").normal_form()
            assert (back.strategies, back.payoffs) == (
                game.normal_form().strategies,
                game.normal_form().payoffs,
            )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('EFG 2 R "t" { "A" "B" "C" }', "line 1, column 13: the game has 3 players"),
        (HEAD + 't "" 1 "" { 1,5 2,5 }', "line 2, column 17: .*decimals take a point"),
        (HEAD + 'c "" 1 "" { "a" .33 "b" .66 } 0', "add up to 99/100"),
        (HEAD + 'p "" 1 1 "" { "a" "b" } 0\nt "" 0', "found the end of the file"),
        (
            HEAD + 'p "" 1 1 "" { "a" "b" } 0\nt "" 0\np "" 1 1 0',
            "line 4, column 1: .*imperfect recall",
        ),
        (HEAD + 't "oops', "line 2, column 3: this quote is never closed"),
        (HEAD + 'c "" 1 "" { "a" 1 } 0\n' * 50_000, "1,000 moves deep"),
    ],
    ids=range(7),
)
def test_errors_say_where_and_why(text, message):
    with pytest.raises(modgen.InputError, match=message):
        read_efg(text, "bad.efg")


def test_a_huge_table_is_refused_from_its_header():
    with pytest.raises(modgen.InputError, match="past the limit"):
        read_nfg('NFG 1 R "" { "A" "B" } { 999999999 999999999 }', "x")


def test_the_deepest_tree_needs_no_recursion():
    moves = "".join(
        f'p "" {k % 2 + 1} {k + 1} "" {{ "take" "pass" }} 0\nt "" {k + 1} "" {{ {k} 1 }}\n'
        for k in range(MAX_DEPTH)
    )
    game = pickle.loads(pickle.dumps(read_efg(HEAD + moves + 't "" 0', "deep")))
    assert read_efg(modgen.write_game(game, "efg"), "again").normal_shape() == (501, 501)


@pytest.mark.parametrize(("text", "read"), [(QUIRKS, read_efg), (OUTCOMES, read_nfg)])
def test_fuzzed_files_are_read_or_refused(text, read):
    draw, outcomes = random.Random(0), set()
    pieces = [*'{}" \n,\\0129-./ecpt', "1e999", "9" * 30, "\u0661", ""]
    for _ in range(1500):
        damaged = text
        for _ in range(draw.randint(1, 3)):
            at = draw.randrange(len(damaged))
            damaged = damaged[:at] + draw.choice(pieces) + damaged[at + draw.randint(0, 4) :]
        try:
            outcomes.add(len(read(damaged, "f").normal_form().payoffs))
        except modgen.InputError as error:
            outcomes.add(str(error)[:7])
    assert outcomes == {2, "f, line"}


def test_users_text_stays_text_in_tables():
    game = modgen.bimatrix([[1]], [["-1/3"]], rows=["=a|b"], columns=[r"\x & 50%"])
    assert r"{\textbackslash{}x \& 50\%}" in modgen.write_game(game, "latex")
    assert r"| =a\|b | 1, -1/3 |" in modgen.write_game(game, "markdown")
    assert "'=a|b" in modgen.write_game(game, "csv")


def guessing_game(*chances):
    branches = " ".join(f'"{k}" {chance}' for k, chance in enumerate(chances))
    leaves = "".join(f't "" {k + 1} "" {{ {int(k == 0)} 0 }}\n' for k in range(len(chances)))
    return f'EFG 2 R "" {{ "A" "B" }}\nc "" 1 "" {{ {branches} }} 0\n{leaves}'


@pytest.mark.parametrize(
    ("chances", "value", "has_note"),
    [
        (["0.3333333333333333"] * 3, "1/3", True),
        (["0.3333333333333333", "0.6666666666666667"], "1/3", True),
        (["0.0333333333333333"] * 30, "1/30", True),
        ([".333"] * 3, "1/3", True),
        (["0.166667", "0.5", "0.333334"], "1/6", True),
        (["0.333", "0.667"], "333/1000", False),
        (["0.1234567890123456", "0.8765432109876544"], "19290123283179/156250000000000", False),
    ],
)
def test_rounded_chances_are_the_fractions_that_they_stand_for(
    cli, scratch, chances, value, has_note
):
    (scratch / "g.efg").write_text(guessing_game(*chances))
    ran = cli("convert", "g.efg", "--json")
    assert (ran.json["payoffs"][0], "look rounded" in ran.err) == ([[value]], has_note)


@pytest.mark.parametrize("chances", [["0.33"] * 3, ["0.5", "0.499"], ["0.333", "0.333", "0.3"]])
def test_chances_that_are_no_rounding_are_refused(cli, scratch, chances):
    (scratch / "g.efg").write_text(guessing_game(*chances))
    assert "probabilities add up to" in cli("convert", "g.efg").err


@pytest.mark.parametrize("number", ["1" * 301, "1e400", f"1/{'3' * 400}"])
def test_a_number_that_is_too_long_says_so(cli, scratch, number):
    (scratch / "g.nfg").write_text(f'NFG 1 R "" {{ "A" "B" }} {{ 1 1 }}\n{number} 0')
    (scratch / "g.csv").write_text(f",L,R\nU,1,2\nD,{number},3\n")
    for name in ("g.nfg", "g.csv"):
        assert "past the limit of 300 digits" in cli("convert", name).err
