"""Are the payoffs that the model uses the game's? If not, what was misread?"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from modgen.core.numbers import show, simplest
from modgen.formats.text import shorten
from modgen.games.conversion import MAX_CELLS
from modgen.games.misreadings import misreadings
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import NormalForm
from modgen.games.tree import Game, GameTree
from modgen.grading.binding.coefficients import Floats, Tables
from modgen.grading.findings import Finding, Verdict, verdict
from modgen.grading.tables.alignment import (
    Alignment,
    Comparison,
    align_closely,
    align_exactly,
    as_floats,
)

TRUSTED_AGREEMENT = 0.7
"""From this share of right cells, the wrong ones can be named."""
_CELLS_SHOWN, _HANDS_SHOWN = 4, 8
_RECHECK = "Work out a few cells again from the rules, one hand at a time."


@dataclass(frozen=True)
class Match:
    """A reading laid over the game."""

    reading: Tables
    table: NormalForm
    alignment: Alignment
    verdict: Verdict
    trusted: bool = True
    """Whether the student's strategies are surely the ones that the alignment says."""
    misreads_rules: bool = False
    """Whether the tables are exactly those of a usual misreading of the rules."""


class Comparer:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._forms = {False: game.normal_form()}
        if isinstance(game, GameTree):
            rows, columns = game.normal_shape(full=True)
            if (rows, columns) != game.normal_shape() and rows * columns <= MAX_CELLS // 10:
                self._forms[True] = game.normal_form(full=True)
        self._floats = {full: as_floats(table) for full, table in self._forms.items()}

    def is_true_game(self, tables: Sequence[Floats]) -> bool:
        return any(align_exactly(tables, truth) for truth in self._floats.values())

    def likeness(self, tables: Sequence[Floats]) -> float:
        return max(
            Comparison(tables, self._floats[False], swapped).overlap for swapped in (False, True)
        )

    def match(self, reading: Tables) -> Match:
        mine = reading.tables
        full = min(self._forms, key=lambda f: abs(self._floats[f][0].size - mine[0].size))
        table, truth = self._forms[full], self._floats[full]

        def matched(alignment: Alignment, judged: Verdict, trusted: bool = True) -> Match:
            return Match(reading, table, alignment, judged, trusted)

        if found := align_exactly(mine, truth):
            return matched(found, _passed(found))
        if found := align_exactly([t - t.min() for t in mine], [t - t.min() for t in truth]):
            message = (
                "The payoffs are the game's plus a constant. That keeps the equilibria, but they "
                "are not what the players win or lose."
            )
            return matched(
                found,
                verdict(
                    "review",
                    "shifted-payoffs",
                    message,
                    "The payoffs need a person's look. " + _RECHECK,
                ),
            )
        wrong_games = [
            (one.misreading, as_floats(one.table)) for one in misreadings(self._game, full=full)
        ]
        for misreading, floats in wrong_games:
            if found := align_exactly(mine, floats):
                judged = self._misread(reading, full, found, misreading.code, misreading.fault)
                of_rules = misreading.code != "tables-swapped"
                return Match(reading, table, found, judged, misreads_rules=of_rules)
        closest = align_closely(mine, truth)
        assert closest is not None
        if transposed := self._transposed(reading, truth):
            return matched(closest, transposed, trusted=False)
        judged = self._explain(reading, full, closest)
        for misreading, floats in wrong_games if closest.wrong else ():
            found = align_closely(mine, floats, to_beat=max(closest.agreement, 0.85))
            if found:
                closest = found
                judged = self._misread(
                    reading, full, found, misreading.code, f"mostly {misreading.fault}"
                )
        return matched(closest, judged, closest.agreement >= 0.85 or not closest.wrong)

    def _transposed(self, reading: Tables, truth: Sequence[Floats]) -> Verdict | None:
        for side in PLAYERS if reading.tables[0].shape == reading.tables[0].T.shape else ():
            turned = [
                table.T if index == side else table for index, table in enumerate(reading.tables)
            ]
            if align_exactly(turned, truth):
                first, second = (reading.places[side, *cell] for cell in ((0, 1), (1, 0)))
                message = (
                    f"One table is transposed: the model reads {first} where the value of "
                    f"{second} belongs. The numbers are right, so swap the table's rows and "
                    "columns or its two subscripts."
                )
                hint = (
                    "Check that each table is typed in the order in which the model subscripts it."
                )
                return verdict("fail", "transposed-table", message, hint)
        return None

    def _misread(
        self, reading: Tables, full: bool, found: Alignment, code: str, fault: str
    ) -> Verdict:
        cells = [
            (side, i, j)
            for side in PLAYERS
            for i, j in np.ndindex(reading.tables[0].shape)
            if None not in (found.strategies[0][i], found.strategies[1][j])
            and not math.isclose(
                reading.tables[side][i, j],
                self._right_value(full, found, (side, i, j)),
                abs_tol=2 * found.rounding + 1e-9,
            )
        ]
        example = "".join(
            f"\nFor example, {self._cell(reading, full, found, cell)}" for cell in cells[:1]
        )
        topic = (
            "who pays the rake, and on what"
            if "rake" in code
            else "what each player ends up winning or losing"
        )
        hint = f"The payoffs follow a misreading of the rules. Read again {topic}."
        return verdict("fail", code, f"The payoffs {fault}.{example}", hint)

    def _explain(self, reading: Tables, full: bool, found: Alignment) -> Verdict:
        findings = self._strategy_findings(reading, full, found)
        if not found.wrong and [one.code for one in findings] == ["dominated-strategy-dropped"]:
            return Verdict("review", tuple(findings))
        matched_cells = found.agreement * 2 * reading.tables[0].size + len(found.wrong)
        if found.wrong and len(found.wrong) <= (1 - TRUSTED_AGREEMENT) * matched_cells:
            lines = [self._cell(reading, full, found, cell) for cell in found.wrong[:_CELLS_SHOWN]]
            count = "One payoff is" if len(found.wrong) == 1 else f"{len(found.wrong)} payoffs are"
            hint = f"{count} wrong. Check the tables for slips."
            findings.append(Finding("wrong-payoff", "\n".join([f"{count} wrong.", *lines]), hint))
        elif found.wrong:
            # With so little agreement, the best scale is a coincidence that would only mislead.
            plain = replace(found, scales=(1.0, 1.0))
            cell = max(
                found.wrong,
                key=lambda c: abs(reading.tables[c[0]][c[1:]] - self._right_value(full, plain, c)),
            )
            message = (
                "The tables are not this game's. In the closest order of strategies, and on any "
                f"scale, {len(found.wrong)} of {matched_cells:.0f} payoffs differ.\nFor example, "
                f"{self._cell(reading, full, plain, cell)}"
            )
            findings.append(Finding("wrong-tables", message, f"Many payoffs are wrong. {_RECHECK}"))
        return Verdict("fail", tuple(findings))

    def _strategy_findings(self, reading: Tables, full: bool, found: Alignment) -> list[Finding]:
        table = self._forms[full]
        kept = [{k for k in found.strategies[found.player(p)] if k is not None} for p in PLAYERS]
        absent = [(p, s) for p in PLAYERS for s in range(table.shape[p]) if s not in kept[p]]
        spare = [
            reading.labels[side][i]
            for side in PLAYERS
            for i, k in enumerate(found.strategies[side])
            if k is None
        ]
        size = (
            "The tables are "
            f"{' x '.join(str(len(reading.labels[found.player(p)])) for p in PLAYERS)}, but the "
            f"game is {table.shape[0]} x {table.shape[1]}."
        )
        hint = (
            "The number of strategies is not the game's. A pure strategy says what to do in every "
            "situation that the player can tell apart."
        )
        findings = []
        if absent:
            names = shorten(
                ", ".join(f"player {p + 1}'s {table.strategies[p][s]}" for p, s in absent), 300
            )
            if not found.wrong and _only_dominated_are_absent(table, kept):
                message = (
                    f"{size} Only dominated strategies are left out ({names}), but the task asks "
                    "for the whole normal form."
                )
                findings.append(Finding("dominated-strategy-dropped", message, hint))
            else:
                legend = self._game.strategy_legend() if isinstance(self._game, GameTree) else ""
                findings.append(
                    Finding(
                        "missing-strategies", f"{size} Missing: {names}. {legend}".strip(), hint
                    )
                )
        if spare:
            message = f"{size} These repeat a strategy or are none: {shorten(', '.join(spare))}."
            findings.append(Finding("extra-strategies", message, hint))
        return findings

    def _position(self, found: Alignment, cell: tuple[int, int, int]) -> tuple[int, int]:
        first, second = found.strategies[0][cell[1]], found.strategies[1][cell[2]]
        assert first is not None and second is not None
        return (second, first) if found.swapped else (first, second)

    def _right_value(self, full: bool, found: Alignment, cell: tuple[int, int, int]) -> float:
        return float(
            self._floats[full][found.player(cell[0])][self._position(found, cell)]
            * found.scales[cell[0]]
        )

    def _cell(
        self, reading: Tables, full: bool, found: Alignment, cell: tuple[int, int, int]
    ) -> str:
        side, i, j = cell
        player, (row, column) = found.player(side), self._position(found, cell)
        right = self._forms[full].payoff(row, column)[player]
        scale = simplest(found.scales[side])
        on_scale = (
            "" if scale == 1 else f" ({self._right_value(full, found, cell):.6g} on your scale)"
        )
        sentence = (
            f"{reading.places[cell]} is {reading.tables[side][i, j] + 0.0:.10g}, but player "
            f"{player + 1}'s payoff there is {show(right)}{on_scale}"
        )
        if not isinstance(self._game, GameTree):
            return sentence + "."
        hands = self._game.hands(row, column, full=full)
        lines = [
            f"\n    {h.probability} x {show(h.payoffs[player])}  ({shorten(', '.join(h.steps))})"
            for h in hands
        ]
        more = (
            f"\n    and {len(lines) - _HANDS_SHOWN} more hands" if len(lines) > _HANDS_SHOWN else ""
        )
        return f"{sentence}, the sum of:{''.join(lines[:_HANDS_SHOWN])}{more}"


def _passed(found: Alignment) -> Verdict:
    scales = [Fraction(scale).limit_denominator(10**6) for scale in found.scales]
    detail = (
        "" if scales == [1, 1] else f", scaled by {' and '.join(dict.fromkeys(map(show, scales)))}"
    )
    detail += ", rounded" if found.rounding > 1e-8 else ""
    return verdict("pass", "payoffs-match", f"The model's payoffs are the game's{detail}.")


def _only_dominated_are_absent(table: NormalForm, kept: list[set[int]]) -> bool:
    """Whether iterated weak dominance by pure strategies can remove all that is not kept."""
    left = [list(range(size)) for size in table.shape]
    while True:
        before = sum(map(len, left))
        for player in PLAYERS:
            payoffs = table.own_rows(player)[:, left[1 - player]]
            for s in [s for s in left[player] if s not in kept[player]]:
                if (payoffs[[k for k in left[player] if k != s]] >= payoffs[s]).all(axis=1).any():
                    left[player].remove(s)
        if sum(map(len, left)) == before:
            return before == sum(map(len, kept))


def closest_match(comparer: Comparer, readings: Sequence[Tables]) -> Match:
    exact = [reading for reading in readings if comparer.is_true_game(reading.tables)]
    return max(
        (comparer.match(reading) for reading in exact[:1] or readings[:8]),
        key=lambda m: (m.alignment.agreement, m.verdict.findings[0].code != "tables-swapped"),
    )


def best_guess(comparer: Comparer, readings: Sequence[Tables]) -> Match | None:
    """Among tables that the model may not even use, a poor match proves nothing."""
    best = closest_match(comparer, readings) if readings else None
    if best and best.verdict.status == "fail" and best.alignment.agreement < 0.85:
        message = (
            "The grader could not tell how the model uses its payoffs, and the likeliest tables "
            "are not the game's."
        )
        return replace(
            best,
            verdict=verdict("review", "tables-unclear", message).adding(*best.verdict.findings),
        )
    return best
