"""Are the payoffs that the model uses the game's? If not, what was misread?"""

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from modgen.core.numbers import show, simplest
from modgen.formats.text import shorten
from modgen.games.matching.alignment import Cell
from modgen.games.matching.comparison import SURE_AGREEMENT, Match
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import NormalForm
from modgen.games.tree import Game, GameTree
from modgen.grading.findings import Finding, Place, Verdict, trace_of_tables, verdict
from modgen.grading.problem import DataFit
from modgen.grading.submission import Submission
from modgen.grading.thresholds import (
    FOLLOWED_CELLS,
    NAMEABLE_AGREEMENT,
    SAME_GAME_AGREEMENT,
    SAME_GAME_CELLS,
)
from modgen.languages.found_tables import FoundTables
from modgen.problems.game_data.tables.exhibits import marked_tables, tables_side_by_side
from modgen.programs.names import family_of

_MOST_LINES_MARKED, _HANDS_SHOWN = 40, 8
_MOST_CELLS_PAIRED = 36
"""In a larger table that is mostly wrong, the closest order is seldom the student's."""
_RECHECK = "Work out a few cells again from the rules, one hand at a time."
_COUNT_HINT = (
    "The strategies are not the game's. A pure strategy says what to do in every "
    "situation that the player can tell apart."
)


class _Work(NamedTuple):
    """The game that was set, and the student's files, which a finding quotes."""

    game: Game
    submission: Submission


def fit_of(found: FoundTables) -> DataFit:
    match, is_misused = found.match, found.misused is not None
    if match is None:
        return DataFit(is_misused=is_misused)
    cells, true_cells = match.tables.payoffs[0].size, match.truth.numerators[0].size
    is_large = cells >= min(SAME_GAME_CELLS, true_cells)
    is_this_game = match.kind != "other" or _has_few_wrong_cells(match)
    return DataFit(
        is_read=True,
        is_recognised=is_large and match.alignment.agreement >= SAME_GAME_AGREEMENT,
        is_near_enough=is_this_game and cells >= FOLLOWED_CELLS * true_cells,
        is_right=found.are_the_true_game,
        is_misused=is_misused,
        trace=trace_of_tables(table.flat for table in match.tables.payoffs),
    )


def judge_tables(found_tables: FoundTables, submission: Submission) -> Verdict:
    match = found_tables.match
    if found_tables.are_absent:
        message = "There are no payoffs, either in the data or in the constraints."
        return verdict("missing", "no-data", message, lacks="data")
    if match is None:
        message = "The grader could not find two payoff tables in the model."
        return verdict("review", "tables-unclear", message)
    found = _judge_match(_Work(found_tables.game, submission), match)
    found = replace(found, inferred=found_tables.describe(), exhibits=tables_side_by_side(match))
    # Among tables that the model may not even use, a poor match proves nothing.
    is_poor = found.status == "fail" and match.alignment.agreement < SURE_AGREEMENT
    if is_poor and not found_tables.are_located:
        message = (
            "The grader could not tell how the model uses its payoffs, and the likeliest tables "
            "are not the game's."
        )
        found = found.doubted("tables-unclear", message)
    if not found_tables.reach_constraints:
        message = (
            "The tables in the data do not reach the constraints as they are, and the grader "
            "could not work out which payoffs do."
        )
        found = found.doubted("payoffs-unclear", message)
    return found


def _judge_match(work: _Work, match: Match) -> Verdict:
    match match.kind:
        case "same":
            return _passed(match)
        case "shifted":
            message = (
                "The payoffs are the game's plus a constant. That keeps the answer, but they "
                "are not what the players win or lose."
            )
            hint = f"The payoffs need a person's look. {_RECHECK}"
            return verdict("review", "shifted-payoffs", message, hint)
        case "misread":
            return _misread(work, match)
        case "transposed":
            return _transposed(work, match)
    return _different(work, match)


def _passed(match: Match) -> Verdict:
    scales = [Fraction(scale).limit_denominator(10**6) for scale in match.alignment.scales]
    message = "The model's payoffs are the game's"
    if set(scales) != {1}:
        message += f", scaled by {' and '.join(dict.fromkeys(map(show, scales)))}"
    if match.alignment.rounding > 1e-8:
        message += ", rounded"
    return verdict("pass", "payoffs-match", f"{message}.")


def _transposed(work: _Work, match: Match) -> Verdict:
    first, second = (match.tables.places[match.transposed_side, *at] for at in ((0, 1), (1, 0)))
    (where, places), mark = work.submission.where_given(family_of(first))
    message = (
        f"One table is transposed: the model reads {first} where the value of {second} belongs."
    )
    hint = "Check that each table is typed in the order in which the model subscripts it."
    if mark:
        message += (
            f" The numbers are right, but a stray `{mark}` turns them over. Take it out of {where}"
        )
    else:
        message += " The numbers are right, so type the table with its rows as columns."
        message += f" It starts on {where}" if where else ""
    return Verdict("fail", (Finding("transposed-table", message, hint, places=places),), slips=1)


def _misread(work: _Work, match: Match) -> Verdict:
    misreading, found = match.misreading, match.alignment
    assert misreading
    message = f"The payoffs {'' if found.exact else 'mostly '}{misreading.fault}."
    wrong = []
    for side, i, j in np.ndindex(np.shape(match.tables.payoffs)):
        if found.strategies[0][i] is None or found.strategies[1][j] is None:
            continue
        written, right = match.tables.payoffs[side][i, j], match.right_value((side, i, j))
        if not math.isclose(written, right * found.scales[side], abs_tol=2 * found.rounding + 1e-9):
            wrong.append((side, i, j))
    hint = f"The payoffs follow a misreading of the rules. Read again {misreading.topic}."
    return Verdict("fail", (_marked(work, match, wrong, misreading.code, message, hint),))


def _marked(
    work: _Work, match: Match, wrong: Sequence[Cell], code: str, lead: str, hint: str
) -> Finding:
    """A finding that works out the first wrong cell, and marks them all."""
    lines = [lead]
    if wrong:
        example = _describe(work, match, wrong[0])[0]
        lines.append(f"For example, {example}" if len(wrong) > 1 else example)
    names = (match.tables.places[cell] for cell in wrong[:_MOST_LINES_MARKED])
    places = [place for name in names for place in work.submission.where_written(name).places]
    return Finding(
        code,
        "\n".join(lines),
        hint,
        places=tuple(dict.fromkeys(places)),
        tables=marked_tables(match, wrong),
    )


def _different(work: _Work, match: Match) -> Verdict:
    found, truth, labels = match.alignment, match.truth, match.tables.labels
    kept = [{k for k in found.strategies[found.player(p)] if k is not None} for p in PLAYERS]
    absent = [
        f"player {p + 1}'s {name}"
        for p in PLAYERS
        for s, name in enumerate(truth.strategies[p])
        if s not in kept[p]
    ]
    spare = [labels[s][i] for s in PLAYERS for i, k in enumerate(found.strategies[s]) if k is None]
    size = "The tables are {} x {}, but the game is {} x {}.".format(
        *(len(labels[found.player(p)]) for p in PLAYERS), *truth.shape
    )
    findings, names = [], shorten(", ".join(absent), 300)
    if absent and not found.wrong and _only_dominated_are_absent(truth, kept):
        message = (
            f"{size} Only dominated strategies are left out ({names}), but the task asks for the "
            "whole normal form."
        )
        findings.append(Finding("dominated-strategy-dropped", message, _COUNT_HINT))
        if not spare:
            return Verdict("review", tuple(findings))
    elif absent:
        legend = work.game.strategy_legend()
        message = f"{size} Missing: {names}. {legend}".strip()
        findings.append(Finding("missing-strategies", message, _COUNT_HINT))
    if spare:
        message = f"{size} These repeat a strategy or are none: {shorten(', '.join(spare))}."
        findings.append(Finding("extra-strategies", message, _COUNT_HINT))
    if found.wrong:
        findings.append(_wrong_cells(work, match))
    are_slips = not absent and not spare and _has_few_wrong_cells(match)
    # Both payoffs of one cell come from one sum, and count as one slip.
    slips = len({cell[1:] for cell in found.wrong}) if are_slips else 0
    return Verdict("fail", tuple(findings), slips=slips)


def _compared(match: Match) -> float:
    return match.alignment.agreement * np.size(match.tables.payoffs) + len(match.alignment.wrong)


def _has_few_wrong_cells(match: Match) -> bool:
    """Whether so few cells are wrong that the table is surely this game's."""
    return len(match.alignment.wrong) <= (1 - NAMEABLE_AGREEMENT) * _compared(match)


def _wrong_cells(work: _Work, match: Match) -> Finding:
    wrong, payoffs = match.alignment.wrong, match.tables.payoffs
    if _has_few_wrong_cells(match):
        count = "One payoff is" if len(wrong) == 1 else f"{len(wrong)} payoffs are"
        hint = f"{count} wrong. Check the tables for slips."
        return _marked(work, match, wrong, "wrong-payoff", f"{count} wrong.", hint)
    # With so little agreement, the best scale is a coincidence that would only mislead.
    unscaled = replace(match, alignment=replace(match.alignment, scales=(1.0,) * len(payoffs)))
    worst = max(wrong, key=lambda cell: abs(payoffs[cell[0]][cell[1:]] - match.right_value(cell)))
    message = (
        "The tables are not this game's. In the closest order of strategies, and on any scale, "
        f"{len(wrong)} of {_compared(match):.0f} payoffs differ.\n"
    )
    hint = f"Many payoffs are wrong. {_RECHECK}"
    if payoffs[0].size > _MOST_CELLS_PAIRED:
        return Finding("wrong-tables", message + _true_cell(work, match, worst), hint)
    example, places = _describe(work, unscaled, worst)
    return Finding("wrong-tables", f"{message}For example, {example}", hint, places=places)


def _true_cell(work: _Work, match: Match, cell: Cell) -> str:
    """State a true payoff in the game's own words, since which of the student's cells it is would
    be a guess.
    """
    at, player = match.true_position(cell), match.alignment.player(cell[0])
    row, column = (shorten(match.truth.strategies[p][at[p]]) for p in PLAYERS)
    sentence = (
        f"To check your method: when player 1 plays {row} and player 2 plays {column}, player "
        f"{player + 1}'s payoff is {show(match.right_value(cell))}"
    )
    legend = work.game.strategy_legend()
    return "\n".join(filter(None, [*_as_a_sum(work, match, cell, sentence), legend]))


def _as_a_sum(work: _Work, match: Match, cell: Cell, sentence: str) -> list[str]:
    """The sentence, finished with the hands whose average is the true payoff."""
    if not isinstance(work.game, GameTree):
        return [f"{sentence}."]
    player, lines = match.alignment.player(cell[0]), [f"{sentence}, the sum of:"]
    hands = work.game.hands(*match.true_position(cell), full=match.is_full)
    for hand in hands[:_HANDS_SHOWN]:
        steps = shorten(", ".join(hand.steps))
        lines.append(f"    {hand.probability} x {show(hand.payoffs[player])}  ({steps})")
    if len(hands) > _HANDS_SHOWN:
        lines.append(f"    and {len(hands) - _HANDS_SHOWN} more hands")
    return lines


def _describe(work: _Work, match: Match, cell: Cell) -> tuple[str, tuple[Place, ...]]:
    side, i, j = cell
    player, right = match.alignment.player(side), match.right_value(cell)
    sentence = (
        f"{match.tables.places[cell]} is {match.tables.payoffs[side][i, j] + 0.0:.10g}, but player "
        f"{player + 1}'s payoff there is {show(right)}"
    )
    if simplest(match.alignment.scales[side]) != 1:
        sentence += f" ({right * match.alignment.scales[side]:.6g} on your scale)"
    lines = _as_a_sum(work, match, cell, sentence)
    where, places = work.submission.where_written(match.tables.places[cell])
    if where:
        lines.append(f"It is on {where}")
    return "\n".join(lines), places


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
