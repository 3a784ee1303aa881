"""`modgen best-response`."""

from dataclasses import asdict
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from modgen.cli import console
from modgen.cli.flags import Json
from modgen.cli.options import GameName, GameOptions, load, takes_game_options
from modgen.core.errors import InputError
from modgen.core.numbers import show_with_decimal
from modgen.games.families import refuse_options

if TYPE_CHECKING:
    from modgen.equilibria.analysis.appraisal import Domination
    from modgen.equilibria.result import Equilibrium
    from modgen.games.responses import BestResponse, Strategy
    from modgen.games.tree import Game

_OPPONENTS = {
    "against_best_response": "against a best response that breaks ties against it",
    "against_equilibrium": "against the equilibrium",
}


def _print_response(game: "Game", response: "BestResponse") -> None:
    from modgen.cli.equilibria import print_behavior

    console.say(
        f"{game.title or 'The game'}: player {response.player}'s best response earns "
        f"{show_with_decimal(response.value)}.\n"
    )
    by_card = {}
    if response.value_by_card:
        by_card["Value"] = [show_with_decimal(value) for value in response.value_by_card.values()]
    print_behavior(game, response.player - 1, response.behavior, by_card)


def _print_appraisal(
    game: "Game", owner: int, document: dict[str, Any], domination: "Domination | None"
) -> None:
    from modgen.cli.equilibria import print_behavior

    which = "in equilibrium"
    if game.sequence_form.payoff_sum is None:
        which = "in the equilibrium that `solve` finds"
    console.say(
        f"Exploitability: {show_with_decimal(document['exploitability'])}, since player "
        f"{2 - owner} earns {show_with_decimal(document['equilibrium_value'])} {which}."
    )
    if game.sequence_form.payoff_sum is None:
        console.say(
            "The game is not constant-sum, so a strategy of another equilibrium can show a figure "
            "other than 0."
        )
    if domination is None:
        console.say(f"Nothing weakly dominates player {owner + 1}'s strategy.\n")
        return
    gain = show_with_decimal(domination.gain_against_random)
    console.say(
        f"Player {owner + 1}'s strategy is weakly dominated. This one never earns less, and earns "
        f"{gain} more against random play:\n"
    )
    print_behavior(game, owner, domination.behavior)


def _equilibria(game: "Game") -> "tuple[Equilibrium, Equilibrium]":
    """Return the one that exploitability is measured by, and the one that `play` uses."""
    from modgen.equilibria.solving import solve
    from modgen.games.poker.game import Poker
    from modgen.pages.curves import model_play

    with console.progress() as progress:
        played = model_play(game, progress) if isinstance(game, Poker) else None
        if played and game.sequence_form.payoff_sum is not None:
            return played, played
        solved = solve(game, progress=progress)
    return solved, played or solved


def _earnings(
    game: "Game", owner: int, strategy: "Strategy", equilibrium: "Equilibrium | None"
) -> dict[str, Fraction]:
    from modgen.games.responses import plan_of
    from modgen.games.strategies import value, value_when_answered

    form, plan = game.sequence_form, plan_of(game, owner, strategy)
    earned = {"against_best_response": value_when_answered(form, owner, plan)}
    if equilibrium:
        theirs = (equilibrium.behavior or equilibrium.strategies or ())[1 - owner]
        earned["against_equilibrium"] = value(form, owner, plan, plan_of(game, 1 - owner, theirs))
    return earned


def _report(game: "Game", given: "dict[int, Strategy]", *, value_only: bool, as_json: bool) -> None:
    from modgen.equilibria.analysis.appraisal import weakly_dominated_by
    from modgen.games.responses import best_response

    solved = played = None
    if not value_only:
        try:
            solved, played = _equilibria(game)
        except InputError as error:
            cause = error.for_command_line()
            console.warn(f"The exploitability and the test of dominance are left out. {cause}")
    documents = []
    for owner, strategy in given.items():
        response = best_response(game, strategy, player=owner + 1)
        document = {key: value for key, value in asdict(response).items() if value is not None}
        document |= (earned := _earnings(game, owner, strategy, played))
        if not as_json:
            _print_response(game, response)
            for name, amount in earned.items():
                shown = show_with_decimal(amount)
                console.say(f"Player {owner + 1}'s strategy earns {shown} {_OPPONENTS[name]}.")
        if solved:
            domination = weakly_dominated_by(game, strategy, player=owner + 1)
            document["equilibrium_value"] = solved.payoffs[1 - owner]
            document["exploitability"] = response.value - solved.payoffs[1 - owner]
            document["weakly_dominated_by"] = domination and asdict(domination)
            if not as_json:
                _print_appraisal(game, owner, document, domination)
        documents.append(document)
    if as_json:
        console.emit_json(documents[0] | {"responses": documents})


@takes_game_options
def best_response(
    game: GameName,
    against: Annotated[
        Path | None, Option(metavar="FILE", help="A strategy, as CSV or JSON.")
    ] = None,
    player: Annotated[
        int | None,
        Option(metavar="1|2", help="Whose strategy to answer; by default each one in the file."),
    ] = None,
    bet: Annotated[
        str | None,
        Option(metavar="P,P,...", help="For optimal-play: the chance of betting, by card."),
    ] = None,
    call: Annotated[
        str | None,
        Option(
            metavar="P,P,...", help="For optimal-play: the chance of checking and then calling."
        ),
    ] = None,
    value_only: Annotated[
        bool,
        Option("--value-only", help="Skip exploitability and dominance, which solve the game."),
    ] = False,
    as_json: Json = False,
    *,
    options: GameOptions,
) -> None:
    """Answer a strategy as well as possible, and say how exploitable it is."""
    from modgen.formats.strategy_files import read_strategies
    from modgen.games.poker.optimal_play import from_joint
    from modgen.games.responses import check_player

    if game.lower() == "optimal-play" and bet is not None and call is not None and not against:
        refuse_options("With --bet and --call, optimal-play", options)
        if player not in (None, 1):
            raise InputError("--bet and --call are player 1's strategy. Leave out --player.")
        chosen, tables = from_joint(*(text.replace(",", " ").split() for text in (bet, call)))
        _report(chosen, {0: tables}, value_only=value_only, as_json=as_json)
    elif against and bet is None and call is None:
        loaded = load(game, options)
        given = read_strategies(against, loaded, None if player is None else check_player(player))
        _report(loaded, given, value_only=value_only, as_json=as_json)
    else:
        raise InputError(
            "Give a strategy: either --against FILE, or for optimal-play both --bet and --call."
        )
