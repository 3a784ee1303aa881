"""Counterexamples, Python's own slips, and repairs."""

import itertools
import re

import pytest

from modgen.problems import text_in
from tests.languages.python.support import DATA, GAME, MINIMAX, changed, graded, needs_sandbox, told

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
@pytest.mark.sweep
def test_a_slip_is_repaired_to_what_was_meant(edits):
    parts = graded(changed(edits), repairs=True).parts
    repair = parts["formulation"].repair
    assert (repair.text, repair.size, repair.file) == (MINIMAX, 1, "repaired.py")
    assert parts["equilibrium"].follows_from == "slip"


@pytest.mark.parametrize(
    "edits",
    [
        {"range(len(A[0])):": "range(len(A[0]))", "A[i][j]": "A[j][i]"},
        {"LpMaximize": "LpMinimize", ", lowBound=0": ""},
        {", lowBound=0": "", "A[i][j]": "A[j][i]"},
    ],
)
@pytest.mark.sweep
def test_two_slips_are_repaired_and_count_as_two(edits):
    parts = graded(changed(edits), repairs=True).parts
    repair = parts["formulation"].repair
    assert (repair.text, repair.size, repair.mistakes, len(repair.causes)) == (MINIMAX, 2, 2, 2)
    assert parts["equilibrium"].follows_from is None


def test_a_search_for_a_repair_that_is_stopped_says_so():
    # The script ends on any edit of its relation, and the search then has no process left.
    ending = (
        "    if (model.constraints['_C1']).sense:\n        __import__('os')._exit(0)\n    return"
    )
    script = changed({"A[i][j] * x": "A[i][j] ** 2 * x", "    return": ending})
    stopped = graded(script, repairs=True)
    assert stopped.parts["formulation"].status == "fail" and stopped.is_interrupted
    assert not graded(script).is_interrupted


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


TOTAL = "    model += pulp.lpSum(x) == 1\n"
OBEYING = f"""import pulp
{DATA}B = [[-3, 1], [2, -1], [3, 4]]
def build(A, B):
    model, rows, columns = pulp.LpProblem("m", pulp.LpMaximize), range(len(A)), range(len(A[0]))
    p = {{(i, j): pulp.LpVariable(f"p{{i}}_{{j}}", 0) for i in rows for j in columns}}
    model += pulp.lpSum((A[i][j] + B[i][j]) * p[i, j] for i, j in p)
    model += pulp.lpSum(p.values()) == 1
    for i in rows:
        for k in rows:
            model += pulp.lpSum((A[i][j] - A[k][j]) * p[i, j] for j in columns) >= 0
    for j in columns:
        for k in columns:
            model += pulp.lpSum((B[i][j] - B[i][k]) * p[i, j] for i in rows) >= 0
    return model, p
"""
SECOND = "model += pulp.lpSum((B[i][j] - B[i][k]) * p[i, j] for i in rows) >= 0"


@pytest.mark.parametrize(
    ("problem", "script", "words", "lines"),
    [
        ("minimax", changed({TOTAL: ""}), "to say that the probabilities add", ()),
        ("minimax", changed({TOTAL: f"{TOTAL}    model += x[0] == 0.5\n"}), "Remove the", (12,)),
        ("correlated", changed({SECOND: "pass"}, OBEYING), "to say that player 2", ()),
        (
            "correlated",
            changed({SECOND: "model += p[0, j] >= B[0][k] / 99"}, OBEYING),
            "has to say that player 2",
            (16,),
        ),
        ("correlated", changed({"(A[i][j] + B[i][j]) *": "i *"}, OBEYING), "objective has", (9,)),
    ],
    ids=["no total", "a spare one", "no player 2", "a wrong one", "the objective"],
)
@pytest.mark.sweep
def test_a_whole_statement_is_repaired_in_words(problem, script, words, lines):
    found = graded(script, problem=problem, repairs=True)
    formulation = found.parts["formulation"]
    assert formulation.status == "fail" and words in told(found)
    assert (formulation.repair.size, formulation.repair.lines) == (2, lines)
    assert formulation.repair.file == "" and words not in formulation.findings[0].hint


def test_a_model_that_is_mostly_absent_gets_no_statement():
    script = changed({"    model += v\n": "", TOTAL: ""})
    assert graded(script, repairs=True).parts["formulation"].repair is None


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("lacking", "words"), [(r"lpSum\(y\) == 1", "add up to 1"), (r"= [xy]\[.\] <=", "its binary")]
)
def test_a_nash_model_that_lacks_a_statement_is_repaired(lacking, words):
    lines = text_in("nash", "reference.py.in").splitlines()
    script = "\n".join(line for line in lines if not re.search(lacking, line))
    data = f"import pulp\n{DATA}B = [[-3, 1], [2, -1], [3, 4]]\n"
    found = graded(data + script, problem="nash", repairs=True)
    assert found.parts["formulation"].repair.size == 2 and words in told(found)


def test_a_missing_library_hides_only_what_follows_from_it():
    wrong = graded("import absent\n" + changed({">= v": "<= -v"}))
    assert wrong.parts["formulation"].status == "review" and "A right answer" in told(wrong)
    used = graded("import absent\n" + changed({"len(A[0])": "absent.width(A)"}))
    assert told(used).count("Python stops") == 1 and "`requirements`" in told(used)
