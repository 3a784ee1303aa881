"""Big Ms and bounds: which are constants, and whether those computed from the data always hold.

A constant suits only some games, which earns a warning. A formula claims to suit all, so it is
tried on games with large and lopsided payoffs, with the constants set aside.
"""

import math
from collections.abc import Collection, Iterator
from dataclasses import replace
from fractions import Fraction

from modgen.games.nodes import PLAYERS
from modgen.grading.binding.layout import Layout
from modgen.grading.findings import Finding, Verdict, finding
from modgen.mathprog.names import family_of
from modgen.mathprog.translation import TranslationError
from modgen.problems.nash.failures import LARGEST_REGRET, judge_fault
from modgen.problems.nash.hidden_games import HiddenGame, Profile, extreme_game, extreme_games
from modgen.problems.nash.trial import Trial
from modgen.programs.optimal_set import HUGE_COEFFICIENT, InconclusiveError, largest_coefficient
from modgen.programs.program import Program

Limit = tuple[str, str]
"""Either "row" and a constraint's name, or "lower" or "upper" and a variable's."""

_SMALLEST_SCALE, _LARGEST_SCALE = 100, 10**9


def _limits(program: Program, probabilities: Collection[str]) -> dict[Limit, tuple[float, ...]]:
    """Whatever may limit a utility or a regret, with the numbers that do the limiting."""
    limits: dict[Limit, tuple[float, ...]] = {}
    for column in program.columns:
        if not column.integer and column.name not in probabilities:
            for end, bound in (("lower", column.lower), ("upper", column.upper)):
                if bound is not None:
                    limits[end, column.name] = (float(bound),)
    for row in program.rows:
        columns = [(program.columns[j], float(a)) for j, a in row.terms.items()]
        switches = [a for column, a in columns if column.integer]
        shares = sum(column.name in probabilities for column, _ in columns)
        bounds = [float(bound) for bound in (row.lower, row.upper) if bound is not None]
        if switches and bounds:
            limits["row", row.name] = tuple(switches)
        elif columns and shares in (0, len(columns)) and row.lower != row.upper:
            limits["row", row.name] = tuple(bounds)
    return limits


def _without(program: Program, limits: Collection[Limit]) -> Program:
    columns = [
        replace(
            column,
            lower=None if ("lower", column.name) in limits else column.lower,
            upper=None if ("upper", column.name) in limits else column.upper,
        )
        for column in program.columns
    ]
    rows = [row for row in program.rows if ("row", row.name) not in limits]
    return replace(program, columns=columns, rows=rows)


def _switched(program: Program) -> set[Limit]:
    """The rows that an indicator turns on and off."""
    integers = set(program.integers)
    return {("row", row.name) for row in program.rows if integers & row.terms.keys()}


class PayoffLimits:
    """Of a model that has been resized to 2 x 3."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._probabilities = {*layout.columns[0], *layout.columns[1]}
        self._payoff_families = {
            family_of(row) for side in layout.slices for one in side for row in one.rows
        }
        self._has_constant_shift = False
        faint = self._trial(extreme_game(0, 1))
        self._scale = _scale_past_constants(faint.program) if faint else _SMALLEST_SCALE
        ranges = ((0, self._scale), (0, 2 * self._scale), (-self._scale, self._scale))
        large = self._large = list(filter(None, (self._trial(extreme_game(*r)) for r in ranges)))
        programs = [trial.program for trial in (*large, faint) if trial]
        seen = [_limits(program, self._probabilities) for program in programs]
        self._computed = {
            limit for one in seen for limit in one if any(o.get(limit) != one[limit] for o in seen)
        }
        self._rescales = self._shifts = False
        if len(large) > 1:
            self._compare_payoffs(large[0], large[1])
        self.constants: dict[Limit, tuple[float, ...]] = {}
        # A model that divides by its own range has its constants in a unit that suits any game.
        if programs and not self._rescales:
            links = self._links(programs[0])
            self.constants = {
                limit: numbers
                for limit, numbers in seen[0].items()
                if any(numbers) and limit not in self._computed and limit not in links
            }

    def _trial(self, game: HiddenGame) -> Trial | None:
        """None if the model itself sees that a constant in its data is too small for the game."""
        layout, game = self._layout, game.padded(self._layout.shape)
        data = layout.holding(game.table)
        try:
            program = layout.model.program(data, lenient=True)
        except TranslationError as error:
            if " not " in error.message:
                return None
            raise InconclusiveError(f"it refused {game.name}: {error.message}") from None
        return Trial(program, layout.columns, game, data)

    def _links(self, program: Program) -> set[Limit]:
        """The rows on probabilities and indicators alone, which no size of payoff can break."""
        columns = program.columns
        return {
            ("row", row.name)
            for row in program.rows
            if family_of(row.name) not in self._payoff_families
            and all(columns[j].integer or columns[j].name in self._probabilities for j in row.terms)
        }

    def _compare_payoffs(self, single: Trial, double: Trial) -> None:
        """See what doubling a game, whose worst payoff is 0, does to its coefficients."""
        rescaled = []
        for side in PLAYERS:
            before, after = (self._payoff_coefficients(trial, side) for trial in (single, double))
            rescaled.append(
                max(map(abs, after), default=0) < 1.5 * max(map(abs, before), default=0)
            )
            self._shifts |= bool(before) and all(map(float.__ne__, before, after))
        self._rescales = all(rescaled)

    def _payoff_coefficients(self, trial: Trial, side: int) -> list[float]:
        theirs = trial.columns[1 - side]
        families = {family_of(row) for one in self._layout.slices[side] for row in one.rows}
        return [
            float(row.terms.get(j, 0))
            for row in trial.program.rows
            if family_of(row.name) in families and row.terms.keys() & set(theirs)
            for j in theirs
        ]

    def first_failure(self, seed: str, tried: list[Trial], *, search_all: bool) -> Verdict | None:
        """On the extreme games, if anything moves with the data. The others join `tried`."""
        if not (self._computed or self._rescales or self._shifts):
            return None
        trials = filter(None, map(self._trial, extreme_games(self._scale, seed)))
        for number, trial in enumerate(trials):
            if profile := self._excluded(trial):
                culprits = self._culprits(trial, profile)
                where = f" (in {' and '.join(culprits)})" if culprits else ""
                cause = (
                    f"A big M or a bound{where} depends on the payoffs, and for this game it is "
                    f"too tight. {LARGEST_REGRET} A utility can be anything from the worst payoff "
                    "to the best."
                )
                return judge_fault(self._layout, trial, trial.exclusion(profile), too_small=cause)
            # A constant may let a bad point through here, and constants earn only a warning.
            is_searched = not self.constants and (search_all or number == 0)
            if is_searched and trial.fault and not trial.fault.is_exclusion:
                return judge_fault(self._layout, trial, trial.fault)
            tried.append(trial)
        return None

    def _excluded(self, trial: Trial) -> Profile | None:
        """An equilibrium that is ruled out by something computed from the data."""
        loosened = _without(trial.program, self.constants)
        bounds = self._computed - _switched(trial.program)
        for profile in trial.excluded(loosened):
            has_loss = any(trial.game.table.value(side, profile) < 0 for side in PLAYERS)
            if self._rescales or self._shifts or not has_loss:
                return profile
            if trial.admits(profile, _without(loosened, bounds)):
                return profile
            # Small losses were allowed, so what fails here is a constant added to the payoffs.
            self._has_constant_shift = True
        return None

    def _culprits(self, trial: Trial, profile: Profile) -> list[str]:
        """The constraints and variables whose computed limits must give way for the profile."""
        loosened = _without(trial.program, self.constants)
        guilty = sorted({family_of(name) for _, name in self._computed})
        for family in list(guilty):
            rest = [other for other in guilty if other != family]
            lifted = [limit for limit in self._computed if family_of(limit[1]) in rest]
            if trial.admits(profile, _without(loosened, lifted)):
                guilty = rest
        return guilty

    def warnings(self) -> Iterator[Finding]:
        switched = set()
        if self._large:
            switched = self.constants.keys() & _switched(self._large[0].program)
        if switched:
            m = min(max(map(abs, self.constants[limit])) for limit in switched)
            yield finding(
                "constant-big-m",
                f"The big M is the constant {m:g}. In general it suits only games in which a "
                f"player's best and worst payoffs are at most {m:g} apart, on the scale of the "
                "constraints. Computed from the data, it would suit all.",
            )
        yield from self._bound_warnings(self.constants.keys() - switched)

    def _bound_warnings(self, bounds: Collection[Limit]) -> Iterator[Finding]:
        """Of the constant bounds that do rule out an equilibrium of a large game."""
        for family in sorted({family_of(name) for _, name in bounds}):
            own = [limit for limit in bounds if family_of(limit[1]) == family]
            others = (self.constants.keys() | self._computed) - set(own)
            if not any(
                any(trial.excluded(_without(trial.program, others))) for trial in self._large
            ):
                continue
            ends = sorted({number for limit in own for number in self.constants[limit]})
            named = " and ".join(f"{end:g}" for end in dict.fromkeys((ends[0], ends[-1])))
            constants, allowed = "constant", f"between 0 and {named}"
            if len(ends) > 1:
                constants, allowed = "constants", f"between {named}"
            yield finding(
                "constant-bound",
                f"{family} is limited by the {constants} {named}. That is "
                f"enough for this game, but in general only for payoffs {allowed}. Leave "
                "utilities and regrets unbounded, or compute their bounds from the data.",
            )
        if self._has_constant_shift:
            yield finding(
                "constant-bound",
                "A constant added to the payoffs keeps the utilities within their bounds for this "
                "game, but not for games with larger payoffs. Leave the utilities unbounded.",
            )


def _scale_past_constants(program: Program) -> int:
    """So large that in `1000 + max A`, the 1000 cannot make up for the formula."""
    ends = [end for row in program.rows for end in (row.lower, row.upper)]
    ends += [end for column in program.columns for end in (column.lower, column.upper)]
    largest = max(largest_coefficient(program), *(abs(float(end or 0)) for end in ends))
    scale: int = 10 ** (math.ceil(math.log10(max(largest, 1))) + 1)
    return min(max(scale, _SMALLEST_SCALE), _LARGEST_SCALE)


def _big_m(program: Program) -> float:
    integers = set(program.integers)
    switches = (a for row in program.rows for j, a in row.terms.items() if j in integers)
    return max(map(abs, map(float, switches)), default=0.0)


def big_m_warnings(layout: Layout, own: Trial) -> Iterator[Finding]:
    """For a model that is right on its own game."""
    m, table = _big_m(own.program), own.game.table
    # Payoffs that the model scales down need a smaller M than their spread.
    is_unscaled = all(one.strength > 0.4 for side in layout.slices for one in side)
    if m >= HUGE_COEFFICIENT:
        yield finding(
            "huge-big-m",
            f"A big M of {m:g} is right on paper, but solvers count 0.00001 as a whole number, so "
            "they can print a point that is no equilibrium. The best payoff minus the worst is "
            "enough.",
        )
    elif is_unscaled and 1 < m < min(table.spread(0), table.spread(1)):
        halved = layout.model.program(layout.holding(table, Fraction(1, 2)), lenient=True)
        if _big_m(halved) == m:
            yield finding(
                "lucky-big-m",
                f"A big M of {m:g} is enough for this game only by luck: it is below the best "
                "payoff minus the worst. Compute it from the data.",
            )
