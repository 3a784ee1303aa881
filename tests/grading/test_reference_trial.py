"""A problem that is no game needs only a starter, a reference model and its instances."""

import random

import pytest

from modgen.grading.failures import failure_on
from modgen.grading.findings import Verdict
from modgen.grading.instances import ReferenceInstance
from modgen.grading.submission import Starter
from modgen.languages.mathprog.hand_in import MathProgHandIn
from modgen.mathprog.data import data_section
from modgen.mathprog.translation import Translation
from modgen.programs.data import Data, plain_set
from tests.grading.support import edited
from tests.support import collection_of

STARTER = "set I; param worth{I}; param weight{I}; param room; var take{I};\n"
KNAPSACK = STARTER.replace("take{I}", "take{I} binary") + (
    "maximize total: sum{i in I} worth[i] * take[i];\n"
    "s.t. fits: sum{i in I} weight[i] * take[i] <= room;\n"
)


def instance(seed):
    dice, items = random.Random(seed), "abcd"
    params = {n: {(i,): float(dice.randint(1, 5)) for i in items} for n in ("worth", "weight")}
    data = Data({"I": plain_set(items)}, params | {"room": {(): 7.0}})
    reference = Translation(KNAPSACK, [data_section(data)]).program
    return ReferenceInstance(lambda: data, reference, amounts=[f"take[{i}]" for i in items])


def formulation(model):
    def test(runner):
        failures = filter(None, (failure_on(runner, instance(seed)) for seed in range(20)))
        return next((failure.verdict() for failure in failures), Verdict("pass"))

    starter = Starter(STARTER, lambda own: instance(0), lambda shape, own: Data())
    files = {"m.mod": model + data_section(instance(99).data)}
    [submission] = MathProgHandIn(collection_of(files)).submissions(starter)
    assert submission.read_data() == instance(99).data
    return submission.tested(test)


@pytest.mark.parametrize(
    "edits", [{}, {"maximize total: ": "minimize left: 9 - "}, {"binary": "integer, >= 0, <= 1"}]
)
def test_a_right_model_passes(edits):
    assert formulation(edited(KNAPSACK, edits)).status == "pass"


@pytest.mark.parametrize(
    ("edits", "code"),
    [
        ({"binary": ">= 0, <= 1"}, "not-optimal"),
        ({"worth[i] * ": ""}, "not-optimal"),
        ({"<= room": "<= room + 1"}, "not-optimal"),
        ({"<= room": "<= -room"}, "no-optimum"),
    ],
)
def test_a_wrong_model_fails_with_its_data(edits, code):
    verdict = formulation(edited(KNAPSACK, edits))
    assert (verdict.status, verdict.findings[0].code) == ("fail", code)
    assert "param room := 7;" in verdict.findings[0].witness
