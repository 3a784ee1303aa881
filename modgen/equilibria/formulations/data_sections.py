"""A game as a MathProg data section: its payoff tables, or its sequence form."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from importlib.resources import files
from itertools import chain

from modgen.core.numbers import common_denominator, show
from modgen.games.normal_form import NormalForm
from modgen.games.sequence_form import SequenceForm
from modgen.mathprog.data_writer import comment, data_scale, labels, legend, set_block, table_block


def strategy_labels(table: NormalForm) -> tuple[list[str], list[str]]:
    return labels(table.strategies[0], "r"), labels(table.strategies[1], "c")


def table_data(
    table: NormalForm,
    notes: Sequence[str],
    players: int,
    target: int | None = None,
    scale: int | None = None,
) -> str:
    """Write the data section, with the first `players` players' payoffs times any `scale`."""
    rows, columns = strategy_labels(table)
    heading = [comment(note) for note in notes if note]
    heading += legend([*rows, *columns], [*table.strategies[0], *table.strategies[1]])
    sets = [set_block("S1", rows), set_block("S2", columns)]
    if target is not None:
        sets.append(f"param target := {rows[target]};")
    blocks = ["data;", "\n".join(heading), "\n".join(sets)]
    if scale:
        blocks.append(f"param scale := {scale};")
    for player, name in enumerate("AB"[:players]):
        cells = table.cells(player, lambda payoff: show(payoff * (scale or 1)))
        blocks.append(table_block(name, rows, columns, cells.tolist()))
    return "\n\n".join([*blocks, "end;\n"])


def declarations() -> str:
    return files(__package__).joinpath("templates", "sequence_declarations.mod").read_text()


def _block(heading: str, rows: list[tuple[str, str]]) -> str:
    lines = (
        f"  {entry:<12}{comment(meaning[:80]) if meaning else ''}".rstrip()
        for entry, meaning in rows
    )
    return "\n".join([f"param : {heading} :=", *lines, ";"])


def structure_blocks(form: SequenceForm, *, with_parents: bool = True) -> Iterator[str]:
    """Write the information sets and the sequences. In a data block, a dot gives no value."""
    for tag, moves in enumerate(form.moves, 1):
        infosets = [
            (f"{number} {move.parent if with_parents else '.'}", move.infoset.name)
            for number, move in enumerate(moves, 1)
        ]
        homes = [0, *(number for number, move in enumerate(moves, 1) for _ in move.sequences)]
        sequences = [
            (f"{sequence} {home}", name)
            for sequence, (home, name) in enumerate(zip(homes, moves.names(), strict=True))
        ]
        yield _block(f"INFO{tag} : parent{tag}", infosets)
        yield _block(f"SEQ{tag} : at{tag}", sequences)


def sequence_data(form: SequenceForm, title: str, players: int, scale: int | None = None) -> str:
    """Write the data section, with the payoffs of the first `players` players."""
    entries = {pair: entry[:players] for pair, entry in sorted(form.entries.items())}
    values = {entry: Fraction(entry, form.scale) for entry in chain(*entries.values())}
    scale = scale or data_scale(common_denominator(values.values()))
    written = {entry: show(value * scale) for entry, value in values.items()}
    ends = [
        (" ".join([*map(str, pair), *(written[entry] for entry in payoffs)]), "")
        for pair, payoffs in entries.items()
    ]
    counts = " and ".join(str(moves.sequence_count - 1) for moves in form.moves)
    blocks = [
        "data;",
        comment(f"{title or 'The game'}. Size: {counts} sequences, besides the empty ones."),
        *structure_blocks(form),
        f"param scale := {scale};",
        _block(f"ENDS : {' '.join('AB'[:players])}", ends),
        "end;\n",
    ]
    return "\n\n".join(blocks)
