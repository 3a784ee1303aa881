"""Which strategies does an output show? Whether they are right is for the problem to say."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from modgen.core.printed import Printed
from modgen.games.matching.comparison import Match
from modgen.grading.answers import (
    Distribution,
    adds_up,
    as_shares,
    as_shown,
    numbers_shown,
)
from modgen.grading.submission import Reproduction
from modgen.grading.thresholds import LARGEST_UNPRINTED
from modgen.languages.labelled_mixes import beside_labels, by_labels, by_last_subscript
from modgen.problems.nash.captions import swaps_the_players
from modgen.programs.output import Output


@dataclass(frozen=True)
class ShownAnswer:
    sides: Sequence[Distribution] | None
    """In the order of the tables' labels, where the output can be tied to them."""
    numbers: list[Printed]
    """All that could be probabilities, for when it cannot."""
    mixes: list[dict[str, Printed]]
    """The solver's variables that add up to 1 over their last subscript, and are not pure."""
    is_computed: bool
    """Whether a solver or the model printed the numbers, and not a person or another program."""


def _from_run(reproduction: Reproduction, columns: list[list[str]]) -> list[Distribution] | None:
    """Read each side's mix from the model's own variables, with the printed digits if the model
    printed them in its own words.
    """
    if all(name in reproduction.values for side in columns for name in side):
        return [as_shares([reproduction.values[name] for name in side]) for side in columns]
    if not reproduction.point:
        return None
    shown, sides = numbers_shown(reproduction.output), []
    for names in columns:
        exact = as_shares([Printed(reproduction.point.get(name, 0.0), 0.0) for name in names])
        side = [as_shown(number.value, shown) for number in exact]
        if None in side:
            return None
        sides.append(list(filter(None, side)))
    return sides


def read_shown_answer(match: Match | None, reproduction: Reproduction) -> ShownAnswer:
    output, sides, is_printed = reproduction.output, None, bool(reproduction.point)
    if match and match.tables.columns:
        sides = _from_run(reproduction, match.tables.columns)
    if match and not sides:
        sides = by_labels(output, match.tables)
    named = output.assigned | output.columns if output.is_from_solver else {}
    mixes = [
        mix
        for mix in by_last_subscript(named).values()
        if adds_up(list(mix.values())) and all(-1e-6 < n.value < 1 - 1e-6 for n in mix.values())
    ]
    is_computed = is_printed or bool(output.columns)
    return ShownAnswer(sides, output.shares(with_text=is_printed), mixes, is_computed)


def captions_contradict(output: Output, match: Match, sides: Sequence[Distribution]) -> bool:
    # A model that has the players the other way round may name them by either order.
    if not match.alignment.swapped and swaps_the_players(output.free_lines, sides):
        return True
    pairs = zip(chain(*beside_labels(output, match.tables) or ()), chain(*sides), strict=False)
    return any(not told.covers(true.value, LARGEST_UNPRINTED) for told, true in pairs)
