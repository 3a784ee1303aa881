"""Games and results as a notebook shows them, and as `print` does.

Both come from one list of blocks, so they say the same.
"""

import base64
from collections.abc import Iterator

from modgen.core.display import Cell, Explained, Table, aligned
from modgen.core.numbers import show_briefly, show_count
from modgen.equilibria.analysis.appraisal import Domination
from modgen.equilibria.analysis.dominance import Elimination
from modgen.equilibria.analysis.enumeration import EquilibriumSet
from modgen.equilibria.result import Equilibrium
from modgen.formats.table_writers import pair_rows
from modgen.formats.text import printable
from modgen.games.advice import behavior_table, mix_in_words
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import NormalForm
from modgen.games.poker.game import Poker
from modgen.games.responses import BestResponse
from modgen.games.tree import GameTree
from modgen.pages.html import render

_CORNER, _MOST_ROWS, _SHORT_NAME = (16, 10), 30, 12

Block = str | Table | GameTree
"""A tree is drawn in a notebook, and left out of text."""


def _normal_form(table: NormalForm) -> Iterator[Block]:
    first, second = table.players
    size = "{:,} x {:,}".format(*table.shape)
    yield f"{table.title or 'A table'}: {size}. A cell pays {first} (rows), then {second}."
    corner = table.subgame(*map(range, map(min, table.shape, _CORNER)))
    rows, columns = corner.short_names(_SHORT_NAME)
    body = [[name, *cells] for name, cells in zip(rows, pair_rows(corner), strict=True)]
    yield Table(["", *columns], body)
    if corner.shape != table.shape:
        yield "This is the top left corner. to_frame() has the whole table."
    names = zip(rows + columns, corner.strategies[0] + corner.strategies[1], strict=True)
    if legend := [[short, name] for short, name in names if short != name]:
        yield Table(["", "Strategy"], legend, labels=2)


def _tree(game: GameTree) -> Iterator[Block]:
    size = " x ".join(map(show_count, game.normal_shape()))
    yield f"{game.title or 'A game tree'}, with {size} pure strategies."
    if isinstance(game, Poker):
        yield from game.rules()
    elif game.story:
        yield game.story
    yield game


def _equilibrium(found: Equilibrium) -> Iterator[Block]:
    first, second = map(show_briefly, found.payoffs)
    yield f"An exact equilibrium. Player 1 expects {first}, and player 2 expects {second}."
    if found.strategies:
        rows: list[list[Cell]] = [
            [str(player + 1), *pair]
            for player in PLAYERS
            for pair in found.strategies[player].items()
        ]
        yield Table(["Player", "Strategy", "Probability"], rows, labels=2)
    if found.behavior and found.betting_tables:
        yield behavior_table(found.behavior[0], found.betting_tables)
    elif found.behavior and not found.strategies:
        for player in PLAYERS:
            yield f"Player {player + 1}:"
            yield behavior_table(found.behavior[player])


def _equilibria(found: EquilibriumSet) -> Iterator[Block]:
    ending = "The list is complete."
    if not found.complete:
        ending = f"It was cut short by {found.stopped_by}."
    yield f"{found.counts(' in ')}. {ending}"
    rows = []
    for number, component in enumerate(found.components, 1):
        for equilibrium in (found.equilibria[index] for index in component):
            payoffs = ", ".join(map(show_briefly, equilibrium.payoffs))
            rows.append([str(number), *map(mix_in_words, equilibrium.strategies or ()), payoffs])
    yield Table(["Component", "Player 1", "Player 2", "Payoffs"], rows, labels=3)


def _elimination(found: Elimination) -> Iterator[Block]:
    steps = [[str(number), str(step)] for number, step in enumerate(found.steps, 1)]
    yield Table(["", "Step"], steps, labels=2) if steps else "Nothing is dominated."
    yield from _normal_form(found.remaining)


def _blocks(subject: object) -> Iterator[Block]:
    match subject:
        case NormalForm():
            yield from _normal_form(subject)
        case GameTree():
            yield from _tree(subject)
        case Equilibrium():
            yield from _equilibrium(subject)
        case EquilibriumSet():
            yield from _equilibria(subject)
        case Elimination():
            yield from _elimination(subject)
        case BestResponse():
            yield f"Player {subject.player}'s best response earns {show_briefly(subject.value)}."
            yield behavior_table(subject.behavior, subject.betting_tables)
        case Domination():
            gain = show_briefly(subject.gain_against_random)
            yield f"This strategy never earns less, and gains {gain} against random play."
            yield behavior_table(subject.behavior, subject.betting_tables)
        case Explained():
            yield from subject.blocks()


def _shown_blocks(subject: object) -> Iterator[Block]:
    """Cut each long table short, and say so below it."""
    for block in _blocks(subject):
        if isinstance(block, Table) and len(block.rows) > _MOST_ROWS:
            yield block._replace(rows=block.rows[:_MOST_ROWS])
            yield f"These are {_MOST_ROWS} of {len(block.rows):,} rows."
        else:
            yield block


def _cell_text(cell: Cell) -> str:
    return printable(cell) if isinstance(cell, str) else show_briefly(cell)


def _table_text(table: Table) -> str:
    rows = [list(map(_cell_text, row)) for row in (table.heading, *table.rows)]
    return "\n".join(aligned(rows, table.labels))


def as_text(subject: object) -> str:
    return "\n".join(
        printable(block) if isinstance(block, str) else _table_text(block)
        for block in _shown_blocks(subject)
        if not isinstance(block, GameTree)
    )


def _tree_image(game: GameTree) -> str:
    from modgen.pages.figures import figure_bytes
    from modgen.pages.tree_figure import tree_figure

    encoded = base64.b64encode(figure_bytes(tree_figure(game), "png")).decode()
    return f"data:image/png;base64,{encoded}"


def as_html(subject: object) -> str:
    return render("display.html", blocks=_shown_blocks(subject), text=_cell_text, image=_tree_image)
