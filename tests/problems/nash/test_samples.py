"""The grader against model-written, model-labelled submissions."""

import json

import pytest

from modgen.formats.text import decode
from modgen.grading.files.collection import collect
from modgen.mathprog.tidy import plain_punctuation
from tests.support import SAMPLE_CLASS, SAMPLES, codes, judge_folder
from tests.verdicts.feedback import faults

DIAGNOSES = {
    "s01": "hard-coded-size",
    "s02": "zero-sum",
    "s03": "hard-coded-payoffs",
    "s04": "no-rake",
    "s07": "not-binary",
    "s10": "small-big-m",
    "s12": "nonnegative-utility",
    "s15": "syntax-error",
    "s17": "transposed-table",
    "s22": "wrong-payoff",
    "s31": "rake-on-uncalled-bet",
    "s34": "missing-strategies",
    "s35": "no-sum-to-one",
    "s38": "no-best-response",
    "b1": "huge-big-m",
    "b2": "lucky-big-m",
    "b4": "shifted-payoffs",
    "b5": "dominated-strategy-dropped",
    "t01": "small-big-m",
    "t02": "small-big-m",
    "t03": "excludes-equilibria",
    "t04": "hard-coded-size",
    "t05": "zero-sum",
    "t06": "tables-misused",
    "v01": "square-only",
    "v12": "approximate",
    "v16": "hard-coded-answer",
    "v28": "tables-swapped",
}
# Parts that are beyond the grader, which must then say so and not guess.
FOR_REVIEW = {
    "s18": ["normal_form"],  # right tables that no constraint uses
    "v05": ["normal_form"],
    "f10": ["equilibrium"],
    "f14": ["normal_form"],
    "f23": ["normal_form", "reproducible"],
    "f50": ["formulation"],
    "g08": ["formulation"],
    "g09": ["formulation"],
    "g13": ["formulation", "equilibrium"],
    "g16": ["equilibrium", "reproducible"],
    "g48": ["formulation"],
}
LABELLED = [
    pytest.param(labels.parent / name, label["parts"], id=name)
    for labels in (SAMPLE_CLASS / "labels.json", *sorted(SAMPLES.glob("*/labels.json")))
    for name, label in json.loads(labels.read_text(encoding="utf-8")).items()
    if labels.parent != SAMPLE_CLASS or name in DIAGNOSES | FOR_REVIEW
]
ANSWERS = ("17/37", "20/37", "29/39", "10/39", "0.459", "0.540", "0.743", "13.5", "10.5", "8.5")


@pytest.mark.parametrize(("folder", "labels"), LABELLED)
@pytest.mark.sweep
def test_verdicts_match_the_labels(folder, labels):
    parts = judge_folder(folder).parts
    labels = labels | dict.fromkeys(FOR_REVIEW.get(folder.name, ()), "review")
    assert {part: parts[part].status.replace("missing", "fail") for part in labels} == labels
    found = [code for verdict in parts.values() for code in codes(verdict)]
    assert "grader-fault" not in found
    texts = [(f.message, f.hint) for verdict in parts.values() for f in verdict.findings]
    files = [plain_punctuation(decode(file.content).text) for file in collect([folder]).files]
    assert list(faults(texts, files)) == []
    assert folder.name not in DIAGNOSES or DIAGNOSES[folder.name] in found
    for part in ("normal_form", "formulation"):
        assert not [answer for f in parts[part].findings for answer in ANSWERS if answer in f.hint]
