"""Invariants of feedback and credit. benchmarks/accuracy.py checks the first on whole classes."""

import json
from fractions import Fraction
from itertools import combinations

import pytest

from modgen.course.assignment import load_assignment
from modgen.languages.mathprog.repair.mistakes import mistake_sizes
from tests.course.support import scored
from tests.grading.support import RIGHT, assert_is_restored, edited, repair_of
from tests.problems.game_data.support import graded, reference
from tests.support import SAMPLE_CLASS, codes, judge, judge_folder, sample
from tests.verdicts.feedback import applied, faults

LABELS = json.loads((SAMPLE_CLASS / "labels.json").read_text(encoding="utf-8"))
FAILING = [key for key, label in LABELS.items() if label["parts"].get("formulation") == "fail"]


@pytest.mark.parametrize("student", FAILING)
@pytest.mark.sweep
def test_a_repair_shows_the_students_own_lines_and_its_hint_no_fix(student):
    found = judge_folder(SAMPLE_CLASS / student, repairs=True)
    verdict, model = found.parts["formulation"], sample(student, found.files.models[0])
    texts = [(finding.message, finding.hint) for finding in verdict.findings]
    assert list(faults(texts, [model], model, verdict.repair and verdict.repair.text)) == []


def test_those_checks_can_fail():
    diff = "Change:\n       1 - var y;\n         + c: x <= 1;"
    assert applied(diff, "var x;\nend;") == ["c: x <= 1;", "end;"]
    assert len(list(faults([(diff, "Try x <= 1;")], ["var x;"], "var x;", "var z;"))) == 3


MISTAKES = {
    "typo": {"-5.5": "-6.5"},
    "another typo": {"13.5": "31.5"},
    "not binary": {" binary": " >= 0, <= 1"},
    "no support": {"c3{i in R}: x[i] <= s[i];": "", "c4{j in C}: y[j] <= t[j];": ""},
    "a bound": {"var v;": "var v >= 0;"},
}


@pytest.mark.thorough
def test_a_second_mistake_never_raises_a_score(cli, with_report):
    cli("init", "hw.toml")
    settings = load_assignment("hw.toml").settings

    def points(*names):
        model = edited(RIGHT, {old: new for name in names for old, new in MISTAKES[name].items()})
        grade = scored(judge(with_report(model), repairs=True), settings)
        # A part under review could still earn all its points.
        return sum(
            part.possible if part.points is None else part.points for part in grade.parts.values()
        )

    alone = {name: points(name) for name in MISTAKES}
    assert max(alone.values()) == Fraction(91)
    for pair in combinations(MISTAKES, 2):
        assert points(*pair) <= min(map(alone.get, pair)), pair


@pytest.mark.parametrize(
    ("edits", "sizes"),
    [
        ({"var v;": "var v, real;"}, [1]),
        ({"x[i] = 1;": "x[i] = 1"}, [1]),
        ({"x[i] = 1": "x[i] <= 1", "y[j] = 1": "y[j] <= 1"}, [1]),
        ({"x[i] = 1": "x[i] <= 1", "var v;": "var v >= 0;"}, [1, 1]),
        (MISTAKES["no support"], [2]),
        ({**MISTAKES["no support"], "var s{R} binary; var t{C} binary;": ""}, [2]),
    ],
)
def test_the_size_of_a_repair_comes_from_the_two_texts(edits, sizes):
    assert mistake_sizes(edited(RIGHT, edits), RIGHT) == sizes


def test_a_long_line_is_shown_whole():
    long = RIGHT.replace("c7{i in R}: ", f"c7{{i in R}}: {'0 + ' * 50}")
    message = repair_of(long.replace(">= u - 100", ">= v - 100")).findings[0].message
    assert ">= u - 100*(1 - s[i]);" in message.partition("After this change")[0]


def test_a_coarse_correlated_equilibrium_is_named_only_if_it_is_one():
    model, _, data = reference("correlated").partition("s.t. obey1")
    coarse = (
        "s.t. one{k in S1}: sum{i in S1, j in S2} (A[i,j] - A[k,j]) * p[i,j] >= 0;\n"
        "s.t. two{k in S2}: sum{i in S1, j in S2} (B[i,j] - B[i,k]) * p[i,j] >= 0;\n"
    )
    texts = [model + rows + data[data.index("\ndata;") :] for rows in (coarse, "")]
    named, unnamed = (graded("correlated", {"m.mod": text}).parts["formulation"] for text in texts)
    assert codes(named) == ["coarse-equilibrium"] and "coarse" in named.findings[0].hint
    assert unnamed.status == "fail" and "coarse" not in unnamed.findings[0].message


def test_a_counterexample_for_the_sequence_form_shows_its_tree():
    model = reference("sequence", {" + sum{g in INFO2: parent2[g] = t} v[g]": ""})
    hint = graded("sequence", {"m.mod": model}).parts["formulation"].findings[0].hint
    assert "moves, at set 1" in hint and "player 1 gets" in hint


def test_a_listing_of_the_program_is_told_from_an_output():
    listing = "\\* Problem: m *\\\nMaximize\n o: + u\nSubject To\n c1: + x(a) = 1\nEnd\n"
    found = judge({"m.mod": RIGHT, "m.out": listing}).parts["equilibrium"]
    assert found.status == "missing" and "holds no solution" in found.findings[0].hint


def test_a_stray_transposition_is_marked_on_its_own_line():
    model = reference("minimax", {"param A\n": "param A (tr)\n"})
    [place] = graded("minimax", {"m.mod": model}).compiles.findings[0].places
    assert "(tr)" in model.split("\n")[place.line - 1]


def test_a_filter_is_removed_and_not_switched_off_by_nonsense():
    def useless(name, own, other, cell, rival):
        better = f"exists{{k in {own}}} forall{{n in {other}}} {rival} > {cell}"
        as_good = f"exists{{k in {own}: k <> m}} forall{{n in {other}}} {rival} >= {cell}"
        return f"param {name}{{m in {own}}} := if ({better}) or ({as_good}) then 1 else 0;\n"

    filters = useless("f", "R", "C", "A[m,n]", "A[k,n]") + useless(
        "g", "C", "R", "B[n,m]", "B[n,k]"
    )
    right = edited(RIGHT, {"var x{R}": f"{filters}var x{{i in R}}", "y{C}": "y{j in C}"})
    bounds = {"R} >= 0;": "R} >= 0, <= 1 - f[i];", "C} >= 0;": "C} >= 0, <= 1 - g[j];"}
    assert_is_restored(right, bounds)
