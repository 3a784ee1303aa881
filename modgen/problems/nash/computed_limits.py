"""Is a big M or a bound computed from the data by a formula that some game defeats?

Nothing is read from the model's text. A model that fails on a game with large payoffs is given the
same game again, with one more strategy for each player that nobody would play. The payoffs against
those strategies change no equilibrium. If making them huge cures the fault, the limit depends on
the payoffs, so it is a formula. If only shrinking the game cures it, it is a constant.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from modgen.grading.findings import Verdict
from modgen.grading.running import Runner
from modgen.problems.nash.extreme_games import (
    WIDENINGS,
    barely_widened,
    extreme_games,
    peak_game,
    shrunk,
    widened,
    widened_peak_games,
)
from modgen.problems.nash.hidden_games import HiddenGame
from modgen.problems.nash.trial import NashTrial
from modgen.programs.names import family_of
from modgen.programs.optimal_set import largest_number
from modgen.programs.program import Program

_SMALL_SCALES, _USUAL_SCALE, _LARGEST_SCALE = (10, 80), 100, 10**9


def scale_past_constants(program: Program) -> int:
    """Choose a payoff scale so large that in `1000 + max A`, the 1000 cannot make up for the
    formula.
    """
    scale: int = 10 ** (math.ceil(math.log10(max(largest_number(program), 1))) + 1)
    return min(max(scale, _USUAL_SCALE), _LARGEST_SCALE)


def usual_extreme_games(seed: str) -> Iterator[HiddenGame]:
    """Yield the games that most models meet, which are those for constants up to 1000."""
    for scale in (_USUAL_SCALE, 10 * _USUAL_SCALE, 100 * _USUAL_SCALE):
        yield from widened_peak_games(scale)
        yield from extreme_games(scale, seed)


class ComputedLimits:
    def __init__(self, runner: Runner, *, leans_on_objective: bool) -> None:
        self._tried = partial(NashTrial.if_accepted, runner)
        self._leans_on_objective = leans_on_objective

    def first_failure(self, seed: str, tried: list[NashTrial]) -> Verdict | None:
        """Return the first failure on an extreme game, adding the games that pass to `tried`."""
        faint = self._tried(peak_game(0, 1))
        top = scale_past_constants(faint.program) if faint else _USUAL_SCALE
        if not self._has_any_formula(top):
            return None
        scales = (top, *_SMALL_SCALES)
        ladders = zip(*(extreme_games(scale, seed) for scale in scales), strict=True)
        for number, (game, *smaller) in enumerate(ladders):
            is_searched = self._leans_on_objective or number == 0
            trial = self._tried(game)
            if trial and not self._is_wrong(trial, is_searched):
                tried.append(trial)
                continue
            # A constant that bites here may hide a formula, which a milder game then shows.
            for version in (*smaller, game, shrunk(game, [0]), shrunk(game, [1])):
                if failure := self._failure(version, is_searched):
                    return failure
        return None

    def _has_any_formula(self, scale: int) -> bool:
        first, *others = widened_peak_games(scale)
        plain, wide = self._tried(first), map(self._tried, others)
        return any(not plain or not other or _moved_families(plain, other) for other in wide)

    @staticmethod
    def _is_wrong(trial: NashTrial, is_searched: bool) -> bool:
        return bool(trial.excluded() or (is_searched and trial.wrong_point))

    def _failure(self, game: HiddenGame, is_searched: bool) -> Verdict | None:
        trial = self._tried(game)
        if not trial or not self._is_wrong(trial, is_searched):
            return None
        # A limit that is just reached may be missed by rounding alone.
        control = self._tried(barely_widened(game))
        if not control or not self._is_wrong(control, is_searched):
            return None
        cured = next(self._cures(game, is_searched), None)
        if cured is None:
            small = self._tried(shrunk(game))
            if not small or not self._is_wrong(small, is_searched):
                return None
        assert trial.fault
        if not cured or not trial.fault.is_exclusion:
            return trial.failure(trial.fault)
        culprits = _culprits(control, cured)
        where = f" in {' and '.join(culprits)}" if culprits else ""
        advice = f"A limit{where} depends on the payoffs, and for this game it is too tight."
        return trial.failure(trial.fault, code="small-big-m", advice=advice)

    def _cures(self, game: HiddenGame, is_searched: bool) -> Iterator[NashTrial]:
        for signs in WIDENINGS:
            trial = self._tried(widened(game, signs))
            if trial and not self._is_wrong(trial, is_searched):
                yield trial


def _numbers_by_name(trial: NashTrial) -> dict[str, object]:
    """All but the coefficients of the added strategies, which are the added payoffs themselves."""
    program = trial.program
    added = {*trial.columns[0][2:], *trial.columns[1][3:]}
    numbers: dict[str, object] = {
        column.name: (column.lower, column.upper) for column in program.columns
    }
    for row in program.rows:
        terms = {program.columns[j].name: a for j, a in row.terms.items() if j not in added}
        numbers[row.name] = (row.lower, row.upper, terms)
    return numbers


def _moved_families(plain: NashTrial, wide: NashTrial) -> list[str]:
    before, after = _numbers_by_name(plain), _numbers_by_name(wide)
    return sorted({family_of(name) for name in before if before[name] != after.get(name)})


def _culprits(control: NashTrial, cured: NashTrial) -> list[str]:
    """The constraints and variables whose numbers have to move for the cure."""
    if control.program.places != cured.program.places:
        return []
    guilty = _moved_families(control, cured)
    for family in list(guilty):
        rest = [other for other in guilty if other != family]
        pairs = zip(control.program.columns, cured.program.columns, strict=True)
        columns = [new if family_of(new.name) in rest else old for old, new in pairs]
        rows = [row for row in control.program.rows if family_of(row.name) not in rest]
        rows += [row for row in cured.program.rows if family_of(row.name) in rest]
        if not control.excluded(replace(control.program, columns=columns, rows=rows)):
            guilty = rest
    return guilty
