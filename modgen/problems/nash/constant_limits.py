"""Warnings about constants that suit only some games. None of them changes a verdict."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Literal

from modgen.games.nodes import PLAYERS
from modgen.grading.findings import Finding, finding
from modgen.grading.running import Runner
from modgen.problems.nash.computed_limits import scale_past_constants
from modgen.problems.nash.extreme_games import peak_game, scaled
from modgen.problems.nash.trial import NashTrial
from modgen.programs.names import family_of
from modgen.programs.optimal_set import HUGE_COEFFICIENT, InconclusiveError, largest_coefficient
from modgen.programs.program import Program

Direction = Literal["low", "high", "apart"]
"""The ways in which payoffs can be large."""

_DIRECTIONS: tuple[Direction, ...] = ("low", "high", "apart")
_FAINT = Fraction(1, 1024)
_ADVICE = "Leave utilities and regrets unbounded, or compute their bounds from the data."


def _without(program: Program, families: Collection[str]) -> Program:
    columns = [
        replace(column, lower=column.lower and None, upper=column.upper and None)
        if family_of(column.name) in families
        else column
        for column in program.columns
    ]
    rows = [row for row in program.rows if family_of(row.name) not in families]
    return replace(program, columns=columns, rows=rows)


def _changes(first: NashTrial, second: NashTrial, side: int) -> dict[str, float]:
    """The constraints that hold a side's payoffs, with the most that a coefficient differs by."""
    found: dict[str, float] = {}
    rows = {row.name: row.terms for row in second.program.rows}
    for row in first.program.rows:
        for j, k in zip(first.columns[1 - side], second.columns[1 - side], strict=True):
            if change := abs(float(row.terms.get(j, 0) - rows.get(row.name, {}).get(k, 0))):
                found[family_of(row.name)] = max(change, found.get(family_of(row.name), 0))
    return found


class ConstantLimits:
    """A constant is named once it rules out an equilibrium of some game of 2 x 3."""

    def __init__(self, runner: Runner, *, leans_on_objective: bool) -> None:
        self._runner, self._leans_on_objective = runner, leans_on_objective
        self._trials: dict[tuple[Direction, Fraction], NashTrial | None] = {}
        self._faint = self._trial("apart", _FAINT)
        self._scale = Fraction(scale_past_constants(self._faint.program) if self._faint else 1)

    def _trial(self, direction: Direction, size: Fraction) -> NashTrial | None:
        if (direction, size) not in self._trials:
            peak = {"low": -size, "high": size, "apart": Fraction(0)}[direction]
            gap = size if direction == "apart" else _FAINT
            try:
                trial = NashTrial.if_accepted(self._runner, peak_game(peak, gap))
            except InconclusiveError:
                trial = None
            self._trials[direction, size] = trial
        return self._trials[direction, size]

    def _bites(self, direction: Direction, size: Fraction, lifted: Collection[str] = ()) -> bool:
        trial = self._trial(direction, size)
        return bool(trial and trial.excluded(_without(trial.program, lifted)))

    def _starts_at(self, direction: Direction, size: float, lifted: Collection[str] = ()) -> bool:
        below, above = (Fraction(f"{size * share:.6g}") for share in (0.98, 1.02))
        return self._bites(direction, above, lifted) and not self._bites(direction, below, lifted)

    @staticmethod
    def _limits(trial: NashTrial, with_payoffs: Collection[str]) -> set[tuple[str, float, bool]]:
        """Each family's bounds and big Ms, with True for the latter."""
        program, shares = trial.program, {*trial.columns[0], *trial.columns[1]}
        integers = set(program.integers)
        found = {
            (family_of(column.name), abs(float(end)), False)
            for j, column in enumerate(program.columns)
            for end in (column.lower, column.upper)
            if end and j not in shares | integers
        }
        for row in program.rows:
            family = family_of(row.name)
            # No size of payoff can break a row on probabilities and indicators alone.
            if family in with_payoffs or row.terms.keys() - shares - integers:
                switches = {abs(float(a)) for j, a in row.terms.items() if j in integers}
                ends = {abs(float(end)) for end in (row.lower, row.upper) if end}
                found |= {(family, number, number in switches) for number in switches | ends}
        return found

    def warnings(self) -> Iterator[Finding]:
        wide = self._trial("apart", self._scale)
        if not self._faint or not wide:
            return
        with_payoffs = {name for side in PLAYERS for name in _changes(self._faint, wide, side)}
        constants = self._limits(self._faint, with_payoffs) & self._limits(wide, with_payoffs)
        biting = [direction for direction in _DIRECTIONS if self._bites(direction, self._scale)]
        families = {family for family, _, _ in constants}
        # A penalty's big M rules nothing out, but is as surely too small for payoffs that grow.
        is_outgrown = self._leans_on_objective and largest_coefficient(wide.program) >= self._scale
        big_ms = {
            (number, family)
            for family, number, is_switch in constants
            if is_switch
            and (is_outgrown or (biting and self._bites("apart", self._scale, families - {family})))
        }
        found = [_big_m_warning(min(big_ms)[0])] if big_ms else []
        bounds = defaultdict(list)
        for family, number, _ in sorted(constants):
            if (number, family) not in big_ms:
                bounds[family].append(number)
        for family, numbers in bounds.items():
            # A big M's row may be all that ties a utility to the payoffs, so it stays.
            lifted = families - {family} - {name for _, name in big_ms}
            found += self._bound_warnings(family, numbers, biting, lifted)
        yield from found or self._shift_warning(biting)

    def _bound_warnings(
        self, name: str, numbers: list[float], directions: list[Direction], lifted: Collection[str]
    ) -> Iterator[Finding]:
        starts = {
            direction: -number if direction == "low" else number
            for direction in directions
            for number in numbers
            if self._starts_at(direction, number, lifted)
        }
        if starts:
            named = list(dict.fromkeys(f"{n:g}" for d, n in starts.items() if d != "apart"))
            named = named or [f"{starts['apart']:g}"]
            constants = f"{'constants' if len(named) > 1 else 'constant'} {' and '.join(named)}"
            yield finding(
                "constant-bound",
                f"{name} is limited by the {constants}. That is enough for this game, but in "
                f"general only for payoffs {_allowed(starts)}. {_ADVICE}",
            )

    def _shift_warning(self, biting: list[Direction]) -> Iterator[Finding]:
        """Warn of a limit that is no bound, as when a number is added to keep utilities
        positive.
        """
        if not biting or not self._faint:
            return
        rows = self._faint.program.rows
        numbers = {abs(round(float(a), 2)) for row in rows for a in row.terms.values()} - {0}
        starts = {
            direction: -number if direction == "low" else number
            for direction in biting
            for number in sorted(numbers, reverse=True)[:3]
            if self._starts_at(direction, number)
        }
        allowed = _allowed(starts) if starts else f"well within {self._scale} of 0"
        yield finding(
            "constant-bound",
            "A constant in the model is enough for this game, but in general only for payoffs "
            f"{allowed}. {_ADVICE}",
        )


def _allowed(starts: dict[Direction, float]) -> str:
    if "low" in starts and "high" in starts:
        return f"between {starts['low']:g} and {starts['high']:g}"
    if "low" in starts:
        return f"of at least {starts['low']:g}"
    if "high" in starts:
        return f"of at most {starts['high']:g}"
    return f"that are at most {starts['apart']:g} apart"


def _big_m_warning(m: float) -> Finding:
    return finding(
        "constant-big-m",
        f"The big M is the constant {m:g}. In general it suits only games in which a player's best "
        f"and worst payoffs are at most {m:g} apart, on the scale of the constraints. Computed "
        "from the data, it would suit all.",
    )


def _big_m(program: Program) -> float:
    integers = set(program.integers)
    switches = (a for row in program.rows for j, a in row.terms.items() if j in integers)
    return max(map(abs, map(float, switches)), default=0.0)


def big_m_warnings(runner: Runner, trial: NashTrial) -> Iterator[Finding]:
    """Warn of a big M that is huge or is enough only by luck, in a model that is right on its own
    game.
    """
    m, table = _big_m(trial.program), trial.game.table
    if m >= HUGE_COEFFICIENT:
        yield finding(
            "huge-big-m",
            f"A big M of {m:g} is right on paper, but solvers count 0.00001 as a whole number, so "
            "they can print a point that is no equilibrium. The best payoff minus the worst is "
            "enough.",
        )
    elif 1 < m < min(table.spread(0), table.spread(1)):
        halved = NashTrial.if_accepted(runner, scaled(trial.game, Fraction(1, 2)))
        # Payoffs that the model scales down need a smaller M than their spread.
        if (
            halved
            and _big_m(halved.program) == m
            and all(
                max(_changes(trial, halved, side).values(), default=0) > table.spread(side) / 10
                for side in PLAYERS
            )
        ):
            yield finding(
                "lucky-big-m",
                f"A big M of {m:g} is enough for this game only by luck: it is below the best "
                "payoff minus the worst. Compute it from the data.",
            )
