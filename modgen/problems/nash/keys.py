"""What the keys to a Nash assignment say. Every number in them comes from the game."""

import math
from collections.abc import Iterator
from fractions import Fraction

from modgen.core.numbers import decimal_places, show, show_with_decimal
from modgen.equilibria.analysis.dominance import MAX_CELLS, Elimination, eliminate_dominated
from modgen.equilibria.analysis.enumeration import EquilibriumSet, all_equilibria
from modgen.equilibria.formulations.nash_models import table_scale
from modgen.equilibria.result import Equilibrium, certify_mixes
from modgen.equilibria.search import Progress
from modgen.equilibria.solving import solve
from modgen.formats.text import plural
from modgen.games.advice import advice, behavior_table, turn_table
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import NormalForm
from modgen.games.poker.betting import Ending, steps
from modgen.games.poker.game import Poker
from modgen.games.tree import Game, GameTree
from modgen.problems.nash.variants import mixes_of_answer
from modgen.problems.setting.fairness import LARGEST_MULTIPLIER, Answer
from modgen.problems.setting.keys import AnswerKey, short_labels

_ENUMERATION_SECONDS, _MOST_ADVICE, _MOST_STEPS, _MOST_EQUILIBRIA = 60, 6, 10, 4
_CELLS_DERIVED, _CELLS_SAMPLED, _HANDS_SHOWN = 16, 3, 12


def how_to_write(table: NormalForm) -> str:
    """Solvers can call a model infeasible when its payoffs are rounded, even to six places."""
    scale = table_scale(table)
    if scale > LARGEST_MULTIPLIER:
        return "Write each payoff with at least 12 significant digits."
    if scale > 1:
        return (
            f"Multiply every payoff by {scale:,}. That keeps the equilibria and makes them all "
            "whole numbers, with no decimals. Do not round: even with six decimals, a solver may "
            "stall or call a right model infeasible."
        )
    places = decimal_places(Fraction(1, table.denominator()))
    if not places:
        return "Every payoff is a whole number, with no decimals."
    return f"Write the payoffs exactly, which takes up to {plural(places, 'decimal')}."


def _add_behavior(key: AnswerKey, game: GameTree, found: Equilibrium) -> None:
    assert found.behavior
    lines = [
        f"Player {p + 1}: {sentence}."
        for p in PLAYERS
        for sentence in advice(game, p, found.behavior[p])
    ]
    if found.betting_tables:
        key.table("betting.csv", behavior_table(found.behavior[0], found.betting_tables).worded())
    elif len(lines) <= _MOST_ADVICE:
        key.add("list", lines)
    else:
        for player, behavior in enumerate(found.behavior):
            table = (
                turn_table(game, player, behavior)
                if isinstance(game, Poker)
                else behavior_table(behavior)
            )
            key.say(f"Player {player + 1} plays like this.")
            key.table(f"player{player + 1}.csv", table.worded())


def _add_answer(key: AnswerKey, game: Game, found: Equilibrium) -> None:
    first, second = map(show_with_decimal, found.payoffs)
    key.say(f"Player 1 expects {first}, and player 2 expects {second}.")
    if isinstance(game, GameTree):
        _add_behavior(key, game, found)
    key.say("These are the pure strategies in use.", game.strategy_legend())
    labels = short_labels(game.normal_form())
    rows = [
        [
            str(p + 1),
            name if labels[p][name] == name else f"{labels[p][name]} = {name}",
            show_with_decimal(share),
        ]
        for p, mix in enumerate(found.strategies or ())
        for name, share in mix.items()
    ]
    key.table("answer.csv", [["Player", "Strategy", "Probability"], *rows])


def _add_table(key: AnswerKey, table: NormalForm) -> None:
    key.add("heading", "The normal form")
    key.say(
        "It is {:,} \u00d7 {:,}.".format(*table.shape),
        "Each cell holds player 1's payoff, then player 2's.",
        f"Students are told: {how_to_write(table)}",
    )
    key.payoffs("normal_form.csv", table)


def _endings(game: Poker) -> list[list[str]]:
    """What each way of betting pays, whoever has the better card."""
    winners = sorted({deal.winner for deal in game.deals()})
    columns = ["Player 1 has the better card", "Player 2 has the better card", "Equal cards"]
    rows = [["Betting", "Pot", *(columns[winner] for winner in winners)]]
    for ending in (step for step in steps(game.start) if isinstance(step, Ending)):
        pots = [game.pot(ending, winner) for winner in winners]
        payoffs = (", ".join(map(show, game.settlement(pot))) for pot in pots)
        rows.append([", ".join(ending.history), show(pots[0].size), *payoffs])
    return rows


def _derivations(game: GameTree, table: NormalForm) -> Iterator[list[str]]:
    count = math.prod(table.shape)
    places = (
        range(count) if count <= _CELLS_DERIVED else range(0, count, count // _CELLS_SAMPLED + 1)
    )
    for place in places:
        row, column = divmod(place, table.shape[1])
        hands = game.hands(row, column)
        lines = [
            f"{h.probability} \u00d7 ({show(h.payoffs[0])}, {show(h.payoffs[1])}): "
            f"{', '.join(h.steps)}"
            for h in hands[:_HANDS_SHOWN]
        ]
        if len(hands) > _HANDS_SHOWN:
            lines.append(f"and {len(hands) - _HANDS_SHOWN} more")
        yield [
            table.strategies[0][row],
            table.strategies[1][column],
            "\n".join(lines),
            ", ".join(map(show, table.payoff(row, column))),
        ]


def _add_derivations(key: AnswerKey, game: GameTree, table: NormalForm) -> None:
    key.add("heading", "Where the cells come from")
    if isinstance(game, Poker):
        key.say("These are the payoffs of each hand, with any uncalled bet left out of the pot.")
        key.table("hands.csv", _endings(game))
    derived = list(_derivations(game, table))
    key.say(
        "A cell is the sum over the plays of the probability times the two payoffs.",
        "These are a sample." if len(derived) < math.prod(table.shape) else "",
    )
    key.add("derivations", derived)


def _add_steps(key: AnswerKey, found: Elimination, kind: str, remark: str) -> None:
    steps = list(map(str, found.steps))
    left = "removes nothing"
    if steps:
        left = "leaves {:,} \u00d7 {:,}".format(*found.remaining.shape)
        left += f". {remark}"
    sentence = f"{kind.capitalize()} dominance, by pure or mixed strategies, {left}."
    if len(steps) > _MOST_STEPS:
        file = key.save_rows(f"{kind}_dominance.csv", [["Step"], *([step] for step in steps)])
        key.say(sentence, f"The {len(steps):,} steps are in {file}.")
    else:
        key.say(sentence)
        key.add("steps", steps)


def _add_dominance(key: AnswerKey, table: NormalForm, progress: Progress) -> None:
    if math.prod(table.shape) > MAX_CELLS[True]:
        return
    strict, weak = (
        eliminate_dominated(table, weak=weak, mixed=True, progress=progress)
        for weak in (False, True)
    )
    key.add("heading", "Dominance")
    _add_steps(key, strict, "strict", "It loses no equilibrium")
    _add_steps(key, weak, "weak", "It may lose some, and another order may leave other strategies")
    if weak.steps:
        key.say("This is what weak dominance leaves.")
        key.payoffs("undominated.csv", weak.remaining, whole=table)


def _listing(found: EquilibriumSet, joint: str) -> list[list[str]]:
    rows = [["No.", "Player 1", "Player 2", "Payoffs", "Convex sets"]]
    for k, equilibrium in enumerate(found.equilibria):
        mixes = (
            joint.join(f"{share} of {name}" for name, share in mix.items())
            for mix in equilibrium.strategies or ()
        )
        sets = (str(number) for number, group in enumerate(found.convex_sets, 1) if k in group)
        rows.append(
            [str(k + 1), *mixes, joint.join(map(show, equilibrium.payoffs)), ", ".join(sets)]
        )
    return rows


def _how_many(found: EquilibriumSet) -> str:
    if found.stopped_by:
        return f"The list of equilibria is incomplete: {found.stopped_by} stopped the search."
    if len(found.equilibria) == 1:
        return "There is exactly one equilibrium."
    return (
        f"This is the first of {len(found.equilibria):,} extreme equilibria, which form "
        f"{plural(len(found.components), 'connected component')}."
    )


def _add_all(key: AnswerKey, found: EquilibriumSet) -> None:
    key.add("heading", "Every equilibrium")
    file = key.save_rows("equilibria.csv", _listing(found, "; "))
    key.say(
        f"The extreme ones are in {file}. Within one convex set, any mix of player 1's strategies "
        "goes with any mix of player 2's."
    )
    if len(found.equilibria) <= _MOST_EQUILIBRIA:
        key.add("table", _listing(found, "\n"))


def fill_key(key: AnswerKey, game: Game, rules: list[str], model: str, progress: Progress) -> None:
    table = game.normal_form()
    found = all_equilibria(game, time_limit=_ENUMERATION_SECONDS, progress=progress)
    is_unique = found.complete and len(found.equilibria) == 1
    key.say(_how_many(found), "" if is_unique else "Any equilibrium passes, extreme or not.")
    _add_answer(key, game, found.equilibria[0] if found.equilibria else solve(game, form="normal"))
    if not is_unique and found.equilibria:
        _add_all(key, found)
    key.rules(rules)
    _add_table(key, table)
    key.save_payoffs("normal_form.csv", table)
    if isinstance(game, GameTree):
        _add_derivations(key, game, table)
    _add_dominance(key, table, progress)
    key.reference_model(model)


def fill_variant_key(key: AnswerKey, game: Game, answer: Answer) -> None:
    table = game.normal_form()
    key.say("This equilibrium was checked exactly. If the game has others, they pass too.")
    _add_answer(
        key, game, certify_mixes(game, table, mixes_of_answer(table, answer), "the manifest")
    )
    _add_table(key, table)
