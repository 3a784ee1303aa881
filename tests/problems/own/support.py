"""A knapsack as an instructor would write it, whose optimum brute force can find."""

from functools import cache
from itertools import islice, product

from modgen.grading import grader
from modgen.grading.problem import Task
from modgen.languages import MATHPROG
from modgen.mathprog.data import data_section
from modgen.problems.own.brief import Brief, HiddenTest, definition
from modgen.problems.own.choosing import Chooser
from modgen.problems.own.study import study_of
from tests.support import collection_of

DECLARED = "set I;\nparam worth{I};\nparam weight{I};\nparam room;\nset CLASH within I cross I;\n"
MODEL = DECLARED + (
    "var take{I} binary;\n"
    "maximize total: sum{i in I} worth[i] * take[i];\n"
    "s.t. fits: sum{i in I} weight[i] * take[i] <= room;  # the bag holds no more than its room\n"
    "s.t. apart{(i,j) in CLASH}: take[i] + take[j] <= 1;\n"
)
DATA = """data;
param: I: worth weight :=
  tent 9 6
  stove 4 5
  rope 5 2
  lamp 3 3;
param room := 11;
set CLASH := (lamp,tent) (stove,lamp);
end;
"""
ASSIGNMENT = """format = 1
title = "Bag"
story = "Pack it."
[problem]
reference = "bag.mod"
answer = ["take"]
"""


def study(text=MODEL + DATA, answer="take", value=False):
    return study_of(Brief(text, "", (answer,), value))


@cache
def _tests():
    """Fewer than an assignment gets, with one on which an item is worth nothing."""
    drawn = sorted(islice(Chooser(study(), "").solvable(), 45), key=lambda one: len(one.answer))
    worthless = HiddenTest(DATA.replace("lamp 3 3", "lamp 0 0").replace("(lamp,tent) ", ""), "Odd.")
    return [*(HiddenTest(data_section(one.data)) for one in drawn), worthless]


def graded(files, *, value=False, repairs=False):
    """The verdicts, found in this process."""
    problem = definition(study(value=value).brief, _tests())
    path = "modgen.problems.own.graded:GradedProblem"
    task = Task(path, (MATHPROG,), "", repairs=repairs, definition=problem)
    return dict(grader.grade(task, collection_of(files)))


def best_packings(data):
    """Every optimal choice of items, and its worth, by trying them all."""
    items = [item for (item,) in data.sets["I"][()]]
    worth = {}
    for picks in product((0, 1), repeat=len(items)):
        bag = frozenset(item for item, pick in zip(items, picks, strict=True) if pick)
        fits = sum(data.params["weight"][item,] for item in bag) <= data.params["room"][()]
        if fits and not any(bag.issuperset(pair) for pair in data.sets["CLASH"][()]):
            worth[bag] = sum(data.params["worth"][item,] for item in bag)
    return {bag for bag in worth if worth[bag] == max(worth.values())}, max(worth.values())
