"""Candidates for variants of the Nash problem, and when their answers are too close."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from functools import cached_property

import numpy as np

from modgen.equilibria.algorithms.extreme import QUICK_STRATEGIES, extreme_equilibria
from modgen.equilibria.analysis.plain import plain_equilibrium
from modgen.equilibria.result import certify_mixes
from modgen.games.misreadings import MisreadTable, misreadings
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import Mix, NormalForm
from modgen.games.strategies import Plan, plan_of_mix
from modgen.games.tree import Game, Misreading
from modgen.problems.setting.fairness import (
    LEAST_PROBABILITY,
    MARGIN,
    TOO_LONG,
    Answer,
    Candidate,
    Standard,
    is_mixed,
)

_NOTICEABLE = 1e-7
"""A regret, as a share of the payoffs' spread."""
NOT_MIXED = "have an equilibrium in which a player hardly mixes, which is easy to guess"
Profile = Sequence[Mix]


def mixes_of_answer(table: NormalForm, answer: Answer) -> list[Mix]:
    sides = answer[: table.shape[0]], answer[table.shape[0] :]
    return [{s: share for s, share in enumerate(side) if share} for side in sides]


def _answer(table: NormalForm, profile: Profile) -> Answer:
    return tuple(
        mix.get(s, Fraction(0))
        for mix, size in zip(profile, table.shape, strict=True)
        for s in range(size)
    )


def _differ(first: Answer, second: Answer) -> bool:
    return any(not -MARGIN < a - b < MARGIN for a, b in zip(first, second, strict=True))


class NashCandidate(Candidate):
    def __init__(self, game: Game, answer: Answer = ()) -> None:
        self.game, self.table, self._given = game, game.normal_form(), answer

    @cached_property
    def denominator(self) -> int:
        return self.table.denominator()

    @cached_property
    def _all(self) -> Sequence[Profile]:
        """The extreme equilibria, if they are quick to list."""
        is_small = sum(self.table.shape) <= QUICK_STRATEGIES
        return extreme_equilibria(self.table).profiles if is_small else []

    @property
    def extreme_answers(self) -> list[Answer]:
        return [_answer(self.table, profile) for profile in self._all]

    @property
    def is_unique(self) -> bool:
        return len(self._all) == 1

    @cached_property
    def profile(self) -> Profile:
        """The equilibrium for the key."""
        if self._given:
            return mixes_of_answer(self.table, self._given)
        profile = self._all[0] if self.is_unique else plain_equilibrium(self.game, self.table)
        certify_mixes(self.table, self.table, profile, "the search for a variant")
        return profile

    @property
    def answer(self) -> Answer:
        return _answer(self.table, self.profile)

    @cached_property
    def played(self) -> list[Plan]:
        """Each sequence's probability; 0 for a choice in a situation that never comes up."""
        game, form = self.game, self.game.sequence_form
        plans = [
            plan_of_mix(form.moves[p], game.pure_strategies(p), mix)
            for p, mix in enumerate(self.profile)
        ]
        ends = [pair for pair in form.entries if plans[0][pair[0]] and plans[1][pair[1]]]
        for player in PLAYERS:
            reached = {pair[player] for pair in ends}
            for move in reversed(form.moves[player]):
                if reached.intersection(move.sequences):
                    reached.add(move.parent)
            plans[player] = [
                share if s in reached else Fraction(0) for s, share in enumerate(plans[player])
            ]
        return plans

    @property
    def support(self) -> tuple[bool, ...]:
        return tuple(bool(share) for plan in self.played for share in plan)

    def flaw(self) -> str:
        if not self.is_typable:
            return TOO_LONG
        if self.table.has_pure_equilibrium():
            return NOT_MIXED
        if self.is_unique:
            mixes = all(max(mix.values()) <= 1 - LEAST_PROBABILITY for mix in self.profile)
        else:
            mixes = all(map(is_mixed, self.played))
        return "" if mixes else NOT_MIXED

    def _misread(self) -> Iterator[MisreadTable]:
        """Yield the misreadings of the game that change its table."""
        return (
            misread for misread in misreadings(self.game) if not misread.table.pays_as(self.table)
        )

    @cached_property
    def traps(self) -> set[Misreading]:
        return {misread.misreading for misread in self._misread()}

    def unnoticed(self, excused: Collection[Misreading] = ()) -> Iterator[Misreading]:
        for wrong in (misread for misread in self._misread() if misread.misreading not in excused):
            if not wrong.table.regret(self.profile):
                yield wrong.misreading
            elif self.is_unique:
                others = extreme_equilibria(wrong.table).profiles
                if not all(_differ(self.answer, _answer(wrong.table, other)) for other in others):
                    yield wrong.misreading


class Equilibria:
    """The `Answers` of the Nash problem."""

    def __init__(self, standard: Standard) -> None:
        self._unique = standard.unique
        self._exact: list[Answer] = []
        self._arrays: list[np.ndarray] = []

    def _signature(self, candidate: NashCandidate) -> Answer:
        return candidate.answer if self._unique else (*candidate.played[0], *candidate.played[1])

    def _floats(self, candidate: NashCandidate) -> list[np.ndarray]:
        """The signature; and where other equilibria may exist, the answer and both tables."""
        arrays = [np.array(self._signature(candidate), float)]
        if not self._unique:
            table = candidate.table
            arrays += np.split(np.array(candidate.answer, float), [table.shape[0]])
            arrays += [
                payoffs.astype(float) / float(np.ptp(payoffs) or 1) for payoffs in table.numerators
            ]
        return arrays

    def add(self, candidate: NashCandidate) -> None:
        count, new = len(self._exact), self._floats(candidate)
        if not count or count == len(self._arrays[0]):
            old = self._arrays or [addition[None] for addition in new]
            self._arrays = [np.concatenate([array, array]) for array in old]
        for array, addition in zip(self._arrays, new, strict=True):
            array[count] = addition
        self._exact.append(self._signature(candidate))

    def has_near(self, candidate: NashCandidate) -> bool:
        if not self._exact:
            return False
        signatures, *theirs = (array[: len(self._exact)] for array in self._arrays)
        signature, *arrays = self._floats(candidate)
        near = np.flatnonzero(np.abs(signatures - signature).max(axis=1) < float(MARGIN) * 1.001)
        if any(not _differ(self._signature(candidate), self._exact[k]) for k in near):
            return True
        return not self._unique and (_fits(arrays[:2], theirs[2:]) or _fits(theirs[:2], arrays[2:]))


def _fits(mixes: Sequence[np.ndarray], tables: Sequence[np.ndarray]) -> bool:
    """Whether any answer is all but an equilibrium of any game. One of the two is a stack."""
    first = np.einsum("...ij,...j->...i", tables[0], mixes[1])
    second = np.einsum("...ij,...i->...j", tables[1], mixes[0])
    regret = sum(
        earned.max(axis=-1) - (earned * mix).sum(axis=-1)
        for earned, mix in zip((first, second), mixes, strict=True)
    )
    return bool(np.any(regret < _NOTICEABLE))
