"""A game's data in Python, whole for a solution and blank for a starter."""

from collections.abc import Iterator
from fractions import Fraction

from modgen.core.numbers import show
from modgen.formats.text import shorten
from modgen.problems.game_data.sources import WrittenGame
from modgen.problems.game_data.tables.labelled import Labelled
from modgen.problems.game_data.trees.source import Tree
from modgen.problems.setting.scripts import blank_tables, comment, tables_literal


def _information_sets(tree: Tree, *, with_parents: bool) -> Iterator[str]:
    for player, moves in enumerate(tree.form.moves, 1):
        yield f"sets{player} = ["
        for move in moves:
            pair = f"({move.parent if with_parents else None}, {list(move.sequences)}),"
            about = f"{move.infoset.name}: {', '.join(move.infoset.actions)}"
            yield f"    {pair:<18}  # {shorten(about, 76)}"
        yield "]"


def _zeros(tree: Tree) -> str:
    rows, columns = (moves.sequence_count for moves in tree.form.moves)
    return f"A = [[0] * {columns} for _ in range({rows})]"


def python_data(subject: WrittenGame) -> str:
    if isinstance(subject, Labelled):
        tables = tables_literal(subject.names, subject.payoffs, subject.table.strategies)
        return tables if subject.target is None else f"{tables}\ntarget = {subject.target}"
    assert isinstance(subject, Tree)
    cells = (
        f"A[{s}][{t}] = {show(Fraction(payoff, subject.form.scale))}"
        for (s, t), (payoff, _) in sorted(subject.form.entries.items())
    )
    return "\n".join([*_information_sets(subject, with_parents=True), _zeros(subject), *cells])


def blank_python_data(subject: WrittenGame) -> str:
    if isinstance(subject, Labelled):
        tables = blank_tables(subject.names)
        target = "target = None  # the index of the row that may be dominated, from 0"
        return tables if subject.target is None else f"{tables}\n{target}"
    assert isinstance(subject, Tree)
    lines = [
        comment("Keep these numbers. Replace each None with the sequence that leads to that set."),
        *_information_sets(subject, with_parents=False),
        comment("Set A[s][t] for each pair of sequences that ends the game."),
        _zeros(subject),
    ]
    return "\n".join(lines)
