"""Counterexamples, Python's own slips, and repairs."""

import itertools

import pytest

from tests.languages.python.support import GAME, MINIMAX, changed, graded, needs_sandbox, told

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
        {"    return": "        return"},
        {"    return": "\treturn"},
        {">= v": '>= v, "column"'},
        {"* x[i]": "* x[j]"},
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


@pytest.mark.parametrize("second", ["    model += v / 2", "    + v / 2"])
def test_an_objective_in_two_statements_is_joined(second):
    first = "-v / 4" if "model" not in second else "v"
    split = f"model += {first}\n{second.replace('= v', '= -v')}"
    repair = graded(changed({"model += v": split}), repairs=True).parts["formulation"].repair
    assert repair.size == 1 and len(repair.lines) == 1


@pytest.mark.parametrize(
    ("edits", "part", "status", "words"),
    [
        ({'f"x{i}"': '"x"'}, "reproducible", "fail", "two variables have the name `x`"),
        (
            {"return model, x": "model.solve()\n    return model, [own.value() for own in x]"},
            "formulation",
            "review",
            "comes with numbers",
        ),
        ({"A = ": "A = open('C:/Users/me/m.py') and "}, "normal_form", "review", "by its name"),
        ({"A = ": "A = open('lost.csv') and "}, "normal_form", "fail", "name each one"),
    ],
    ids=["one name twice", "values", "another folder", "a forgotten file"],
)
def test_the_true_cause_is_told(edits, part, status, words):
    found = graded(changed(edits))
    assert found.parts[part].status == status and words in told(found, part)


def test_right_data_before_other_data_is_for_a_person():
    script = f"{MINIMAX}build(A)\nA = [[3, -1], [-2, 1], [-3, 5]]\nbuild(A)\n"
    assert graded(script).parts["normal_form"].status == "review"


def test_a_variable_that_is_never_used_counts_as_nothing():
    script = changed(
        {
            "def build(A):": "target = 2\ndef build(A, target):",
            "lpSum(x) == 1": "lpSum(x) - x[target] == 1",
            "A[i][j] * x[i] for i in range(len(A)))": (
                "A[i][j] * x[i] for i in range(len(A)) if i != target) - A[target][j]"
            ),
            "model, x\n": "model, x, v\n",
        }
    )
    found = graded(script, problem="dominance", target=GAME.normal_form().strategies[0][2])
    assert {part.status for part in found.parts.values()} == {"pass"}
