"""Random terms on a mock of Canvas. Every uploaded number is that of a plain model of the term.

The model shares no code with modgen, and knows of the grader only what two samples earn.
"""

import csv
import os
import random
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from tests.course.support import NAMES, work
from tests.support import zipped

TERMS, STEPS = int(os.environ.get("MODGEN_TERMS", "3")), 16
ASSIGNMENT = """format = 1
title = "Poker"
due = 2021-02-01T23:59:00-05:00
[game]
name = "king-queen"
[points]
formulation = {}
[late]
per_day = "10%"
"""
INPUTS = (["download.zip"], ["emailed.zip"], ["--sheet", "sheet.csv"], ["--late", "late.csv"])


@dataclass
class Learner:
    key: str
    name: tuple[str, str]
    uploaded: tuple | None = None
    """Whether the formulation is right, and a number that makes these files unlike any others."""
    emailed: tuple | None = None
    is_marked_late: bool = False
    listed_days: int | None = None
    listed_for: tuple | None = None
    """The files that were there when those days were listed."""
    has_extension: bool = False
    decision: tuple | None = None
    """The points for the formulation, with the files and the weight that were looked at."""
    answers: dict = field(default_factory=dict)
    """For each kind of question, the answer and what it was about."""
    on_canvas: float | None = None
    exported: float | None = None
    is_typed: bool = False
    """Whether the exported grade is a person's."""

    @property
    def files(self):
        return self.emailed or self.uploaded

    def about(self, question, weight):
        return self.files, {"earlier-decision": weight, "typed-grade": self.exported}.get(question)

    def answer_to(self, question, weight):
        word, about = self.answers.get(question, (None, None))
        return word if about == self.about(question, weight) else None

    def score(self, weight):
        """The number for the gradebook; or the question that holds it back; or None for neither."""
        if not self.files:
            return "not-yet-due" if self.has_extension else 0
        days = self.listed_days or 0
        is_late = self.is_marked_late and not self.emailed and not self.has_extension
        if is_late and self.listed_days is None:
            days = self.answer_to("late-on-canvas", weight)
            if days is None:
                return "late-on-canvas"
        if self.listed_days is not None and self.listed_for != self.files:
            days = self.answer_to("how-late", weight)
            if days is None:
                return "how-late"
        formulation = weight if self.files[0] else 0
        if self.decision:
            holds = "keep" if self.decision[1:] == (self.files, weight) else None
            holds = holds or self.answer_to("earlier-decision", weight)
            if holds is None:
                return "earlier-decision"
            formulation = self.decision[0] if holds == "keep" else formulation
        return (70 + formulation) * (10 - days) / 10

    def outcome(self, weight):
        score = self.score(weight)
        if isinstance(score, str) or not self.is_typed:
            return score
        word = self.answer_to("typed-grade", weight)
        return {"replace": score, "keep": None, None: "typed-grade"}[word]


class Term:
    def __init__(self, cli, seed):
        self.cli, self.random, self.weight, self.serial = cli, random.Random(seed), 30, 0
        self.learners = [Learner(str(key), name) for key, name in enumerate(NAMES, 101)]
        self.learners[0].uploaded, self.learners[1].emailed = self.new_files(), self.new_files()
        self.blocks, self.typed = {}, set()
        self.export()
        self.grade(INPUTS)

    def new_files(self):
        self.serial += 1
        return self.random.random() < 0.5, self.serial

    def hand_in(self, one):
        """Work that has been emailed is resubmitted by email too."""
        if one.emailed or self.random.random() < 0.2:
            one.emailed = self.new_files()
        else:
            one.uploaded, one.is_marked_late = self.new_files(), self.random.random() < 0.5

    def list_days(self, one):
        if one.files and not one.has_extension:
            one.listed_days = self.random.choice([n for n in range(4) if n != one.listed_days])
            one.listed_for = one.files

    def extend(self, one):
        one.has_extension = one.listed_days is None

    def correct(self, _):
        self.weight += 1

    def decide(self, one):
        if one.files:
            # Points that no earlier decision had make this a new one.
            self.serial += 1
            one.decision = (1 + self.serial / 10, one.files, self.weight)
            self.blocks[one.key, "formulation"] = (
                f'part = "formulation"\npoints = {one.decision[0]}'
            )

    def answer(self, _):
        """As from the report, with the block that it offers for one student."""
        waiting = [one for one in self.learners if one.outcome(self.weight) in ANSWERS]
        for one in waiting[: self.random.randint(1, 2)]:
            question = one.outcome(self.weight)
            word = self.random.choice(ANSWERS[question])
            one.answers[question] = word, one.about(question, self.weight)
            [block] = [own["block"] for own in self.questions if own["question"] == question]
            confirmed = block.rpartition("\n")[2]
            self.blocks[one.key, question] = (
                f'question = "{question}"\nanswer = "{word}"\n{confirmed}'
            )

    def type_a_grade(self, one):
        self.serial += 1
        one.on_canvas = 200 + self.serial
        self.typed.add(one.on_canvas)
        self.export()

    def export(self, _=None):
        rows = [["Student", "ID", "Section", "Poker (7)"], ["Points Possible", "", "", ""]]
        for one in self.learners:
            one.exported, one.is_typed = one.on_canvas, one.on_canvas in self.typed
            rows.append([", ".join(one.name[::-1]), one.key, "A", one.on_canvas])
        with Path("sheet.csv").open("w", newline="") as stream:
            csv.writer(stream).writerows(rows)

    def write_inputs(self):
        download, emailed, late = {}, {}, "id,days_late,due\n"
        for one in self.learners:
            sender = f"{''.join(one.name[::-1]).lower()}{'_LATE' * one.is_marked_late}_{one.key}"
            download |= files_of(one.uploaded, f"{sender}_{{}}_")
            emailed |= files_of(one.emailed, f"{one.key}/")
            days = "" if one.listed_days is None else one.listed_days
            late += f"{one.key},{days},{'2091-01-01' * one.has_extension}\n"
        Path("download.zip").write_bytes(zipped(download))
        Path("emailed.zip").write_bytes(zipped(emailed))
        Path("late.csv").write_text(late)
        Path("hw.toml").write_text(ASSIGNMENT.format(self.weight))
        if self.blocks:
            blocks = (
                f"[[override]]\nstudent = {key}\n{text}\n" for (key, _), text in self.blocks.items()
            )
            Path("out/overrides.toml").write_text("format = 1\n" + "".join(blocks))

    def grade(self, inputs):
        self.write_inputs()
        given = [word for one in inputs for word in one]
        ran = self.cli("grade", "hw.toml", *given, "-o", "out", "--json")
        assert ran.code == 0, ran.err
        self.questions = ran.json["questions"]
        with Path("out/canvas.csv").open(newline="") as stream:
            self.upload = {row[1]: float(row[3]) for row in csv.reader(stream) if row[1].isdigit()}
        for one in self.learners:
            expected = one.outcome(self.weight)
            if expected is None or isinstance(expected, str):
                assert one.key not in self.upload
                questions = ran.json["submissions"][one.key]["questions"]
                assert expected in questions if expected else not questions
            else:
                on_canvas = self.upload.get(one.key, one.on_canvas)
                assert on_canvas == pytest.approx(expected, abs=0.0051)

    def step(self):
        events = [self.hand_in, self.decide, self.answer] * 2
        events += [self.list_days, self.extend, self.correct, self.type_a_grade, self.export]
        self.random.choice(events)(self.random.choice(self.learners))
        self.grade([one for one in INPUTS if self.random.random() < 0.5])
        if self.random.random() < 0.6:
            for one in self.learners:
                one.on_canvas = self.upload.get(one.key, one.on_canvas)


ANSWERS = {
    "late-on-canvas": [0, 2, 6],
    "how-late": [0, 4],
    "earlier-decision": ["keep", "drop"],
    "typed-grade": ["keep", "replace"],
}


def files_of(version, prefix):
    if version is None:
        return {}
    is_right, serial = version
    files = work(prefix, 100 if is_right else 70)
    return {name.replace("poker_game", f"try{serial}"): text for name, text in files.items()}


@pytest.mark.parametrize("seed", range(TERMS))
@pytest.mark.slow
@pytest.mark.sweep
def test_every_uploaded_number_is_the_models(cli, seed):
    term = Term(cli, seed)
    for _ in range(STEPS):
        term.step()
