"""How an instructor's own problem is graded without its reference, in a student's check."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from modgen.grading.findings import Verdict
from modgen.grading.instances import ReferenceInstance
from modgen.grading.problem import Attempt, DataFit, Problem
from modgen.grading.running import Example, Runner
from modgen.grading.submission import Reproduction, Starter, StarterSubmission, Submission
from modgen.problems.own.answer import Shown, shown_in, unless_shown, unsure
from modgen.problems.own.formulation import Examination, Shrink, Test
from modgen.problems.own.signature import NamedSignature
from modgen.programs.data import Data
from modgen.programs.program import Column, Program, Row


class OwnAttempt(Attempt):
    """This judges the formulation, and only reads the data and the answer."""

    submission: StarterSubmission

    def __init__(
        self,
        submission: Submission,
        answer: Sequence[str],
        tests: Sequence[Test],
        shrink: Shrink | None = None,
    ) -> None:
        assert isinstance(submission, StarterSubmission)
        self.submission, self._answer, self._tests = submission, answer, tests
        self._shrink = shrink

    @cached_property
    def _data(self) -> Data | Verdict:
        return self.submission.read_data()

    @property
    def fit(self) -> DataFit:
        return DataFit(is_recognised=isinstance(self._data, Data))

    def judge_data(self) -> Verdict:
        return self._data if isinstance(self._data, Verdict) else Verdict("pass")

    def _test_formulation(self, seed: str) -> Verdict:
        examination = Examination(self._tests, self.submission, self._shrink)
        return self.submission.run_test(examination.verdict)

    def judge_as_a_repair(self, seed: str) -> Verdict:
        sure = [test for test in self._tests if not test.doubt]
        return OwnAttempt(self.submission, self._answer, sure).judge_formulation(seed)

    def may_be_repaired(self, formulation: Verdict) -> bool:
        """A model that runs and is under review may well be right, and then needs no repair."""
        return formulation.status == "fail" or self.submission.complaint is not None

    def examples(self, runner: Runner) -> list[Example]:
        return Examination(self._tests, self.submission, self._shrink).examples(runner)

    def _shown(self, reproduction: Reproduction) -> Shown:
        return shown_in(reproduction, self._answer, self.submission.program)

    def judge_answer(self, reproduction: Reproduction) -> Verdict:
        shown = self._shown(reproduction)
        return unless_shown(shown, reproduction) or unsure("The answer was not checked.")

    def suits_own_data(self, reproduction: Reproduction) -> bool:
        return False


def _keyed(pairs: list[Any]) -> dict[Any, Any]:
    return {tuple(key): value for key, value in pairs}


def _practice_test(stored: dict[str, Any], *, needs_value: bool) -> Test:
    """The program of a practice test only encloses the right answers, and holds no constraint."""
    sets = {
        name: {key: list(map(tuple, members)) for key, members in _keyed(family).items()}
        for name, family in stored["sets"].items()
    }
    data = Data(sets, {name: _keyed(cells) for name, cells in stored["params"].items()})
    columns = [Column(name, None, None, is_whole) for name, is_whole in stored["columns"]]
    rows = [
        Row("", dict(terms), Fraction(least), Fraction(most))
        for terms, least, most in stored["rows"]
    ]
    stand_in = Program(columns, rows, constant=Fraction(stored["value"]))
    instance = ReferenceInstance(
        lambda: data, stand_in, amounts=[column.name for column in columns], needs_value=needs_value
    )
    return Test(instance, is_within_range=stored["is_within_range"])


@dataclass(frozen=True)
class PracticeProblem(Problem[None]):
    starter: Starter
    answer: Sequence[str]
    tests: Sequence[Test]

    def prepare(self, seed: str) -> None:
        """A student checks one model at a time, so nothing is worth preparing."""

    def contract(self, given: None) -> Starter:
        return self.starter

    def attempt(self, given: None, submission: Submission) -> Attempt:
        return OwnAttempt(submission, self.answer, self.tests)

    def judge_answer_without_model(self, given: None, reproduction: Reproduction) -> Verdict:
        shown = shown_in(reproduction, self.answer, None)
        return unless_shown(shown, reproduction) or unsure("The answer was not checked.")


def for_practice(definition: str) -> PracticeProblem:
    """Read what `practice.practice_definition` wrote."""
    stored = json.loads(definition)
    tests = [_practice_test(test, needs_value=stored["needs_value"]) for test in stored["tests"]]
    starter = Starter(
        stored["declarations"],
        NamedSignature(stored["inputs"], stored["answer"], tests[-1].instance.data),
        lambda student_data: tests[-1].instance,
        numbers=stored["numbers"],
        partial=stored["partial"],
    )
    return PracticeProblem(starter, stored["answer"], tests)
