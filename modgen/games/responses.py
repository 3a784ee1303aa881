"""The best response to a given strategy, in time linear in the tree."""

from collections.abc import Collection, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from modgen.core.display import Displayed
from modgen.core.errors import InputError
from modgen.core.numbers import NumberLike, exact, show, show_briefly
from modgen.games import strategies
from modgen.games.poker.one_card import TABLE_TITLES, BettingTables, OneCard
from modgen.games.strategies import Behavior, Plan
from modgen.games.tree import Game, check_game

Strategy = Mapping[str, Any]
"""Betting tables, a behaviour strategy, or probabilities by the names of pure strategies."""

_ROUNDING = Fraction(1, 500)
"""How far from 1 typed probabilities such as .333, .333, .333 may add up; they are rescaled."""


@dataclass(frozen=True, kw_only=True)
class BestResponse(Displayed):
    player: int
    """Who responds: 1 or 2."""
    value: Fraction
    behavior: Behavior
    """For a table, the one information set is called "strategy"."""
    betting_tables: BettingTables | None = None
    value_by_card: dict[str, Fraction] | None = None
    """In one-card games, the responder's expected payoff given their card."""

    def __repr__(self) -> str:
        return f"<BestResponse: player {self.player} earns {show_briefly(self.value)}>"


def probability(value: Any, what: str) -> Fraction:
    share = exact(value, what)
    if not 0 <= share <= 1:
        raise InputError(
            f"{what} is {show(share)}. Give a probability from 0 to 1, such as 0.45, 45% or 1/3."
        )
    return share


def _distribution(given: Any, names: Sequence[str], where: str) -> dict[str, Fraction]:
    if not isinstance(given, Mapping):
        raise InputError(f"{where} needs a probability for each of: {', '.join(names[:8])}.")
    spelled = {name.casefold(): name for name in names} | {name: name for name in names}
    shares = dict.fromkeys(names, Fraction(0))
    for name, value in given.items():
        known = spelled.get(name, spelled.get(str(name).casefold()))
        if known is None:
            more = ", ..." if len(names) > 8 else ""
            raise InputError(f"{where} has no {name!r}. It has: {', '.join(names[:8])}{more}.")
        shares[known] = probability(value, f"{where}: the probability of {name}")
    total = sum(shares.values())
    if not 1 - _ROUNDING <= total <= 1 + _ROUNDING:
        raise InputError(
            f"{where}: the probabilities add up to {show(total)}. Make them add up to 1."
        )
    return {name: share / total for name, share in shares.items()}


def _tables(game: OneCard, player: int, strategy: Strategy) -> Behavior:
    tables = {}
    for name in (f"p{player + 1}_bet", f"p{player + 1}_call"):
        given = strategy.get(name)
        if not isinstance(given, Sequence) or isinstance(given, str):
            fault = "is missing. Add it" if given is None else "must list a probability per card"
            raise InputError(f"The table {name} ({TABLE_TITLES[name].lower()}) {fault}.")
        if len(given) != len(game.cards):
            raise InputError(
                f"{name} has {len(given)} entries, but the deck has {len(game.cards)} cards. "
                f"Correct it, or give `cards={len(given)}`."
            ).with_flags({f"`cards={len(given)}`": f"--cards {len(given)}"})
        tables[name] = [
            probability(share, f"{name} for the {card}")
            for card, share in zip(game.cards, given, strict=True)
        ]
    return game.behavior_of_tables(tables)


def _by_name(game: Game, player: int, strategy: object) -> Strategy:
    """Name a strategy's probabilities. A list of them follows the order of the normal form."""
    if hasattr(strategy, "items"):  # a pandas Series has names too, though it is no Mapping
        return {str(name): value for name, value in strategy.items()}
    if not isinstance(strategy, Collection) or isinstance(strategy, str | Set):
        raise InputError(
            f"The strategy is a {type(strategy).__name__}. Give a list of probabilities, or a dict "
            "of them by name."
        )
    names = game.normal_form().strategies[player]
    if len(strategy) != len(names):
        raise InputError(
            f"The strategy has {len(strategy)} probabilities, but player {player + 1} has "
            f"{len(names):,} pure strategies. Give one for each, or a dict of them by name."
        )
    return dict(zip(names, strategy, strict=True))


def plan_of(game: Game, player: int, given_as: Strategy | Sequence[NumberLike]) -> Plan:
    moves, who = game.sequence_form.moves[player], f"Player {player + 1}"
    strategy = _by_name(game, player, given_as)
    if isinstance(game, OneCard) and strategy.keys() & TABLE_TITLES.keys():
        return strategies.plan_of_behavior(moves, _tables(game, player, strategy))
    if strategy and not any(isinstance(value, Mapping) for value in strategy.values()):
        mix = list(_distribution(strategy, game.normal_form().strategies[player], who).values())
        return strategies.plan_of_mix(moves, game.pure_strategies(player), dict(enumerate(mix)))
    given = {name.casefold(): shares for name, shares in strategy.items()} | dict(strategy)
    known = {move.infoset.name.casefold() for move in moves}
    for name in strategy:
        if name.casefold() not in known:
            raise InputError(
                f"{who} has no information set {name!r}. `modgen solve -o FILE.csv` lists them."
            )
    plan = [Fraction(1)] + [Fraction(0)] * (moves.sequence_count - 1)
    for move in moves:
        shares = given.get(move.infoset.name, given.get(move.infoset.name.casefold()))
        if plan[move.parent]:
            found = _distribution(shares, move.infoset.actions, f"{who} at {move.infoset.name!r}")
            for sequence, share in zip(move.sequences, found.values(), strict=True):
                plan[sequence] = plan[move.parent] * share
    return plan


def _value_by_card(game: OneCard, player: int, values: list[Fraction]) -> dict[str, Fraction]:
    by_card = dict.fromkeys(game.cards, Fraction(0))
    for move in game.sequence_form.moves[player]:
        if not move.parent:
            _, card = game.places[move.infoset]
            best = max(values[sequence] for sequence in move.sequences)
            by_card[str(card)] += best * len(game.cards)
    return by_card


def check_player(player: int) -> int:
    """Turn the player's number, 1 or 2, into an index, 0 or 1."""
    if player not in (1, 2):
        raise InputError(f"The player is {player!r}. Give 1 or 2.")
    return player - 1


def best_response(
    game: Game, strategy: Strategy | Sequence[NumberLike], *, player: int
) -> BestResponse:
    """Return the other player's best response to the strategy of `player`, who is 1 or 2.

    A strategy is `{"p1_bet": [...], "p1_call": [...]}` for one-card games,
    `{information set: {action: probability}}` for any tree, `{pure strategy: probability}`, or a
    list with a probability for each pure strategy.
    """
    owner = check_player(player)
    form, responder = check_game(game).sequence_form, 1 - owner
    plan = plan_of(game, owner, strategy)
    values = strategies.best_values(form, responder, plan)
    behavior = strategies.best_behavior(form, responder, plan)
    response = BestResponse(player=responder + 1, value=values[0], behavior=behavior)
    if not isinstance(game, OneCard):
        return response
    by_card = _value_by_card(game, responder, values)
    return replace(response, betting_tables=game.betting_tables([behavior]), value_by_card=by_card)
