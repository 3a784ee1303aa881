"""Candidates for variants of a problem that is a linear program.

Each probability ranges over an interval in a game's right answers. Two games share no right
answer, nor one that prints alike, if their intervals are apart for some probability. Otherwise,
where there are several right answers, the ones in the keys are compared.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

import numpy as np

from modgen.core import worker
from modgen.core.deadline import NO_DEADLINE
from modgen.course.variants.manifest import Answer
from modgen.games.tree import Game, Misreading
from modgen.grading.reference import Instance
from modgen.problems.game_data.exercise import AnyProblem
from modgen.problems.game_data.results import Optimum, certified
from modgen.problems.setting.fairness import (
    LEAST_PROBABILITY,
    MARGIN,
    TOO_LONG,
    Candidate,
    is_mixed,
)
from modgen.programs.optimal_set import extents

_SECONDS, _ONE_POINT = 120, 1e-7


class _RightAnswers:
    """Those of one instance."""

    def __init__(self, instance: Instance) -> None:
        self.instance = instance

    @cached_property
    def intervals(self) -> np.ndarray:
        """A row for each probability. Where the solver cannot tell, it may be anything."""
        program = self.instance.program
        columns = [program.places[name] for name in self.instance.probabilities]
        found = worker.run(extents, program, columns, limits=worker.Limits(_SECONDS))
        return np.array(found or [(0.0, 1.0)] * len(columns))

    @property
    def is_one(self) -> bool:
        return bool(np.ptp(self.intervals, axis=1).max() < _ONE_POINT)

    @cached_property
    def key(self) -> Optimum:
        return certified(self.instance, None, NO_DEADLINE)

    @cached_property
    def _shares(self) -> np.ndarray:
        return np.array([float(self.key.answer[name]) for name in self.instance.probabilities])

    def _accepts(self, other: "_RightAnswers") -> bool:
        """Whether the probabilities in the other's key are all but right here."""
        least, most = self.intervals.T
        if np.maximum(least - other._shares, other._shares - most).max() >= float(MARGIN):
            return False
        point = {**other.key.answer, **{n: self.key.answer[n] for n in self.instance.amounts}}
        conditions = self.instance.conditions(self.key.value, point)
        return all(condition.miss(point) < MARGIN for condition in conditions)

    def is_near_any(self, others: Sequence["_RightAnswers"]) -> bool:
        if not others:
            return False
        own, theirs = self.intervals, np.array([one.intervals for one in others])
        gaps = np.maximum(theirs[..., 0] - own[:, 1], own[:, 0] - theirs[..., 1]).max(axis=1)
        return any(
            (self.is_one and other.is_one) or self._accepts(other) or other._accepts(self)
            for other in (others[k] for k in np.flatnonzero(gaps < float(MARGIN)).tolist())
        )


class LinearCandidate(Candidate):
    def __init__(
        self, problem: AnyProblem, target: str, game: Game, own: "LinearCandidate | None" = None
    ) -> None:
        """`own` is the assignment's game, whose lesson this one has to teach too."""
        self._problem, self._target, self._game, self._own = problem, target, game, own
        self._subject = problem.subject(game, target)
        self._instance = problem.pose(self._subject)
        self.answers = _RightAnswers(self._instance)
        self.starter = self._subject.blank_data()

    @cached_property
    def denominator(self) -> int:
        return int(self._subject.denominator)

    @property
    def is_unique(self) -> bool:
        return self.answers.is_one

    @property
    def answer(self) -> Answer:
        return tuple(self.answers.key.answer.values())

    @property
    def support(self) -> tuple[bool, ...]:
        return tuple(bool(self.answers.key.answer[name]) for name in self._instance.probabilities)

    @cached_property
    def lesson(self) -> str:
        return str(self._problem.result(self._game, self._subject, self.answers.key).lesson)

    def flaw(self) -> str:
        if not self.is_typable:
            return TOO_LONG
        shares = [self.answers.key.answer[name] for name in self._instance.probabilities]
        if self._own and self._own.lesson and self.lesson != self._own.lesson:
            return f"lose the point of [game], in which {self._own.lesson}"
        # Among many distributions, a pure one could be guessed. A whole plan could not.
        is_pure = sum(shares) == 1 and self.answers.intervals.max() > 1 - LEAST_PROBABILITY
        if is_pure or not is_mixed(shares):
            return "have an answer that hardly mixes, which is easy to guess"
        return ""

    @cached_property
    def _misread(self) -> list[tuple[Misreading, Instance]]:
        """Those that change the program."""
        subjects = self._problem.inputs.misread(self._game, self._target)
        posed = ((misreading, self._problem.pose(subject)) for misreading, subject in subjects)
        return [pair for pair in posed if pair[1].program != self._instance.program]

    @cached_property
    def traps(self) -> set[Misreading]:
        return {misreading for misreading, _ in self._misread}

    def unnoticed(self, excused: Collection[Misreading] = ()) -> Iterator[Misreading]:
        for misreading, instance in self._misread:
            if misreading not in excused and self.answers.is_near_any([_RightAnswers(instance)]):
                yield misreading


class Optima:
    """The `Answers` of such a problem."""

    def __init__(self) -> None:
        self._given: list[_RightAnswers] = []

    def add(self, candidate: LinearCandidate) -> None:
        self._given.append(candidate.answers)

    def has_near(self, candidate: LinearCandidate) -> bool:
        return candidate.answers.is_near_any(self._given)
