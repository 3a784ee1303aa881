"""Each problem with a starter file, on a small game, and its reference model as a submission."""

import modgen
from modgen.grading.containment import assess
from modgen.grading.problem import Task
from modgen.languages import MATHPROG
from modgen.problems import problem_path
from modgen.problems.setting.exercise import load_exercise
from tests.grading.support import edited
from tests.support import collection_of

TABLE = modgen.bimatrix(
    [[9, -2, 1], [-3, 8, 2], [2, 1, 0], [0, -1, 7]],
    [[1, 4, -2], [6, 0, 3], [2, 2, 5], [4, 7, 0]],
    rows=["Up", "Down", "Safe", "Side"],
    columns=["West", "Mid", "East"],
)
GAMES = {"minimax": TABLE, "dominance": TABLE, "correlated": TABLE, "sequence": modgen.one_card(3)}
TARGETS = dict.fromkeys(GAMES, "") | {"dominance": "Safe"}


def exercise(name):
    return load_exercise(name, TARGETS[name])


def reference(name, edits=None):
    """With the game's data."""
    model, _ = exercise(name).written(GAMES[name])
    return edited(model.text, edits or {})


def graded(name, files, repairs=False):
    task = Task(problem_path(name), (MATHPROG,), exercise(name).given(GAMES[name]), repairs=repairs)
    return assess(task, collection_of(files))
