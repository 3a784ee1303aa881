"""Judge a model on the hidden tests of an instructor's own problem."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from modgen.core.words import joined
from modgen.formats.text import plural
from modgen.grading.failures import Failure, example, failure_on, trial_of
from modgen.grading.findings import Verdict, finding, verdict
from modgen.grading.instances import ReferenceInstance
from modgen.grading.running import Example, ModelError, Runner
from modgen.grading.submission import StarterSubmission
from modgen.programs.optimal_set import InconclusiveError

Shrink = Callable[[Failure, Callable[[ReferenceInstance], Failure | None]], Failure]

_NO_FAULT = "no optimal point with a wrong answer was found."
_MOST_UNFINISHED = 5
_FAILURES_SCREENED, _OTHERS_SCREENED = 2, 5


class Test(NamedTuple):
    instance: ReferenceInstance
    doubt: str = ""
    """This says why the instructor may not have meant such data."""
    is_within_range: bool = True
    """This is true if no number or total is larger than in the assignment's data."""
    is_secret: bool = False
    """The assignment's own data is secret, in that a hint must not show its answer."""


def _is_declared(failure: Failure) -> bool:
    return isinstance(failure.fault, ModelError) and failure.fault.is_declared


class Examination:
    def __init__(
        self, tests: Sequence[Test], submission: StarterSubmission, shrink: Shrink | None
    ) -> None:
        self._submission, self._shrink = submission, shrink
        self._sure = [test for test in tests if not test.doubt]
        self._doubtful = [test for test in tests if test.doubt]
        self._unfinished: list[InconclusiveError] = []

    def _failures(self, runner: Runner, tests: Iterable[Test]) -> Iterator[tuple[Test, Failure]]:
        """A few tests may be too hard to finish, which says nothing against the model."""
        for test in tests:
            try:
                if failure := failure_on(runner, test.instance):
                    yield test, failure
            except InconclusiveError as error:
                self._unfinished.append(error)
                if len(self._unfinished) > _MOST_UNFINISHED:
                    raise

    def _worst(self, runner: Runner, tests: Iterable[Test]) -> tuple[Test, Failure] | None:
        """Return the first failure that nothing excuses, or else the first of all."""
        excused = None
        for test, failure in self._failures(runner, tests):
            if not failure.is_slight and not _is_declared(failure):
                return test, failure
            excused = excused or (test, failure)
        return excused

    def _failed(self, runner: Runner, test: Test, failure: Failure) -> Verdict:
        if _is_declared(failure):
            message = "A check or a condition of the model's own refuses data that is valid."
            return failure.verdict().doubted("refuses-data", message)
        smaller = failure
        if self._shrink:
            smaller = self._shrink(failure, lambda instance: failure_on(runner, instance))
        return smaller.verdict(is_secret=test.is_secret and smaller is failure)

    def verdict(self, runner: Runner) -> Verdict:
        passed = verdict(
            "pass",
            "formulation-holds",
            f"On {plural(len(self._sure), 'set')} of data, of other sizes and with other numbers, "
            f"{_NO_FAULT}",
        )
        if worst := self._worst(runner, self._sure):
            limits = [] if worst[0].is_within_range else self._limits(worst[0])
            if not limits:
                return self._failed(runner, *worst)
            within = [test for test in self._sure if test.is_within_range]
            if small := self._worst(runner, within):
                return self._failed(runner, *small)
            # A limit that has little to spare was fitted to the assignment's data.
            halved = self._submission.with_constants_scaled(limits, 1 / 2)
            roomy = self._submission.with_constants_scaled(limits)
            if self._worst(halved, within) or self._worst(roomy, self._sure):
                return self._failed(runner, *worst)
            runner, passed = roomy, self._limited(limits)
        return self._doubted(runner) or passed

    def _limits(self, test: Test) -> list[float]:
        """Return the student's constants that are too small for a test, if that is the fault."""
        constants = self._submission.constants()
        for suspects in (*([constant] for constant in constants), constants):
            roomy = self._submission.with_constants_scaled(suspects)
            try:
                if suspects and not failure_on(roomy, test.instance):
                    return suspects
            except InconclusiveError:
                continue
        return []

    @staticmethod
    def _limited(limits: list[float]) -> Verdict:
        holds = f"On data as large as the assignment's, {_NO_FAULT}"
        limit = (
            f"The model's {joined(f'{number:g}' for number in limits)} is enough for the "
            "assignment's data, but with much larger numbers the model goes wrong. Compute such a "
            "limit from the data."
        )
        return verdict("pass", "formulation-holds", holds).adding(finding("constant-limit", limit))

    def _doubted(self, runner: Runner) -> Verdict | None:
        for test, failure in self._failures(runner, self._doubtful):
            if _is_declared(failure) or (not test.is_within_range and self._limits(test)):
                continue
            message = (
                "The model goes wrong only on data that the task may not allow, so a person "
                f"decides. {test.doubt}"
            )
            return failure.verdict().doubted("data-in-doubt", message)
        return None

    def examples(self, runner: Runner) -> list[Example]:
        def seems_to_fail(instance: ReferenceInstance) -> bool:
            try:
                return trial_of(runner.run(instance), instance).suspected_fault() is not None
            except InconclusiveError:
                return True

        quick = [
            test.instance for test in self._sure if test.is_within_range and not test.is_secret
        ]
        failed = list(islice(filter(seems_to_fail, quick), _FAILURES_SCREENED))
        others = quick[len(quick) // 4 :: max(1, len(quick) // 8)][:_OTHERS_SCREENED]
        return [example(runner, instance) for instance in (*failed, *others)]
