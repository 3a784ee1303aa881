"""The Nash trial: every optimal point is an equilibrium, and every equilibrium is feasible."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from modgen.core.display import aligned
from modgen.core.numbers import show
from modgen.games.nodes import PLAYERS
from modgen.grading.running import ModelError, Run, Runner, Values
from modgen.grading.thresholds import MOST_STRATEGIES_SEARCHED, NOTICEABLE
from modgen.grading.trial import Fault, FaultKind, Trial
from modgen.languages.from_scratch import MIXES, TABLES
from modgen.problems.nash.diagnosis import exclusion_code
from modgen.problems.nash.hidden_games import DECIMALS_COMPARED, HiddenGame, Profile
from modgen.programs.branching import solve_mip
from modgen.programs.names import family_of, split_name
from modgen.programs.optimal_set import Feasibility, Maximizer, OnePoint
from modgen.programs.program import Number, Program, Row, Terms, activity
from modgen.programs.totals import implied_total, total_of

_LARGEST_TABLE_SHOWN = 30


class NashTrial(Trial):
    right_answer = "an equilibrium"

    def __init__(self, run: Run, game: HiddenGame) -> None:
        self.names = [
            [column for name, column in run.columns.items() if family_of(name) == mix]
            for mix in MIXES
        ]
        """Each side's probabilities, in the student's names."""
        self.game = game.padded((len(self.names[0]), len(self.names[1])))
        super().__init__(run, self.game, tries_feasible_first=True)
        program, places = run.program, run.program.places
        self.columns = [[places[name] for name in side] for side in self.names]
        stated = [
            total_of(program, columns) or implied_total(program, columns)
            for columns in self.columns
        ]
        self._totals = [100 if total == 100 else 1 for total in stated]
        self.normalised = stated != [None, None]
        """False for a model that, like a complementarity problem, leaves both sums free."""
        self._is_searchable = sum(self.game.table.shape) <= MOST_STRATEGIES_SEARCHED
        self._reached: set[int] = set()
        """The places in `game.equilibria` of those that the search found among the points."""

    @classmethod
    def of(cls, runner: Runner, game: HiddenGame) -> "NashTrial":
        return cls(runner.run(game), game)

    @classmethod
    def if_accepted(cls, runner: Runner, game: HiddenGame) -> "NashTrial | None":
        """Build the trial, or return None if the model itself sees that a constant in its data is
        too small for the game.
        """
        try:
            return cls(runner.run(game, lenient=True), game)
        except ModelError as error:
            if error.is_declared:
                return None
            raise

    @cached_property
    def wrong_point(self) -> Fault | None:
        return self.wrong_optimum()

    @cached_property
    def fault(self) -> Fault | None:
        # Where no strategy is ever better than another, every pair of mixes is an equilibrium.
        is_telling = any(any(side) for side in self.game.temptations)
        if self._is_searchable and is_telling and self.wrong_point:
            return self.wrong_point
        if not self.normalised or not (profile := self.excluded()):
            return None
        anything = replace(self.program, objective={})
        is_empty = self._is_searchable and solve_mip(anything).status == "infeasible"
        kind: FaultKind = "infeasible" if is_empty else "excluded"
        return Fault(kind, "excludes-equilibria", self.point_of(profile))

    def point_of(self, profile: Profile) -> Values:
        return {
            name: profile[side].get(strategy, Fraction(0)) * self._totals[side]
            for side in PLAYERS
            for strategy, name in enumerate(self.names[side])
        }

    def _pins(self, point: Values) -> dict[int, Fraction]:
        return dict(zip([*self.columns[0], *self.columns[1]], point.values(), strict=True))

    def excluded(self, variant: Program | None = None) -> Profile | None:
        """An equilibrium that the model's program, or a variant of it, provably rules out."""
        numbered = enumerate(self.game.equilibria)
        in_doubt = [profile for place, profile in numbered if variant or place not in self._reached]
        if not in_doubt:
            return None
        feasibility = Feasibility(variant or self.program)
        for profile in in_doubt:
            if not feasibility.allows(self._pins(self.point_of(profile))):
                return profile
        return None

    def _no_solution(self) -> None:
        """Report nothing here, since the search for a ruled-out equilibrium reports the fault."""

    def _box(self, optimum: Sequence[Number] | None) -> Iterator[Row]:
        if self.normalised:
            for side, total in zip(self.columns, self._totals, strict=True):
                yield from (Row("box", {column: 1}, -2 * total, 2 * total) for column in side)

    @cached_property
    def _is_held(self) -> list[bool]:
        """Whether an equation fixes a side's sum, which saves looking for another."""
        rows = self.program.rows
        equations = [(row.terms, row.lower) for row in rows if row.lower == row.upper != 0]
        sums = zip(self.columns, self._totals, strict=True)
        return [(dict.fromkeys(columns, 1), total) in equations for columns, total in sums]

    def _listed_place(self, point: Sequence[Number]) -> int | None:
        """Return the place of a point in `game.equilibria`, if it is one of them."""
        shares = []
        for columns, total in zip(self.columns, self._totals, strict=True):
            for column in columns:
                value = round(float(point[column]), DECIMALS_COMPARED)
                # A solver lets a bound slip, and a tiny bound may be the very fault.
                if not self.program.columns[column].admits(value):
                    return None
                shares.append(round(value / total, DECIMALS_COMPARED))
        return self.game.places_of_equilibria.get(tuple(shares))

    def _examine(self, maximize: Maximizer) -> Fault | None:
        if isinstance(maximize, OnePoint):
            place = self._listed_place(maximize.values)
            if place is not None:
                self._reached.add(place)
                return None
        for side in PLAYERS:
            if not self._is_held[side] and (fault := self._wrong_total(maximize, side)):
                return fault
            for column in self.columns[side]:
                lower = self.program.columns[column].lower
                point = maximize({column: -1}) if lower is None or lower < 0 else None
                if point and point[column] < -NOTICEABLE:
                    reason = "A probability cannot be negative."
                    return self._wrong("negative-probability", side, point, reason)
        return self._regret(maximize, 0) or self._regret(maximize, 1)

    def _wrong(self, code: str, side: int, point: Sequence[Number], reason: str) -> Fault:
        suspects = (family_of(self.names[side][0]),)
        return Fault("wrong", code, self.point_at(point), reason, suspects=suspects)

    def _wrong_total(self, maximize: Maximizer, side: int) -> Fault | None:
        columns, total = self.columns[side], self._totals[side]
        for sign in (1, -1):
            point = maximize(dict.fromkeys(columns, sign))
            if point is None:
                return None
            found = sum(point[column] for column in columns)
            is_off = self.normalised and abs(float(found) - total) > NOTICEABLE * total
            if found < NOTICEABLE or is_off:
                reason = (
                    f"The values of {family_of(self.names[side][0])} add up to {found}, so they "
                    "are not probabilities."
                )
                return self._wrong("no-sum-to-one", side, point, reason)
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
                if not tempted or activity(gain, tempted) <= NOTICEABLE * self._totals[1 - side]:
                    continue
                # The set is convex, so a point near `tempted` plays the strategy and regrets it.
                point, share = tempted, Fraction(1, 2)
                while point[column] <= 0 or activity(gain, point) <= 0:
                    point = [a + share * (b - a) for a, b in zip(tempted, using, strict=True)]
                    share /= 2
                amount = Fraction(activity(gain, point)) / Fraction(sum(point[t] for t in theirs))
                names = self.names[side]
                reason = (
                    f"It is no equilibrium: moving probability from {names[played]} to "
                    f"{names[better]} gains {show(amount)} per unit moved."
                )
                has_indicators = len(self.program.integers) >= sum(self.game.table.shape)
                code = "no-best-response" if has_indicators else "not-binary"
                fault = self._wrong(code, side, point, reason)
                suspects = dict.fromkeys((*fault.suspects, *self.run.holders(TABLES[side])))
                return replace(fault, size=amount, suspects=tuple(suspects))
        return None

    def cause(self, fault: Fault) -> str:
        if fault.is_exclusion:
            return exclusion_code(self.program, self._pins(fault.point))
        return fault.code

    def shown_instance(self) -> str:
        table = self.game.table
        if table.shape[0] * table.shape[1] > _LARGEST_TABLE_SHOWN:
            return ""
        if self.run.is_code:
            return "".join(f"\n    {line}" for line in self.run.shown_data)
        rows, columns = ([",".join(split_name(n)[1]) or n for n in side] for side in self.names)
        lines = [["", *columns]]
        for i, row in enumerate(rows):
            cells = (", ".join(map(show, table.payoff(i, j))) for j in range(len(columns)))
            lines.append([row, *cells])
        shown = "".join(f"\n    {line}" for line in aligned(lines, 0))
        return f"\nIn each cell, the first payoff is the row player's:{shown}"
