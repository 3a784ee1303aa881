"""Games and results as a notebook shows them, and as `print` does.

Both come from one list of blocks, so they say the same.
"""

import base64
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from modgen.core.display import Cell, Explained, Table, aligned
from modgen.core.numbers import show_briefly, show_count
from modgen.equilibria.analysis.appraisal import Domination
from modgen.equilibria.analysis.dominance import Elimination
from modgen.equilibria.analysis.enumeration import EquilibriumSet
from modgen.equilibria.result import Equilibrium
from modgen.formats.table_writers import pair_rows
from modgen.formats.text import plural, printable
from modgen.games.advice import behavior_table
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import NormalForm
from modgen.games.poker.game import Poker
from modgen.games.poker.one_card import BettingTables
from modgen.games.responses import BestResponse
from modgen.games.strategies import Behavior
from modgen.games.tree import GameTree
from modgen.pages.html import render

_CORNER, _MOST_ROWS, _SHORT_NAME = (16, 10), 30, 12


class Picture(NamedTuple):
    subject: GameTree


Block = str | Table | Picture


def _limited(table: Table) -> Iterator[Block]:
    yield table._replace(rows=table.rows[:_MOST_ROWS])
    if len(table.rows) > _MOST_ROWS:
        yield f"These are {_MOST_ROWS} of {len(table.rows):,} rows."


def _normal_form(table: NormalForm) -> Iterator[Block]:
    first, second = table.players
    size = "{:,} x {:,}".format(*table.shape)
    yield f"{table.title or 'A table'}: {size}. A cell pays {first} (rows), then {second}."
    corner = table.subgame(*map(range, map(min, table.shape, _CORNER)))
    rows, columns = corner.short_names(_SHORT_NAME)
    yield Table(["", *columns], [[n, *own] for n, own in zip(rows, pair_rows(corner), strict=True)])
    if corner.shape != table.shape:
        yield "This is the top left corner. to_frame() has the whole table."
    names = zip(rows + columns, corner.strategies[0] + corner.strategies[1], strict=True)
    if legend := [[short, name] for short, name in names if short != name]:
        yield Table(["", "Strategy"], legend, labels=2)


def _tree(game: GameTree) -> Iterator[Block]:
    size = " x ".join(map(show_count, game.normal_shape()))
    yield f"{game.title or 'A game tree'}, with {size} pure strategies."
    yield from game.rules() if isinstance(game, Poker) else filter(None, [game.story])
    yield Picture(game)


def _behavior(behavior: Behavior, tables: BettingTables | None = None) -> Iterator[Block]:
    return _limited(behavior_table(behavior, tables))


def _equilibrium(found: Equilibrium) -> Iterator[Block]:
    first, second = map(show_briefly, found.payoffs)
    yield f"An exact equilibrium. Player 1 expects {first}, and player 2 expects {second}."
    if found.strategies:
        rows: list[list[Cell]] = [
            [str(p + 1), *pair] for p in PLAYERS for pair in found.strategies[p].items()
        ]
        yield from _limited(Table(["Player", "Strategy", "Probability"], rows, labels=2))
    if found.behavior and found.betting_tables:
        yield from _behavior(found.behavior[0], found.betting_tables)
    elif found.behavior and not found.strategies:
        for player in PLAYERS:
            yield f"Player {player + 1}:"
            yield from _behavior(found.behavior[player])


def _mix(shares: Mapping[str, Fraction]) -> str:
    return "; ".join(name if share == 1 else f"{name} {share}" for name, share in shares.items())


def _equilibria(found: EquilibriumSet) -> Iterator[Block]:
    state = (
        "The list is complete." if found.complete else f"It was cut short by {found.stopped_by}."
    )
    count = plural(len(found.equilibria), "extreme equilibrium", "extreme equilibria")
    yield f"{count} in {plural(len(found.components), 'component')}. {state}"
    rows = [
        [str(number), *map(_mix, one.strategies or ()), ", ".join(map(show_briefly, one.payoffs))]
        for number, component in enumerate(found.components, 1)
        for one in (found.equilibria[k] for k in component)
    ]
    yield from _limited(Table(["Component", "Player 1", "Player 2", "Payoffs"], rows, labels=3))


def _elimination(found: Elimination) -> Iterator[Block]:
    steps = [[str(number), str(step)] for number, step in enumerate(found.steps, 1)]
    yield from (
        _limited(Table(["", "Step"], steps, labels=2)) if steps else ["Nothing is dominated."]
    )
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
            yield from _behavior(subject.behavior, subject.betting_tables)
        case Domination():
            gain = show_briefly(subject.gain_against_random)
            yield f"This strategy never earns less, and gains {gain} against random play."
            yield from _behavior(subject.behavior, subject.betting_tables)
        case Explained():
            for block in subject.blocks():
                yield from _limited(block) if isinstance(block, Table) else [block]


def _cell_text(cell: Cell) -> str:
    return printable(cell) if isinstance(cell, str) else show_briefly(cell)


def _table_text(table: Table) -> str:
    rows = [list(map(_cell_text, row)) for row in (table.heading, *table.rows)]
    return "\n".join(aligned(rows, table.labels))


def as_text(subject: object) -> str:
    return "\n".join(
        printable(block) if isinstance(block, str) else _table_text(block)
        for block in _blocks(subject)
        if not isinstance(block, Picture)
    )


def _tree_image(picture: Picture) -> str:
    from modgen.pages.figures import figure_bytes
    from modgen.pages.tree_figure import tree_figure

    encoded = base64.b64encode(figure_bytes(tree_figure(picture.subject), "png")).decode()
    return f"data:image/png;base64,{encoded}"


def as_html(subject: object) -> str:
    return render("display.html", blocks=_blocks(subject), text=_cell_text, image=_tree_image)
