"""Candidates for variants of a problem that is a linear program.

Each probability ranges over an interval in a game's right answers. Two games share no right
answer, nor one that prints alike, if their intervals are apart for some probability. Otherwise,
where there are several right answers, the ones in the keys are compared.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property

import numpy as np

from modgen.core import worker
from modgen.core.deadline import NO_DEADLINE
from modgen.games.tree import Misreading
from modgen.grading.instances import Condition, ReferenceInstance
from modgen.problems.game_data.results import Optimum, Result, certified
from modgen.problems.game_data.sources import Subject
from modgen.problems.setting.fairness import (
    LEAST_PROBABILITY,
    MARGIN,
    TOO_LONG,
    Answer,
    Candidate,
    is_mixed,
)
from modgen.programs.optimal_set import extents

_SECONDS, _ONE_POINT = 120, 1e-7


class _RightAnswers:
    """The set of right answers to one instance, to compare with those of other variants."""

    def __init__(self, instance: ReferenceInstance) -> None:
        self.instance = instance
        self._broken: list[Condition] = []
        """These told earlier answers apart, and are likely to tell the next one."""

    @cached_property
    def intervals(self) -> np.ndarray:
        """A row for each probability. Where the solver cannot tell, it may be anything."""
        program = self.instance.reference
        columns = [program.places[name] for name in self.instance.probabilities]
        found = worker.run(extents, program, columns, limits=worker.Limits(_SECONDS, is_brief=True))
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
        if any(condition.miss(point) >= MARGIN for condition in self._broken):
            return False
        conditions = self.instance.conditions(self.key.value, point)
        broken = next(
            (condition for condition in conditions if condition.miss(point) >= MARGIN), None
        )
        self._broken += [broken] if broken else []
        return broken is None

    def is_near_any(self, others: Sequence["_RightAnswers"]) -> bool:
        if not others:
            return False
        least, most = self.intervals.T
        theirs = np.array([other.intervals for other in others])
        gaps = np.maximum(theirs[..., 0] - most, least - theirs[..., 1]).max(axis=1)
        return any(
            (self.is_one and other.is_one) or self._accepts(other) or other._accepts(self)
            for other in (others[k] for k in np.flatnonzero(gaps < float(MARGIN)).tolist())
        )


class LinearCandidate(Candidate):
    def __init__(
        self,
        subject: Subject,
        pose: Callable[[Subject], ReferenceInstance],
        misread: Iterable[tuple[Misreading, Subject]],
        explain: Callable[[Optimum], Result],
        original: Candidate | None,
    ) -> None:
        """`original` is the assignment's own game, whose lesson this variant has to teach too."""
        self._subject, self._instance, self._explain = subject, pose(subject), explain
        self._posed = ((misreading, pose(other)) for misreading, other in misread)
        self._lesson_wanted = original.lesson if isinstance(original, LinearCandidate) else ""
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
        return self._explain(self.answers.key).lesson

    def flaw(self) -> str:
        if not self.is_typable:
            return TOO_LONG
        shares = [self.answers.key.answer[name] for name in self._instance.probabilities]
        if self._lesson_wanted and self.lesson != self._lesson_wanted:
            return f"lose the point of [game], in which {self._lesson_wanted}"
        # Among many distributions, a pure one could be guessed. A whole plan could not.
        is_pure = sum(shares) == 1 and self.answers.intervals.max() > 1 - LEAST_PROBABILITY
        if is_pure or not is_mixed(shares):
            return "have an answer that hardly mixes, which is easy to guess"
        return ""

    @cached_property
    def _misread(self) -> list[tuple[Misreading, ReferenceInstance]]:
        """List the misreadings that change the reference program, each with its instance."""
        return [pair for pair in self._posed if pair[1].reference != self._instance.reference]

    @cached_property
    def traps(self) -> set[Misreading]:
        return {misreading for misreading, _ in self._misread}

    def unnoticed(self, excused: Collection[Misreading] = ()) -> Iterator[Misreading]:
        for misreading, instance in self._misread:
            if misreading not in excused and self.answers.is_near_any([_RightAnswers(instance)]):
                yield misreading


class DealtOptima:
    """The `Answers` of such a problem."""

    def __init__(self) -> None:
        self._given: list[_RightAnswers] = []

    def add(self, candidate: LinearCandidate) -> None:
        self._given.append(candidate.answers)

    def has_near(self, candidate: LinearCandidate) -> bool:
        return candidate.answers.is_near_any(self._given)
