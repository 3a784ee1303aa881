"""The figures of the Python API."""

from matplotlib.figure import Figure

from modgen.core.errors import InputError
from modgen.equilibria.result import Equilibrium
from modgen.equilibria.solving import solve
from modgen.games.poker.game import Poker
from modgen.games.tree import Game, check_game, require_tree
from modgen.pages.curve_figure import curve_figure, mix_figure
from modgen.pages.curves import betting_curves, model_play
from modgen.pages.tree_figure import tree_figure


def plot_tree(game: Game) -> Figure:
    """Draw the game tree as a Matplotlib figure. A large tree shows only its first branches."""
    return tree_figure(require_tree(check_game(game), "plot_tree"))


def _is_of(game: Game, found: Equilibrium) -> bool:
    if found.behavior:
        names = [{move.infoset.name for move in moves} for moves in game.sequence_form.moves]
        return names == [set(behavior) for behavior in found.behavior]
    pairs = zip(found.strategies or (), game.normal_form().strategies, strict=True)
    return all(set(mix) <= set(names) for mix, names in pairs)


def plot_equilibrium(game: Game, equilibrium: Equilibrium | None = None) -> Figure:
    """Draw betting curves for poker, or else bars. An equilibrium is found unless it is given."""
    check_game(game)
    if equilibrium is None:
        equilibrium = model_play(game) if isinstance(game, Poker) else solve(game)
    if not isinstance(equilibrium, Equilibrium) or not _is_of(game, equilibrium):
        raise InputError("`equilibrium` is not one of this game. Give the result of solve(game).")
    if isinstance(game, Poker) and equilibrium.behavior:
        return curve_figure(game.title, betting_curves(game, equilibrium))
    if equilibrium.behavior:
        shares = [
            {
                f"{infoset}: {action}": share
                for infoset, actions in behavior.items()
                for action, share in actions.items()
            }
            for behavior in equilibrium.behavior
        ]
        return mix_figure(game.title, game.players, shares)
    return mix_figure(game.title, game.players, equilibrium.strategies or ())
