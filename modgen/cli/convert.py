"""`modgen convert` and `modgen describe`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from modgen.cli import console
from modgen.cli.flags import Force, Json
from modgen.cli.options import GameName, GameOptions, load, takes_game_options
from modgen.core.errors import InputError
from modgen.core.files import write_new
from modgen.core.numbers import show_count

if TYPE_CHECKING:
    from modgen.games.tree import Game

_MAX_TABLE_CELLS, _CORNER = 5_000, 12
_SHORT_NAME = 12
_SIZE_TITLES = {
    "information_sets": "Information sets",
    "sequences": "Sequences, besides the empty one",
    "reduced_strategies": "Pure strategies, reduced",
    "full_strategies": "Pure strategies, full",
}


def print_table(game: "Game", full: bool = False) -> None:
    from modgen.formats.table_writers import pair_rows

    table = game.normal_form(full=full)
    height, width = table.shape
    console.say(f"{game.title or 'Normal form'}: {height:,} x {width:,} pure strategies")
    console.say(
        f"Each cell holds the payoffs of {game.players[0]} (rows), then {game.players[1]} "
        "(columns)."
    )
    if game.strategy_legend():
        console.say(game.strategy_legend())
    console.say()
    if height * width > _MAX_TABLE_CELLS:
        table = table.subgame(range(min(height, _CORNER)), range(min(width, _CORNER)))
        console.warn(
            "This is only the top left corner. For the whole table, use --to csv or --json."
        )
    rows, columns = table.short_names(_SHORT_NAME)
    console.table(
        ["", *columns], ([name, *cells] for name, cells in zip(rows, pair_rows(table), strict=True))
    )
    for short, name in zip(rows + columns, table.strategies[0] + table.strategies[1], strict=True):
        if short != name:
            console.say(f"{short:>5}  {name}")


@takes_game_options
def convert(
    game: GameName,
    full: Annotated[
        bool, Option("--full", help="Keep strategies that differ only where they never get to.")
    ] = False,
    to: Annotated[
        str | None, Option(metavar="FORMAT", help="table, csv, json, markdown, latex, nfg or efg.")
    ] = None,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="Write a file; its ending gives the format."),
    ] = None,
    as_json: Json = False,
    force: Force = False,
    *,
    options: GameOptions,
) -> None:
    """Print a game's normal form."""
    from modgen.formats.game_files import write_game

    if as_json and to not in (None, "json"):
        raise InputError(f"--json and --to {to} ask for different formats. Give one of them.")
    chosen = load(game, options)
    if as_json:
        to = "json"
    kind = (to or (output.suffix[1:] if output else "table")).lower()
    if full and kind == "efg":
        console.warn("--full changes nothing here: an .efg file holds the tree, and no table.")
    if kind == "table" and not output:
        print_table(chosen, full)
    elif output:
        write_new(output, write_game(chosen, kind, full=full), force=force)
        console.warn(f"Wrote {output}")
    else:
        console.emit(write_game(chosen, kind, full=full))


@takes_game_options
def describe(
    game: GameName,
    as_json: Json = False,
    *,
    options: GameOptions,
) -> None:
    """Give the sizes of a game's tree, normal form and sequence form."""
    from modgen.games.nodes import Chance, Decision, Outcome
    from modgen.games.poker.game import Poker
    from modgen.games.tree import GameTree

    chosen = load(game, options)
    form, nodes = chosen.sequence_form, None
    if isinstance(chosen, GameTree):
        kinds = Counter(map(type, chosen.nodes()))
        nodes = {"decision": kinds[Decision], "chance": kinds[Chance], "terminal": kinds[Outcome]}
    sizes: dict[str, Any] = {
        "title": chosen.title,
        "nodes": nodes,
        "information_sets": [len(moves) for moves in form.moves],
        "reduced_strategies": chosen.normal_shape(),
        "full_strategies": chosen.normal_shape(full=True),
        "sequences": [moves.sequence_count - 1 for moves in form.moves],
        "constant_sum": form.payoff_sum is not None,
    }
    if as_json:
        console.emit_json(sizes)
        return
    payoff_sum = "constant-sum" if sizes["constant_sum"] else "not constant-sum"
    console.say(f"{chosen.title or game} ({payoff_sum})")
    if isinstance(chosen, Poker):
        for rule in chosen.rules():
            console.say(f"- {rule}")
    elif isinstance(chosen, GameTree) and chosen.story:
        console.say(chosen.story)
    if nodes:
        console.say("\nNodes: " + ", ".join(f"{count:,} {kind}" for kind, count in nodes.items()))
    console.say()
    rows = ([title, *map(show_count, sizes[key])] for key, title in _SIZE_TITLES.items())
    console.table(["", *chosen.players], rows)
