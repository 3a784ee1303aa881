"""Harmless rewrites never change a verdict, and harmful edits never pass."""

import json
import random
import re

import pytest

from modgen.mathprog.source import parse, render
from tests.grading.support import (
    DECLARATIONS,
    KING_QUEEN,
    PAIRWISE,
    WITH_SLACK,
)
from tests.support import SAMPLE_CLASS, judge, sample, statuses

EDITS = [
    (r"(?m)^c\d.*\n", ""),
    (r"<=", ">="),
    (r">= (?=[uv])", "<= "),
    (r"<= (?=[uv];)", "= "),
    (r" = 1", " <= 1"),
    (r" = 1", " >= 1"),
    (r" = 1", " = 2"),
    (r" binary", " >= 0, <= 1"),
    (r" >= 0", ""),
    (r" >= 0", " binary"),
    (r"100\*", "2*"),
    (r"A\[i,j\]", "B[i,j]"),
    (r"1 - (?=[st])", ""),
    (r"(?<=c3\{i in R)\}", ": i <> 'SS'}"),
]


MUTANTS = [
    model[: match.start()] + replacement + model[match.end() :]
    for model in (DECLARATIONS + WITH_SLACK, DECLARATIONS + PAIRWISE)
    for pattern, replacement in EDITS
    for match in re.finditer(pattern, model)
] + [
    DECLARATIONS.replace("var u;", f"var u {bound};") + WITH_SLACK
    for bound in (">= 0", "<= 0", "integer")
]


@pytest.mark.parametrize("constraints", [WITH_SLACK, PAIRWISE])
def test_the_originals_pass(with_report, constraints):
    assert statuses(judge(with_report(DECLARATIONS + constraints + KING_QUEEN))) == "pppp"


@pytest.mark.thorough
def test_no_harmful_edit_passes_and_nearly_all_fail():
    found = {
        model: judge({"m.mod": model + KING_QUEEN}).parts["formulation"].status for model in MUTANTS
    }
    assert [model for model, status in found.items() if status == "pass"] == []
    assert len(found) > 60 and list(found.values()).count("review") <= len(found) / 20


def renamed_and_shuffled(model, draw):
    source = parse(model)
    declared = [s.name for s in source.statements if s.name]
    names = dict(
        zip(
            declared,
            draw.sample(
                [f"{stem}_{k}" for stem in ("p", "u", "M", "prob") for k in range(20)],
                len(declared),
            ),
            strict=True,
        )
    )
    statements = source.before_solve()
    constraints = [s for s in statements if s.kind in ("constraint", "objective")]
    variables = [s for s in statements if s.kind == "var"]
    ordered = [s for s in statements if s not in constraints + variables]
    ordered += draw.sample(variables, len(variables)) + draw.sample(constraints, len(constraints))
    text = "".join(render([s]).lstrip("\n") for s in ordered) + "data;" + source.data
    text = re.sub(
        r"(set \w+ :=)([\w ]+);",
        lambda m: f"{m[1]} {' '.join(draw.sample(m[2].split(), len(m[2].split())))};",
        text,
    )
    return re.sub(r"(?<![\w.'])[A-Za-z_]\w*(?![\w.'])", lambda m: names.get(m[0], m[0]), text)


@pytest.mark.parametrize("student", ["s01", "s06", "s07", "s10", "s22", "s34", "s38"])
def test_renaming_and_reordering_change_nothing(with_report, student):
    labels = json.loads((SAMPLE_CLASS / "labels.json").read_text(encoding="utf-8"))[student][
        "parts"
    ]
    found = judge(with_report(renamed_and_shuffled(sample(student), random.Random(student))))
    assert {part: found.parts[part].status for part in labels} == labels
