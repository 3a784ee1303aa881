"""The reference models, with one thing changed."""

import pytest

from modgen.programs.branching import solve_mip
from tests.grading.support import words
from tests.problems.game_data.support import GAMES, exercise, graded, reference
from tests.support import codes, statuses


@pytest.mark.parametrize("name", GAMES)
def test_the_written_model_is_the_program_that_modgen_solves(translate, name):
    _, instance = exercise(name).written(GAMES[name])

    def rows(program):
        names = [column.name for column in program.columns]
        return {
            row.name: {names[j]: pytest.approx(float(a)) for j, a in row.terms.items() if a}
            for row in program.rows
        }

    assert rows(translate(reference(name)).program) == rows(instance.reference)


@pytest.mark.parametrize(
    ("name", "edits", "code"),
    [
        ("minimax", {"var v; ": "var v >= 0; "}, "nonnegative-utility"),
        ("minimax", {"x[mine] = 1": "x[mine] <= 1"}, "no-sum-to-one"),
        ("minimax", {"x[mine] >= v": "x[mine] <= v"}, "unbounded"),
        ("dominance", {"{target}} >= 0;": "{target}} binary;"}, "integer-probabilities"),
        ("dominance", {"+ margin": "- margin"}, "unbounded"),
        ("correlated", {"S2} >= 0;": "S2};"}, "negative-probability"),
        ("correlated", {"maximize": "minimize"}, "not-best-welfare"),
        ("sequence", {" + sum{g in INFO2: parent2[g] = t} v[g]": ""}, "not-maximin"),
        ("sequence", {"x[0] = 1": "x[0] <= 1"}, "not-a-plan"),
    ],
)
@pytest.mark.sweep
def test_a_slip_is_named_shown_on_other_data_and_repaired(translate, name, edits, code):
    wrong = reference(name, edits)
    verdict = graded(name, {"m.mod": wrong}, repairs=True).parts["formulation"]
    assert (verdict.status, codes(verdict)) == ("fail", [code])
    assert words(verdict.repair.text) == words(reference(name)) and verdict.repair.size == 1
    results = [
        solve_mip(translate(text.partition("\ndata;")[0] + verdict.findings[0].witness).program)
        for text in (wrong, reference(name))
    ]
    assert results[1].status == "optimal" and results[0].values != results[1].values


@pytest.mark.parametrize(
    ("name", "edits", "expected", "code"),
    [
        ("dominance", {"target := Safe": "target := Side"}, "fpfp", "wrong-target"),
        ("minimax", {" 9 ": " 90 "}, "fpfp", "wrong-payoff"),
        ("minimax", {"var x{": "var y{", "x[": "y["}, "prrp", "starter-changed"),
        ("minimax", {"var v; ": "var v <= 5; "}, "pfpp", "needless-bound"),
        ("minimax", {"var v; ": "var v <= 1000; "}, "pppp", "constant-limit"),
        ("sequence", {"var u; ": "var u >= -50; "}, "pppp", "constant-limit"),
        ("minimax", {"var v; ": "var v <= 1e9; "}, "pppp", "constant-limit"),
    ],
)
def test_borderline_cases(with_report, name, edits, expected, code):
    found = graded(name, with_report(reference(name, edits)))
    assert statuses(found) == expected
    assert code in [one for verdict in found.parts.values() for one in codes(verdict)]


def test_practice_data_drops_out_and_a_pure_answer_keeps_its_names():
    model, data = reference("minimax").split("\ndata;")
    practice = "set S1 := a b; set S2 := c d; param A : c d := a 3 0 b 0 1;"
    files = {"m.mod": model, "game.dat": data, "practice.dat": practice}
    files["m.out"] = "x[Up].val = 1\nx[Down].val = 0\nx[Safe].val = 0\nx[Side].val = 0\n"
    assert statuses(graded("minimax", files)) == "ppff"


@pytest.mark.parametrize("written", ["", "s.t. total: sum{i in S1} x[i] = 1;\n"])
def test_a_starter_with_little_added_gets_words_and_no_solution(written):
    bare = f"set S1; set S2; param A{{S1, S2}};\nvar x{{S1}} >= 0;\n{written}"
    data = "data;" + reference("minimax").partition("\ndata;")[2]
    found = graded("minimax", {"m.mod": bare + data}, repairs=True).parts["formulation"]
    message = found.findings[0].message
    assert (found.status, found.repair) == ("fail", None)
    assert "Nothing told the solver to make" in message and "maximize" not in message


def test_a_range_in_place_of_a_set_is_mended_alone():
    numbered = {"West": "1", "Mid": "2", "East": "3"}
    wrong = reference("minimax", {**numbered, "{theirs in S2}": "{theirs in 1..3}"})
    repair = graded("minimax", {"m.mod": wrong}, repairs=True).parts["formulation"].repair
    assert words(repair.text) == words(reference("minimax", numbered))
    assert repair.causes == ("A set not covered",)
