"""Try a program on one game: has it an optimum that is no equilibrium, or does it exclude one?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Literal

from modgen.formats.text import shorten
from modgen.games.nodes import PLAYERS
from modgen.grading.findings import Finding
from modgen.grading.policy import MOST_STRATEGIES_SEARCHED, NOTICEABLE
from modgen.languages.mathprog.binding.coefficients import total_of
from modgen.languages.mathprog.binding.fixed import is_declared_refusal, is_undefined, stops_on
from modgen.languages.mathprog.binding.layout import Layout
from modgen.mathprog.data import Data
from modgen.mathprog.translation import TranslationError
from modgen.problems.nash.hidden_games import HiddenGame, Profile
from modgen.programs.branching import solve_mip
from modgen.programs.glpk import GlpkProblem
from modgen.programs.optimal_set import (
    Feasibility,
    InconclusiveError,
    Maximizer,
    at_optimum,
    search_points,
)
from modgen.programs.program import Number, Program, Row, Terms, activity


@dataclass(frozen=True)
class Fault:
    kind: Literal["total", "negative", "regret", "excluded", "infeasible", "unbounded"]
    side: int = 0
    probabilities: Sequence[Sequence[Fraction]] = ()
    """Per side, in the model's own units."""
    deviation: tuple[int, int, Fraction] | None = None
    """A strategy in use, a better one, and the gain."""

    @property
    def is_exclusion(self) -> bool:
        return self.kind in ("excluded", "infeasible")


class UndefinedError(InconclusiveError):
    """One of the model's formulas has no value for a game."""

    def __init__(self, found: Finding) -> None:
        super().__init__(found.hint)
        self.found = found


def _refusal(game: HiddenGame, data: Data, error: TranslationError) -> InconclusiveError:
    if is_undefined(error):
        return UndefinedError(stops_on(game.name, error, data.text()))
    return InconclusiveError(f"it refused {game.name}: {shorten(error.message)}")


def _implied_total(program: Program, columns: Sequence[int]) -> int | None:
    """1 or 100, if several constraints together hold the sum of these columns to that."""
    problem, ends = GlpkProblem(program), set()
    for is_greatest in (False, True):
        problem.set_objective(dict.fromkeys(columns, 1), maximize=is_greatest)
        if problem.relax() != "optimal":
            return None
        ends.add(round(sum(map(problem.value, columns)), 9))
    return next((total for total in (1, 100) if ends == {total}), None)


class Trial:
    """A model's program for one game. `names` are the columns of both sides' probabilities."""

    def __init__(
        self, program: Program, names: Sequence[Sequence[str]], game: HiddenGame, data: Data
    ) -> None:
        self.program, self.game, self.names, self.data = program, game, names, data
        places = program.places
        if not all(name in places for side in names for name in side):
            raise InconclusiveError("a probability dropped out of the program")
        self.columns = [[places[name] for name in side] for side in names]
        stated = [total_of(program, side) or _implied_total(program, side) for side in self.columns]
        self.totals = [100 if total == 100 else 1 for total in stated]
        self.normalised = stated != [None, None]
        """False for a model that, like a complementarity problem, leaves both sums free."""
        sums = [
            Row("", dict.fromkeys(own, 1), t, t)
            for own, t in zip(self.columns, self.totals, strict=True)
        ]
        equations = [replace(row, name="") for row in program.rows if row.lower == row.upper != 0]
        self._is_held = [row in equations for row in sums]
        """Whether an equation fixes a side's sum, which saves looking for another."""
        self.needed_objective = False
        self._is_searchable = sum(game.table.shape) <= MOST_STRATEGIES_SEARCHED

    @classmethod
    def of(cls, layout: Layout, game: HiddenGame, data: Data | None = None) -> "Trial":
        """`data` holds the game already."""
        game = game.padded(layout.shape)
        data = data or layout.holding(game.table)
        try:
            return cls(layout.model.program(data), layout.columns, game, data)
        except TranslationError as error:
            raise _refusal(game, data, error) from None

    @classmethod
    def if_accepted(cls, layout: Layout, game: HiddenGame) -> "Trial | None":
        """None if the model itself sees that a constant in its data is too small for the game."""
        game = game.padded(layout.shape)
        data = layout.holding(game.table)
        try:
            return cls(layout.model.program(data, lenient=True), layout.columns, game, data)
        except TranslationError as error:
            if is_declared_refusal(error):
                return None
            raise _refusal(game, data, error) from None

    @cached_property
    def fault(self) -> Fault | None:
        if self._is_searchable and self.wrong_optimum:
            return self.wrong_optimum
        if not self.normalised or not self.game.equilibria:
            return None
        profile = self.excluded()
        return self.exclusion(profile) if profile else None

    def pins(self, profile: Profile) -> dict[int, Fraction]:
        return {
            column: profile[side].get(strategy, Fraction(0)) * self.totals[side]
            for side in PLAYERS
            for strategy, column in enumerate(self.columns[side])
        }

    def excluded(self, variant: Program | None = None) -> Profile | None:
        """An equilibrium that the model's program, or a variant of it, provably rules out."""
        feasibility = Feasibility(variant or self.program)
        ruled_out = (one for one in self.game.equilibria if not feasibility.allows(self.pins(one)))
        return next(ruled_out, None)

    def exclusion(self, profile: Profile) -> Fault:
        """The fault of not admitting this equilibrium."""
        anything, pins = replace(self.program, objective={}), self.pins(profile)
        is_empty = self._is_searchable and solve_mip(anything).status == "infeasible"
        shares = [[pins[j] for j in side] for side in self.columns]
        return Fault("infeasible" if is_empty else "excluded", 0, shares)

    @cached_property
    def wrong_optimum(self) -> Fault | None:
        fault = self._wrong_point(self.program)
        if not self.program.objective:
            return fault
        if not fault and GlpkProblem(self.program).relax() != "unbounded":
            return None
        # Only optimal points count: minimising regret is a valid formulation.
        self.needed_objective = True
        best = solve_mip(self.program)
        if best.status != "optimal":
            return Fault("unbounded") if best.status == "unbounded" else None
        return self._wrong_point(at_optimum(self.program, best.objective))

    def _wrong_point(self, program: Program) -> Fault | None:
        rows = list(program.rows)
        if self.normalised:  # boxed, so that every LP has an optimum
            for side, total in zip(self.columns, self.totals, strict=True):
                rows += [Row("box", {j: 1}, -2 * total, 2 * total) for j in side]
        watched = self.columns[0] + self.columns[1]
        return search_points(replace(program, rows=rows), watched, self._examine)

    def _examine(self, maximize: Maximizer) -> Fault | None:
        """Look over the convex set that one pattern of the indicators leaves."""
        for side in PLAYERS:
            own = self.columns[side]
            if not self._is_held[side] and (fault := self._wrong_total(maximize, side)):
                return fault
            for j in own:
                lower = self.program.columns[j].lower
                point = maximize({j: -1}) if lower is None or lower < 0 else None
                if point and point[j] < -NOTICEABLE:
                    return Fault("negative", side, self._shares(point))
        return self._regret(maximize, 0) or self._regret(maximize, 1)

    def _wrong_total(self, maximize: Maximizer, side: int) -> Fault | None:
        own, total = self.columns[side], self.totals[side]
        for sign in (1, -1):
            point = maximize(dict.fromkeys(own, sign))
            if point is None:
                return None
            found = float(sum(point[j] for j in own))
            if found < NOTICEABLE or (self.normalised and abs(found - total) > NOTICEABLE * total):
                return Fault("total", side, self._shares(point))
        return None

    def _regret(self, maximize: Maximizer, side: int) -> Fault | None:
        theirs = self.columns[1 - side]
        for played, column in enumerate(self.columns[side]):
            using = maximize({column: 1})
            if using is None or using[column] <= NOTICEABLE:
                continue
            for better, gains in self.game.temptations[side][played].items():
                gain: Terms = dict(zip(theirs, gains, strict=True))
                tempted = maximize(gain)
                if not tempted or activity(gain, tempted) <= NOTICEABLE * self.totals[1 - side]:
                    continue
                # The set is convex, so a point near `tempted` plays the strategy and regrets it.
                point, share = tempted, Fraction(1, 2)
                while point[column] <= 0 or activity(gain, point) <= 0:
                    point = [a + share * (b - a) for a, b in zip(tempted, using, strict=True)]
                    share /= 2
                amount = Fraction(activity(gain, point)) / Fraction(sum(point[t] for t in theirs))
                return Fault("regret", side, self._shares(point), (played, better, amount))
        return None

    def _shares(self, point: Sequence[Number]) -> list[list[Fraction]]:
        return [[Fraction(point[j]) for j in side] for side in self.columns]
