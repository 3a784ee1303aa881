"""Scripts as students write them, graded in the sandbox."""

from dataclasses import replace
from functools import cache

import pytest

import modgen
from modgen.formats.notebooks import notebook_of
from modgen.grading.containment import assess
from modgen.grading.problem import Task
from modgen.languages import PYTHON, make_ready, with_pulp
from modgen.languages.python.running.confinement import why_no_sandbox
from modgen.problems import problem_path
from modgen.problems.setting.exercise import load_exercise
from tests.grading.support import edited
from tests.support import collection_of

needs_sandbox = pytest.mark.skipif(bool(why_no_sandbox()), reason="this machine has no sandbox")

# Player 1's best mix is (3/7, 4/7), and so is player 2's only good reply.
GAME = modgen.bimatrix([[3, -1], [-2, 1], [-3, -4]], [[-3, 1], [2, -1], [3, 4]])
DATA = "A = [[3, -1],\n     [-2, 1],\n     [-3, -4]]\n"
MINIMAX = f"""import pulp
{DATA}
def build(A):
    model = pulp.LpProblem("m", pulp.LpMaximize)
    x = [pulp.LpVariable(f"x{{i}}", lowBound=0) for i in range(len(A))]
    v = pulp.LpVariable("v")
    model += v
    model += pulp.lpSum(x) == 1
    for j in range(len(A[0])):
        model += pulp.lpSum(A[i][j] * x[i] for i in range(len(A))) >= v
    return model, x
"""
SOLVING = "model, x = build(A)\nmodel.solve()\nassert abs(x[0].value() - 3 / 7) < 1e-6\n"


@cache
def python(*requirements):
    language = replace(PYTHON, requirements=with_pulp(requirements))
    make_ready([language], print)
    return language


def task(problem="minimax", game=GAME, libraries=(), repairs=False, target=""):
    given = load_exercise(problem, target).given(game)
    return Task(problem_path(problem), (python(*libraries),), given, repairs=repairs)


def graded(files, seconds=30, **options):
    files = files if isinstance(files, dict) else {"m.py": files}
    return assess(task(**options), collection_of(files), seconds)


def changed(edits, script=MINIMAX):
    return edited(script, edits)


def notebook(*cells):
    return notebook_of("A title", cells)


def told(assessment, part="formulation"):
    return " ".join(" ".join(own.message.split()) for own in assessment.parts[part].findings)
