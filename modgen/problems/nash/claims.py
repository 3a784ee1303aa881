"""Which strategies does an output claim? Whether they are right is for the problem to say."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import TYPE_CHECKING

from modgen.core.printed import Printed, numbers_in
from modgen.formats.text import shorten
from modgen.games.matching.comparison import Match, Tables
from modgen.games.nodes import PLAYERS
from modgen.games.tree import Game
from modgen.grading.findings import Verdict, verdict
from modgen.grading.policy import INTEGER_TOLERANCE, LARGEST_UNPRINTED
from modgen.grading.problem import Problem
from modgen.mathprog.outputs.reader import Output
from modgen.problems.game_data.tables.exhibits import claimed_answer
from modgen.problems.nash.captions import swaps_the_players
from modgen.programs.names import canonical, family_of, join_name, split_name

if TYPE_CHECKING:
    from modgen.languages.mathprog.binding.inference import Binding
    from modgen.languages.mathprog.reproduction import Reproduction

Distribution = list[Printed]

_ZERO = Printed(0.0, 0.0)
_FAILED_RUNS = {
    "error": "The output is an error message, not a solution.",
    "infeasible": "The output says that the model is infeasible, so it holds no strategies.",
    "unbounded": "The output says that the model is unbounded, so it holds no strategies.",
    "unsolved": "The output says that the solver found no solution.",
}
NO_STRATEGIES = verdict(
    "missing",
    "no-strategies",
    "The output shows no strategies. Write the solution with `glpsol -o`, or display the "
    "probabilities.",
    lacks="output",
)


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


def adds_up(numbers: Sequence[Printed], total: float = 1) -> bool:
    return (
        abs(sum(n.value for n in numbers) - total)
        <= sum(n.tolerance for n in numbers) + INTEGER_TOLERANCE
    )


def as_shares(numbers: Distribution) -> Distribution:
    return [number.scaled(0.01) for number in numbers] if adds_up(numbers, 100) else numbers


def numbers_shown(output: Output) -> list[Printed]:
    """The positive numbers in a model's own text, and what they would be as percentages."""
    shown = [n for n in numbers_in("\n".join(output.free_lines)) if n.value > 0]
    return shown + [
        Printed(n.value, 0.5 if n.value.is_integer() else n.tolerance).scaled(0.01)
        for n in shown
        if n.value > 1
    ]


def as_shown(value: float, shown: Sequence[Printed]) -> Printed | None:
    """A probability with the digits that the text gives it; None if the text leaves it out."""
    fitting = [number for number in shown if number.covers(value, 1e-9)]
    if not fitting and value > LARGEST_UNPRINTED:
        return None
    if not fitting or value < 1e-9:
        return Printed(value, 0.0)
    return min(fitting, key=lambda number: number.tolerance)


def _from_run(run: "Reproduction", columns: list[list[str]]) -> list[Distribution] | None:
    """By the model's own variables; if it printed them in its own words, with those digits."""
    if all(name in run.values for side in columns for name in side):
        return [as_shares([run.values[name] for name in side]) for side in columns]
    if not run.point:
        return None
    shown, sides = numbers_shown(run.output), []
    for names in columns:
        exact = as_shares([Printed(run.point.get(name, 0.0), 0.0) for name in names])
        side = [as_shown(number.value, shown) for number in exact]
        if None in side:
            return None
        sides.append(list(filter(None, side)))
    return sides


def _by_last_subscript(values: dict[str, Printed]) -> dict[object, dict[str, Printed]]:
    groups: dict[object, dict[str, Printed]] = defaultdict(dict)
    for name, value in values.items():
        family, key = split_name(canonical(name))
        groups[family, key[:-1]][",".join(key[-1:])] = value
    return groups


def _from_joint(output: Output, tables: Tables) -> list[Distribution] | None:
    """A distribution over pairs of strategies, if the players are independent in it."""
    labels = [[canonical(label) for label in side] for side in tables.labels]
    if set(labels[0]) == set(labels[1]):
        return None  # nothing says which subscript is whose
    values = {canonical(name): value for name, value in output.columns.items()}
    for family in dict.fromkeys(map(family_of, values)):
        rows = [[values.get(join_name(family, (a, b))) for b in labels[1]] for a in labels[0]]
        grid = [[cell for cell in row if cell is not None] for row in rows]
        if rows != grid or not adds_up([cell for row in grid for cell in row]):
            continue
        first, second = (
            [Printed(sum(n.value for n in line), sum(n.tolerance for n in line)) for line in lines]
            for lines in (grid, list(zip(*grid, strict=True)))
        )
        if all(
            cell.covers(a.value * b.value, a.tolerance + b.tolerance)
            for a, row in zip(first, grid, strict=True)
            for b, cell in zip(second, row, strict=True)
        ):
            return [first, second]
    return None


def _beside_labels(output: Output, tables: Tables) -> list[Distribution] | None:
    """Other variable names, or a person's own words, beside the model's labels for strategies."""
    labels = [[canonical(label) for label in side] for side in tables.labels]
    if set(labels[0]) & set(labels[1]):
        return None
    groups = _by_last_subscript(output.assigned | output.columns)
    for line in output.free_lines:
        pieces = re.split(
            r"(?<!\w)(" + "|".join(map(re.escape, labels[0] + labels[1])) + r")(?!\w)", line
        )
        for label, after in zip(pieces[1::2], pieces[2::2], strict=True):
            if len(found := numbers_in(after)) == 1:
                groups[""].setdefault(label, found[0])
    values = [*output.columns.values(), *groups[""].values(), *output.assigned.values()]
    has_fractions = any(1e-6 < number.value < 1 - 1e-6 for number in values)
    sides = []
    for own in labels:
        candidates = [
            as_shares([group.get(label, _ZERO) for label in own]) for group in groups.values()
        ]
        fitting = [side for side in candidates if adds_up(side) and min(side).value >= -1e-6]
        # Indicators may add up to 1 too, so a pure strategy counts only where nothing is mixed.
        mixed = [side for side in fitting if max(side).value < 1 or not has_fractions]
        if not mixed or any(
            not a.covers(b.value, b.tolerance)
            for s in mixed
            for a, b in zip(s, mixed[0], strict=True)
        ):
            return None
        sides.append(mixed[0])
    return sides


def by_labels(output: Output, tables: Tables) -> list[Distribution] | None:
    return _from_joint(output, tables) or _beside_labels(output, tables)


def _claim(match: Match | None, run: "Reproduction") -> Claim:
    output, sides, is_printed = run.output, None, bool(run.point)
    if match and match.tables.columns:
        sides = _from_run(run, match.tables.columns)
    if match and not sides:
        sides = by_labels(output, match.tables)
    named = output.assigned | output.columns if output.is_from_solver else {}
    mixes = [
        mix
        for mix in _by_last_subscript(named).values()
        if adds_up(list(mix.values())) and all(-1e-6 < n.value < 1 - 1e-6 for n in mix.values())
    ]
    is_computed = is_printed or bool(output.columns)
    return Claim(sides, output.shares(with_text=is_printed), mixes, is_computed)


def _contradicts(output: Output, match: Match, sides: Sequence[Distribution]) -> bool:
    # A model that has the players the other way round may name them by either order.
    if not match.alignment.swapped and swaps_the_players(output.free_lines, sides):
        return True
    pairs = zip(chain(*_beside_labels(output, match.tables) or ()), chain(*sides), strict=False)
    return any(not told.covers(true.value, LARGEST_UNPRINTED) for told, true in pairs)


def listed(labels: Sequence[str], numbers: Distribution) -> str:
    pairs = zip(labels, numbers, strict=True)
    return ", ".join(f"{label} {n.value:g}" for label, n in pairs if n.value) or "all 0"


def judge_answer(
    problem: Problem, game: Game, binding: "Binding | None", run: "Reproduction"
) -> Verdict:
    if run.output.outcome in _FAILED_RUNS:
        return verdict("fail", "no-solution", _FAILED_RUNS[run.output.outcome], lacks="output")
    found = problem.judge_answer(game, binding, run)
    if found.status == "review" and run.output.impossible_probability:
        line = shorten(run.output.impossible_probability, 80)
        message = f'The output says "{line}", but no probability is more than 1.'
        return verdict("fail", "not-probabilities", message)
    return found


def judge_mixes(
    game: Game,
    match: Match | None,
    run: "Reproduction",
    judge_claim: Callable[[Game, Match | None, Claim], Verdict],
) -> Verdict:
    """For a problem whose answer is a mixed strategy of each player."""
    claim = _claim(match, run)
    if not claim.sides and not claim.numbers and not run.output.columns:
        return NO_STRATEGIES
    found = judge_claim(game, match, claim)
    if not match or not claim.sides:
        return replace(found, inferred="The output's numbers could not be tied to strategies.")
    if found.status == "pass" and run.point and _contradicts(run.output, match, claim.sides):
        message = (
            "The model's variables hold an equilibrium, but its text prints them under the wrong "
            "players or strategies."
        )
        found = verdict("review", "captions-contradict", message)
    mixes = [listed(*pair) for pair in zip(match.tables.labels, claim.sides, strict=True)]
    first, second = (shorten(mixes[match.alignment.player(p)], 300) for p in PLAYERS)
    inferred = f"The output has player 1 play {first}, and player 2 play {second}."
    return replace(found, inferred=inferred, exhibits=(claimed_answer(match, claim.sides),))
