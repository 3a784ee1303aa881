"""The four parts, for scripts and notebooks as they are really handed in."""

import pytest

from tests.languages.python.support import (
    DATA,
    MINIMAX,
    SOLVING,
    changed,
    graded,
    needs_sandbox,
    notebook,
    told,
)
from tests.support import statuses

pytestmark = needs_sandbox
BUILD = MINIMAX.partition(DATA)[2]
PRACTICE = "A = [[1, -1, 0, 7]]\nbuild(A)\n"
SHIFTS_IN_PLACE = "def build(A):\n    for row in A:\n        row[:] = [a + 5 for a in row]\n"
STATED = """def build(A):
    model, x = honest(A)
    model.solve()
    model = pulp.LpProblem("m")
    return model, [pulp.LpVariable(f"x{i}", v.value(), v.value()) for i, v in enumerate(x)]
"""
CASES = {
    "plain": (MINIMAX + SOLVING, "pppp"),
    "utf-16": ({"m.py": MINIMAX.replace("\n", "\r\n").encode("utf-16")}, "pppp"),
    "exit": (MINIMAX + "import sys; sys.exit(0)\n1 / 0", "pppp"),
    "keyed from one": (changed({"model, x\n": "model, dict(enumerate(x, 1))\n"}), "pppp"),
    "expressions": (changed({"model, x\n": "model, [1 * own + 0 for own in x]\n"}), "pppp"),
    "helper": ({"a/m-1.py": f"import pulp\nfrom d import A\n{BUILD}", "a/d-1.py": DATA}, "pppp"),
    "later practice": (MINIMAX + SOLVING + PRACTICE, "pppp"),
    "changes its data": (changed({"def build(A):\n": SHIFTS_IN_PLACE}) + SOLVING, "pppp"),
    "late error": (MINIMAX + "1 / 0", "pppf"),
    "late syntax error": (MINIMAX + "print('x'", "pppf"),
    "input": ("input()\n" + MINIMAX, "pppf"),
    "missing library": (MINIMAX + "import seaborn", "pppr"),
    "data needs a library": (MINIMAX.replace(DATA, "import sympy\nA = sympy.eye(2)\n"), "rprr"),
    "a slip that does not matter": (changed({"-4]]": "-5]]"}), "fppp"),
    "a slip that does": (changed({"[[3,": "[[4,"}), "fpfp"),
    "one of several optima is wrong": (changed({"    model += v\n": ""}), "pffp"),
    "no build": ("import pulp\n" + DATA, "pfff"),
    "another name": (changed({"def build": "def make"}), "prrr"),
    "data in a function": (f"import pulp\n{BUILD}", "rprr"),
    "only the model": (changed({"return model, x": "return model"}), "pfff"),
    "states the answer": (changed({"def build": "def honest"}) + STATED, "prpp"),
    "rivals": ({"a.py": MINIMAX, "b.py": changed({">= v": "<= v"})}, "rrrr"),
    "a pdf": ({"m.pdf": b"%PDF-1.4"}, "rrrr"),
    "nothing": ({"m.py": " "}, "mmmm"),
}


@pytest.mark.parametrize("case", CASES)
def test_the_parts(case):
    files, expected = CASES[case]
    assert statuses(graded(files)) == expected


def test_a_notebook_runs_with_its_magics_and_beside_its_export_and_the_starter():
    cells = [
        "!pip install pulp\n%matplotlib inline\nimport pulp\nfrom IPython.display import Markdown",
        f"%%writefile d.py\n{DATA}",
        "from d import A\nodd = (7\n% 2)\ndisplay(Markdown('A'))",
        "%%bash\nnot python at all (",
        BUILD,
        f"%%time\n{SOLVING}assert odd == 1",
    ]
    starter = f"{DATA}def build(A):\n    raise NotImplementedError"
    found = graded({"Copy of m.ipynb": notebook(*cells), "m.py": starter})
    assert (statuses(found), found.files.models) == ("pppp", ("Copy of m.ipynb",))
    assert statuses(graded({"m.ipynb": notebook(MINIMAX), "m.py": MINIMAX})) == "pppp"


def test_an_error_is_told_by_its_own_cell_and_line():
    found = graded({"m.ipynb": notebook(MINIMAX, "def f():\n    pulp.lpSum(1, 2, 3)", "f()")})
    words = told(found, "reproducible")
    assert "code cell 2 of m.ipynb: TypeError" in words and "| pulp.lpSum(1, 2, 3)" in words
    assert "site-packages" not in words and "modgen" not in words


def test_a_wrong_number_is_found_on_its_line():
    [finding] = graded(changed({"[-2, 1]": "[-2, 7]"})).parts["normal_form"].findings
    assert [tuple(place) for place in finding.places] == [("m.py", 3)]


def test_newer_syntax_never_fails_a_student():
    found = graded(MINIMAX + 'print(f"{"nested"}")')
    assert statuses(found) in ("pppp", "pppr")
