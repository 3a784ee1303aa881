"""Counterexamples, Python's own slips, and repairs."""

import itertools

import pytest

from tests.languages.python.support import MINIMAX, changed, graded, needs_sandbox, told

pytestmark = needs_sandbox
HELPER = "def earned(j, x):\n    return pulp.lpSum(A[i][j] * x[i] for i in range(len(A)))\n"
EARNED = "pulp.lpSum(A[i][j] * x[i] for i in range(len(A))) >="


@pytest.mark.parametrize(
    ("script", "code", "words"),
    [
        (changed({EARNED: "earned(j, x) >="}) + HELPER, "hard-coded-payoffs", "module's own `A`"),
        (
            changed({"0) for i in range(len(A))": "0) for i in range(3)"}),
            "hard-coded-size",
            "line 8",
        ),
        (changed({"lpSum(x) == 1": "lpSum(x)"}), "unbounded", "replaces the objective"),
        (changed({"len(A[0])": "A.shape[1]"}), "breaks-on-other-sizes", "gets plain lists"),
    ],
    ids=["a global", "a size", "no relation", "an array"],
)
def test_a_usual_slip_is_named(script, code, words):
    found = graded(script)
    assert found.parts["formulation"].findings[0].code == code and words in told(found)


def test_a_counterexample_is_python_that_shows_the_fault():
    [finding] = graded(changed({">= v": "<= -v"})).parts["formulation"].findings
    space = {"build": lambda table: (None, table)}
    exec(finding.witness, space)
    columns = list(zip(*space["x"], strict=True))

    def guarantee(mix):
        return min(sum(a * share for a, share in zip(own, mix, strict=True)) for own in columns)

    grid = (mix for mix in itertools.product(range(21), repeat=len(space["A"])) if sum(mix) == 20)
    assert guarantee(finding.admitted.values()) < max(map(guarantee, grid)) / 20
    assert finding.witness_file == "counterexample.py"


@pytest.mark.parametrize(
    "edits",
    [
        {"LpMaximize": "LpMinimize"},
        {">= v": "<= v"},
        {", lowBound=0": ""},
        {"A[i][j]": "A[j][i]"},
        {"lpSum(x) == 1": "lpSum(x) = 1"},
        {"lpSum(x) == 1": "lpSum(x)"},
        {"range(len(A[0])):": "range(len(A[0]))"},
    ],
)
def test_a_slip_is_repaired_to_what_was_meant(edits):
    parts = graded(changed(edits), repairs=True).parts
    repair = parts["formulation"].repair
    assert (repair.text, repair.size, repair.file) == (MINIMAX, 1, "repaired.py")
    assert parts["equilibrium"].follows_from == "slip"


def test_a_missing_constraint_gets_no_repair():
    found = graded(changed({"    model += pulp.lpSum(x) == 1\n": ""}), repairs=True)
    assert (found.parts["formulation"].status, found.parts["formulation"].repair) == ("fail", None)
