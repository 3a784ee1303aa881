"""How a problem with a starter file is graded, when its data is a game's."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property, partial
from itertools import islice
from typing import Any, Generic, NamedTuple

from modgen.core.words import joined
from modgen.grading.failures import Failure, example, failure_on
from modgen.grading.findings import Finding, Verdict, finding, verdict
from modgen.grading.instances import ReferenceInstance
from modgen.grading.problem import Attempt, DataFit, Problem
from modgen.grading.reference_trial import ReferenceTrial
from modgen.grading.running import Example, Run, Runner
from modgen.grading.signature import Signature
from modgen.grading.submission import Reproduction, Starter, StarterSubmission, Submission
from modgen.problems.game_data import draws
from modgen.problems.game_data.answer import judge_answer, shows_an_answer
from modgen.problems.game_data.draws import Draw, Numbering, numbering_in
from modgen.problems.game_data.given import GivenGame
from modgen.problems.game_data.sources import Comparison, DataSource, LabelMapping, Subject
from modgen.programs.data import Data
from modgen.programs.names import canonical, family_of, join_name, split_name
from modgen.programs.optimal_set import InconclusiveError

_PAYOFFS, _NAMED = ("A", "B"), (None, None)
_SCREENED, _FAILURES_SCREENED = draws.ORDINARY[7:12], 2
_NO_FAULT = "the model had an optimum, and no optimal point with a wrong answer was found."


class Lookalike(NamedTuple, Generic[Subject]):
    """Another problem, with a name in the field, that students solve by mistake."""

    finding: Finding
    pose: Callable[[Subject], ReferenceInstance]


@dataclass(frozen=True, eq=False)
class GameProblem(Problem[GivenGame], Generic[Subject]):
    starter: str
    """The declarations that students get."""
    signature: Signature
    source: DataSource[Subject]
    pose: Callable[[Subject], ReferenceInstance]
    """Builds the reference LP for one game, and the conditions that a right answer meets."""
    lookalike: Lookalike[Subject] | None = None

    def prepare(self, seed: str) -> None:
        _prepare(self, seed)

    def sample(self, student_data: Data) -> ReferenceInstance:
        return _hidden(self, draws.ORDINARY[0], numbering_in(student_data))

    def contract(self, given: GivenGame | None) -> Starter:
        def sets_of_size(shape: tuple[int, int], student_data: Data) -> Data:
            return self.source.sets_of_size(shape, numbering_in(student_data))

        starter = Starter(self.starter, self.signature, self.sample, sets_of_size)
        if given is None:
            return starter
        return replace(starter, reference=given.reference, meanings=given.meanings)

    def attempt(self, given: GivenGame | None, submission: Submission) -> Attempt:
        assert isinstance(submission, StarterSubmission)
        return _GameAttempt(self, given, submission)

    def judge_answer_without_model(
        self, given: GivenGame | None, reproduction: Reproduction
    ) -> Verdict:
        if given is None:
            return shows_an_answer(self.sample(Data()), None, reproduction)
        mapping = self.source.by_true_names(given)
        return judge_answer(self.pose(mapping.subject), mapping, None, reproduction)


@cache
def _hidden(problem: GameProblem[Any], draw: Draw, numbering: Numbering) -> ReferenceInstance:
    return replace(
        problem.pose(problem.source.drawn(draw, numbering)),
        name="another game",
        is_optional=draws.is_trivial(draw),
        is_small=draw.size < draws.SEARCHED_SIZES,
    )


@cache
def _prepare(problem: GameProblem[Any], seed: str) -> None:
    for draw in draws.draws(seed, problem.source.oddities):
        _hidden(problem, draw, _NAMED).prepare()


class _GameAttempt(Attempt):
    submission: StarterSubmission

    def __init__(
        self, problem: GameProblem[Any], given: GivenGame | None, submission: StarterSubmission
    ) -> None:
        self._problem, self._source = problem, problem.source
        self._given, self.submission = given, submission
        self._numbering = numbering_in(submission.data)

    @cached_property
    def _data(self) -> Data | Verdict:
        data = self.submission.read_data()
        return data if isinstance(data, Verdict) else self._source.refusal(data) or data

    @cached_property
    def _comparison(self) -> Comparison[Any] | None:
        if self._given is None or isinstance(self._data, Verdict):
            return None
        return self._source.compare(self._data, self._given, self.submission)

    @cached_property
    def _own_mapping(self) -> LabelMapping[Any] | None:
        if isinstance(self._data, Verdict):
            return None
        return self._source.own_mapping(self._data, self._given)

    @property
    def fit(self) -> DataFit:
        if self._comparison:
            return self._comparison.fit
        return DataFit(is_recognised=isinstance(self._data, Data))

    def judge_data(self) -> Verdict:
        if isinstance(self._data, Verdict):
            return self._data
        return self._comparison.verdict if self._comparison else Verdict("pass")

    def _judge_by(self, mapping: LabelMapping[Any], reproduction: Reproduction) -> Verdict:
        instance = self._problem.pose(mapping.subject)
        return judge_answer(instance, mapping, self.submission.program, reproduction)

    def judge_answer(self, reproduction: Reproduction) -> Verdict:
        if self._given is None:
            return shows_an_answer(
                self._problem.sample(Data()), self.submission.program, reproduction
            )
        if self._comparison:
            return self._judge_by(self._comparison.mapping, reproduction)
        return self._judge_by(self._source.by_true_names(self._given), reproduction)

    def suits_own_data(self, reproduction: Reproduction) -> bool:
        mapping = self._own_mapping
        return mapping is not None and self._judge_by(mapping, reproduction).status == "pass"

    def _instance(self, draw: Draw) -> ReferenceInstance:
        return _hidden(self._problem, draw, self._numbering)

    def _failures(self, runner: Runner, some: Iterable[Draw]) -> Iterator[tuple[Draw, Failure]]:
        for draw in some:
            if failure := failure_on(runner, self._instance(draw)):
                yield draw, failure

    def _worst_failure(self, runner: Runner, some: Iterable[Draw]) -> tuple[Draw, Failure] | None:
        """Return the first failure that is more than a tolerance, or else the first of all."""
        slight = None
        for draw, failure in self._failures(runner, some):
            # On tiny payoffs, any tolerance is large.
            if not failure.is_slight and not (slight and draw in draws.SMALL_PAYOFFS):
                return draw, failure
            slight = slight or (draw, failure)
        return slight

    def _within_own_range(self, draw: Draw) -> Draw:
        """The draw, shrunk so that no number in its data, and no optimum, exceeds the student's."""
        data = self.submission.data
        tables = (data.numbers(name) for name in _PAYOFFS if name in data.params)
        largest_payoff = max(
            (abs(payoff) for table in tables for payoff in table.values()), default=0
        )
        reach = draw.reach * self._source.drawn(draw, self._numbering).scale
        if 0 < largest_payoff < reach:
            return draws.shrunk(draw, Fraction(largest_payoff) / reach)
        return draw

    def _past_constants(self) -> list[Draw]:
        largest = max(self.submission.constants(), default=0)
        if not draws.REACHES[-1] / 10 < largest < draws.REACHES[-1] ** 3:
            return []
        return draws.large_payoffs(10 * 10 ** math.ceil(math.log10(largest)))

    def _test_formulation(self, seed: str) -> Verdict:
        found = self.submission.run_test(partial(self._on_hidden_games, seed))
        if found.status != "pass":
            return found
        return self._fault_on_own_data() or found

    def _on_hidden_games(self, seed: str, runner: Runner) -> Verdict:
        every = list(draws.draws(seed, self._source.oddities))
        worst = self._worst_failure(runner, [*every, *self._past_constants()])
        if worst is None:
            message = f"On {len(every)} other games, of other sizes, signs and scales, {_NO_FAULT}"
            return verdict("pass", "formulation-holds", message)
        draw, failure = worst
        # A fault that also shows on payoffs no larger than the student's own fails the model.
        # One that needs larger payoffs may be only a constant that is too small.
        milder = self._within_own_range(draw)
        if milder == draw or failure_on(runner, self._instance(milder)):
            return self._with_lookalike_named(runner, failure.verdict())
        if small := self._worst_failure(runner, dict.fromkeys(map(self._within_own_range, every))):
            return small[1].verdict()
        return self._limited(draw, failure)

    def _with_lookalike_named(self, runner: Runner, failed: Verdict) -> Verdict:
        """Name the mistake, if the model is right for the lookalike on all the ordinary games."""
        lookalike = self._problem.lookalike
        if lookalike is None or failed.status != "fail":
            return failed
        posed = (
            lookalike.pose(self._source.drawn(draw, self._numbering)) for draw in draws.ORDINARY
        )
        if any(failure_on(runner, instance) for instance in posed):
            return failed
        found, lesson = failed.findings[0], lookalike.finding
        message, hint = f"{lesson.message}\n{found.message}", f"{lesson.hint}\n{found.hint}"
        return replace(
            failed, findings=(replace(found, code=lesson.code, message=message, hint=hint),)
        )

    def _limited(self, draw: Draw, failure: Failure) -> Verdict:
        """The verdict on a model that is right on payoffs as large as its own, and not on all."""
        constants = self.submission.constants()
        for suspects in (*([constant] for constant in constants), constants):
            relaxed = self.submission.with_constants_scaled(suspects)
            if suspects and not failure_on(relaxed, self._instance(draw)):
                break
        else:
            message = "It is right on payoffs as small as its own, and no constant explains that."
            return failure.verdict().doubted("untested", message)
        holds = f"On other games, with payoffs as large as its own, {_NO_FAULT}"
        limit = (
            f"The model's {joined(f'{number:g}' for number in suspects)} is enough for this game, "
            "but in general only for payoffs and values up to about that size. With payoffs of up "
            f"to {float(draw.reach):g}, the model goes wrong. A linear program needs no such "
            "constant."
        )
        return verdict("pass", "formulation-holds", holds).adding(finding("constant-limit", limit))

    def _fault_on_own_data(self) -> Verdict | None:
        program, mapping = self.submission.program, self._own_mapping
        if not program or not mapping:
            return None
        posed = self._problem.pose(mapping.subject)
        instance = replace(posed, name="your own data", is_small=False)
        columns, shares = {n: n for n in instance.amounts}, set(map(family_of, posed.probabilities))
        for name in program.places:
            family, key = split_name(canonical(name))
            if family in shares and (subscripts := mapping.subscripts(key)):
                columns[join_name(family, subscripts)] = name
        if not columns.keys() >= set(instance.answer):
            return None
        trial = ReferenceTrial(Run(program, columns, data_text=""), instance)
        if trial.fault is None or trial.fault.is_slight:
            return None
        return Failure(trial, trial.fault).verdict(is_secret=True)

    def examples(self, runner: Runner) -> list[Example]:
        every = map(self._within_own_range, draws.draws("", self._source.oddities))
        try:
            failed = [draw for draw, _ in islice(self._failures(runner, every), _FAILURES_SCREENED)]
            return [example(runner, self._instance(draw)) for draw in (*failed, *_SCREENED)]
        except InconclusiveError:
            return [example(runner, self._instance(draw)) for draw in _SCREENED]
