"""Which strategies does an output claim? Whether they are right is for the problem to say."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from modgen.core.printed import Printed
from modgen.formats.text import shorten
from modgen.games.matching.comparison import Match
from modgen.games.nodes import PLAYERS
from modgen.games.tree import Game
from modgen.grading.answers import (
    NO_STRATEGIES,
    Distribution,
    adds_up,
    as_shares,
    as_shown,
    numbers_shown,
)
from modgen.grading.findings import Verdict, verdict
from modgen.grading.submission import Reproduction
from modgen.grading.thresholds import LARGEST_UNPRINTED
from modgen.languages.labelled_mixes import beside_labels, by_labels, by_last_subscript
from modgen.problems.game_data.tables.exhibits import claimed_answer
from modgen.problems.nash.captions import swaps_the_players
from modgen.programs.output import Output


@dataclass(frozen=True)
class Claim:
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


def _claim(match: Match | None, reproduction: Reproduction) -> Claim:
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
    return Claim(sides, output.shares(with_text=is_printed), mixes, is_computed)


def _contradicts(output: Output, match: Match, sides: Sequence[Distribution]) -> bool:
    # A model that has the players the other way round may name them by either order.
    if not match.alignment.swapped and swaps_the_players(output.free_lines, sides):
        return True
    pairs = zip(chain(*beside_labels(output, match.tables) or ()), chain(*sides), strict=False)
    return any(not told.covers(true.value, LARGEST_UNPRINTED) for told, true in pairs)


def listed(labels: Sequence[str], numbers: Distribution) -> str:
    pairs = zip(labels, numbers, strict=True)
    return ", ".join(f"{label} {n.value:g}" for label, n in pairs if n.value) or "all 0"


def judge_mixes(
    game: Game,
    match: Match | None,
    reproduction: Reproduction,
    judge_claim: Callable[[Game, Match | None, Claim], Verdict],
) -> Verdict:
    """Judge an output for a problem whose answer is a mixed strategy of each player."""
    claim = _claim(match, reproduction)
    if not claim.sides and not claim.numbers and not reproduction.output.columns:
        return NO_STRATEGIES
    found = judge_claim(game, match, claim)
    if not match or not claim.sides:
        return replace(found, inferred="The output's numbers could not be tied to strategies.")
    if (
        found.status == "pass"
        and reproduction.point
        and _contradicts(reproduction.output, match, claim.sides)
    ):
        message = (
            "The model's variables hold an equilibrium, but its text prints them under the wrong "
            "players or strategies."
        )
        found = verdict("review", "captions-contradict", message)
    mixes = [listed(*pair) for pair in zip(match.tables.labels, claim.sides, strict=True)]
    first, second = (shorten(mixes[match.alignment.player(p)], 300) for p in PLAYERS)
    inferred = f"The output has player 1 play {first}, and player 2 play {second}."
    return replace(found, inferred=inferred, exhibits=(claimed_answer(match, claim.sides),))
