"""Search a program for an optimum that is no equilibrium, or an equilibrium that it excludes.

One MIP solve cannot be trusted with a big M, so the integer columns are enumerated and each
pattern is examined by LP. Floating point only raises suspicions; exact arithmetic confirms them.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Literal

from modgen.games.nodes import PLAYERS
from modgen.grading.binding.coefficients import total_of
from modgen.grading.findings import InconclusiveError
from modgen.problems.nash.hidden_games import HiddenGame, Profile
from modgen.programs.branching import Bounds, integer_bounds, solve_mip
from modgen.programs.glpk import Problem, step_budget
from modgen.programs.program import Column, Number, Program, Row, Terms, activity
from modgen.programs.simplex import ExactLp

FaultKind = Literal["total", "negative", "regret", "excluded", "infeasible", "unbounded"]
Maximizer = Callable[[Terms], Sequence[Number] | None]

LARGE_COEFFICIENT = 1e6
MAX_STRATEGIES_SEARCHED = 12
_MAX_NODES = 20_000
_NOTICEABLE = 1e-6


@dataclass(frozen=True)
class Fault:
    kind: FaultKind
    side: int = 0
    probabilities: Sequence[Sequence[Fraction]] = ()
    """Per side, in the model's own units."""
    deviation: tuple[int, int, Fraction] | None = None
    """A strategy in use, a better one, and the gain."""


class Trial:
    """A model's program for one game, with the columns of both sides' probabilities."""

    def __init__(self, program: Program, names: Sequence[Sequence[str]], game: HiddenGame) -> None:
        self.program, self.game, self.names = program, game, names
        places = {column.name: index for index, column in enumerate(program.columns)}
        if not all(name in places for side in names for name in side):
            raise InconclusiveError("a probability dropped out of the program")
        self.columns = [[places[name] for name in side] for side in names]
        stated = [total_of(program, side) for side in self.columns]
        self.totals = [100 if total == 100 else 1 for total in stated]
        self.normalised = stated != [None, None]
        """False for a model that, like a complementarity problem, leaves both sums free."""
        self.needed_objective = False
        self._careful = largest_coefficient(program) >= LARGE_COEFFICIENT
        self._is_searchable = sum(game.table.shape) <= MAX_STRATEGIES_SEARCHED

    @cached_property
    def _payoffs(self) -> list[list[list[Fraction]]]:
        return self.game.table.payoffs

    def fault(self) -> Fault | None:
        if self._is_searchable and (fault := self._unsound()):
            return fault
        if self.normalised and (profile := next(self.excluded(self.game.equilibria), None)):
            return self.exclusion(profile)
        return None

    def admits(self, profile: Profile, program: Program) -> bool:
        return not any(self.excluded([profile], program))

    def excluded(
        self, profiles: Sequence[Profile], program: Program | None = None
    ) -> Iterator[Profile]:
        """Those that the model's program, or this variant of it, provably rules out."""
        program = replace(program or self.program, objective={})
        checker = Problem(program)
        guide = Problem(_with_moderate_switches(program)) if self._careful else checker
        integers, steps = integer_bounds(program), step_budget(program)
        for profile in profiles:
            pins = {
                column: profile[side].get(strategy, 0) * self.totals[side]
                for side in PLAYERS
                for strategy, column in enumerate(self.columns[side])
            }
            fixed: Bounds = {column: (value, value) for column, value in pins.items()}
            if all(_allows(program.columns[column], value) for column, value in pins.items()):
                # Most models do admit it, and a rounded point that stays feasible shows so cheaply.
                _set_bounds(guide, integers | fixed)
                if point := guide.solve(presolve=False, steps=steps).values:
                    rounded: Bounds = {j: (round(point[j]), round(point[j])) for j in integers}
                    _set_bounds(checker, rounded | fixed)
                    if checker.relax(careful=self._careful) == "optimal":
                        continue
            rows = [Row("pin", {column: 1}, value, value) for column, value in pins.items()]
            if solve_mip(replace(program, rows=program.rows + rows)).status != "optimal":
                yield profile

    def exclusion(self, profile: Profile) -> Fault:
        """The fault of not admitting this equilibrium."""
        anything = replace(self.program, objective={})
        is_empty = self._is_searchable and solve_mip(anything).status == "infeasible"
        shares = [
            [Fraction(profile[side].get(s, 0) * self.totals[side]) for s in range(len(columns))]
            for side, columns in enumerate(self.columns)
        ]
        return Fault("infeasible" if is_empty else "excluded", 0, shares)

    def _unsound(self) -> Fault | None:
        fault = self._bad_point(self.program)
        if not self.program.objective or (
            not fault and Problem(self.program).relax() != "unbounded"
        ):
            return fault
        # Only optimal points count: minimising regret is a valid formulation.
        self.needed_objective = True
        best = solve_mip(self.program)
        if best.status != "optimal":
            return Fault("unbounded") if best.status == "unbounded" else None
        ends = (best.objective, None) if self.program.maximize else (None, best.objective)
        return self._bad_point(
            replace(
                self.program,
                rows=[*self.program.rows, Row("optimal", self.program.objective, *ends)],
            )
        )

    def _bad_point(self, program: Program) -> Fault | None:
        # Boxed, so that every LP below has an optimum.
        box = [
            Row("box", {j: 1}, -2 * total, 2 * total)
            for side, total in zip(self.columns, self.totals, strict=True)
            for j in side
            if self.normalised
        ]
        program = replace(program, objective={}, rows=program.rows + box)
        problem = Problem(program)

        def roughly(terms: Terms) -> Sequence[Number] | None:
            problem.set_objective(terms, maximize=True)
            status = problem.relax(careful=self._careful)
            if status == "failed":
                raise InconclusiveError("GLPK could not solve one of its LPs")
            if status == "infeasible":
                return None
            values = [0.0] * len(program.columns)
            for j in self.columns[0] + self.columns[1]:
                values[j] = problem.value(j)
            return values

        for pattern in self._patterns(program, problem):
            if self._examine(roughly) and (
                fault := self._examine(_exactly(program.bounded(pattern)))
            ):
                return fault
            problem.set_objective({}, maximize=True)
        return None

    def _patterns(self, program: Program, problem: Problem) -> Iterator[Bounds]:
        """Each feasible assignment of the integers, left fixed in `problem` while it is yielded."""
        pending, loaded = [integer_bounds(program)], integer_bounds(program)
        for _ in range(_MAX_NODES):
            if not pending:
                return
            bounds = pending.pop()
            for column, ends in bounds.items():
                if loaded[column] != ends:
                    problem.set_bounds(column, *ends)
            loaded = bounds
            if problem.relax(careful=self._careful) == "infeasible":
                continue
            free = next(
                (j for j, (low, high) in bounds.items() if low is None or low != high), None
            )
            if free is None:
                yield bounds
                continue
            (low, high), value = bounds[free], round(problem.value(free))
            for ends in ((low, value - 1), (value + 1, high), (value, value)):
                if (low is None or ends[1] is None or ends[1] >= low) and (
                    high is None or ends[0] is None or ends[0] <= high
                ):
                    pending.append(bounds | {free: ends})
        raise InconclusiveError("its integer variables can take too many values to try them all")

    def _examine(self, maximize: Maximizer) -> Fault | None:
        """Look over the convex set that one pattern leaves."""
        for side in PLAYERS:
            own, total = self.columns[side], self.totals[side]
            for sign in (1, -1):
                if (point := maximize(dict.fromkeys(own, sign))) is None:
                    return None
                found = float(sum(point[j] for j in own))
                if (
                    abs(found - total) > _NOTICEABLE * total
                    if self.normalised
                    else found < _NOTICEABLE
                ):
                    return Fault("total", side, self._shares(point))
            for j in own:
                lower = self.program.columns[j].lower
                if (
                    (lower is None or lower < 0)
                    and (point := maximize({j: -1}))
                    and point[j] < -_NOTICEABLE
                ):
                    return Fault("negative", side, self._shares(point))
        return self._regret(maximize, 0) or self._regret(maximize, 1)

    def _regret(self, maximize: Maximizer, side: int) -> Fault | None:
        table = self._payoffs[side]
        payoffs = list(zip(*table, strict=True)) if side else table
        theirs = self.columns[1 - side]
        for played, column in enumerate(self.columns[side]):
            using = maximize({column: 1})
            if using is None or using[column] <= _NOTICEABLE:
                continue
            for better in range(len(payoffs)):
                gain: Terms = {
                    t: b - a
                    for t, a, b in zip(theirs, payoffs[played], payoffs[better], strict=True)
                }
                tempted = maximize(gain) if max(gain.values()) > 0 else None
                if (
                    tempted is None
                    or activity(gain, tempted) <= _NOTICEABLE * self.totals[1 - side]
                ):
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


def _allows(column: Column, value: Number) -> bool:
    if column.integer and value % 1:
        return False
    return (column.lower is None or column.lower <= value) and (
        column.upper is None or value <= column.upper
    )


def _set_bounds(problem: Problem, bounds: Bounds) -> None:
    for column, ends in bounds.items():
        problem.set_bounds(column, *ends)


def _with_moderate_switches(program: Program) -> Program:
    """With each huge M cut down, so that floats can guess which indicators to switch on."""
    integers = set(program.integers)
    others = (a for row in program.rows for j, a in row.terms.items() if j not in integers)
    enough = 100 * max(map(abs, map(float, others)), default=1)
    rows = []
    for row in program.rows:
        terms, lower, upper = dict(row.terms), row.lower, row.upper
        for j in integers & terms.keys():
            excess = terms[j] - max(-enough, min(terms[j], enough))
            terms[j] -= excess
            lower = lower if lower is None else lower - min(excess, 0)
            upper = upper if upper is None else upper - max(excess, 0)
        rows.append(Row(row.name, terms, lower, upper))
    return replace(program, rows=rows)


def _exactly(program: Program) -> Maximizer:
    guide, judge = Problem(program), ExactLp(program)

    def maximize(terms: Terms) -> Sequence[Number] | None:
        guide.set_objective(terms, maximize=True)
        guide.relax()
        judge.set_objective(terms, maximize=True)
        return judge.solve(guide.basis()).values or None

    return maximize


def largest_coefficient(program: Program) -> float:
    return max((abs(float(a)) for row in program.rows for a in row.terms.values()), default=0.0)
