"""Each problem with a starter file, on a small game, and its reference model as a submission."""

import modgen
from modgen.grading.containment import assess
from modgen.grading.problem import Task
from modgen.problems import PROBLEMS, linear_problem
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


def reference(name, edits=None):
    """With the game's data."""
    model, _ = linear_problem(name).written(GAMES[name], TARGETS[name])
    return edited(model.text, edits or {})


def graded(name, files, repairs=False):
    task = Task(PROBLEMS[name], GAMES[name], repairs=repairs, target=TARGETS[name])
    return assess(task, collection_of(files))
