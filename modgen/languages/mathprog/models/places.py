"""The line on which a student wrote a payoff.

GLPK is asked, so every way of writing a table is covered: each number that could be the one is
replaced by a mark, and the table is read again.
"""

import re
from collections.abc import Iterator

from modgen.core.printed import NUMBER
from modgen.grading.findings import Place
from modgen.grading.submission import Quotation
from modgen.languages.mathprog.files.kinds import Text
from modgen.languages.mathprog.models.compiling import TRANSPOSITION, Compiled
from modgen.languages.mathprog.models.model import Model
from modgen.languages.telling import quoted
from modgen.mathprog.data import (
    cell_name,
    home_set,
    with_tuples_as_tables,
)
from modgen.mathprog.tidy import without_comments
from modgen.mathprog.translation import TranslationError
from modgen.programs.names import family_of

_FIRST_MARK, _MOST_TRIED_ALONE = 7_000_000, 40
_ENTRY = re.compile(rf"(?<![\w.'\"+-]){NUMBER}(?![\w.'\"])")


def _blocks(compiled: Compiled, name: str) -> Iterator[tuple[int, str, re.Match[str]]]:
    """The statements in the data that give this table, with the number and text of their file."""
    for number, text in enumerate(map(without_comments, compiled.data_texts)):
        for block in re.finditer(r"\b(?:param|set)\b[^;]*", text):
            if name in re.findall(r"\w+", block[0].partition(":=")[0]):
                yield number, text, block


def _in_data(compiled: Compiled, number: int, text: str, start: int) -> Quotation:
    return _quotation(compiled.data_file(number), text.count("\n", 0, start) + 1)


def _quotation(file: Text, line: int) -> Quotation:
    return Quotation(
        f"line {line} of {file.name}:{quoted(file.text, [line])}", (Place(file.name, line),)
    )


def _cells(model: Model) -> dict[str, tuple[str, object]]:
    params = with_tuples_as_tables(model.data).params
    return {
        cell_name(t, key): (t, value) for t, cells in params.items() for key, value in cells.items()
    }


def where_written(compiled: Compiled, place: str) -> Quotation:
    """Quote the line on which a payoff is written, or nothing if it is on no single line."""
    model = compiled.model
    assert model
    if place.startswith("the coefficient"):
        row = family_of(place.rpartition(" in ")[2])
        lines = [statement.line for statement in model.statements if statement.name == row]
        return _quotation(compiled.file, lines[0]) if lines else Quotation()
    table, value = _cells(model).get(place, ("", None))
    declarations = [
        s.cut(s.head_length) if s.name == table else s
        for s in model.statements
        if s.kind in ("set", "param")
    ]
    for number, text, block in _blocks(compiled, home_set(table) or table):
        equal = [
            number_match
            for number_match in _ENTRY.finditer(text, *block.span())
            if float(number_match[0]) == value
        ]
        # All at once, unless some of them are labels and not payoffs.
        for entries in [equal, *([number_match] for number_match in equal[:_MOST_TRIED_ALONE])]:
            marked = text
            for k, entry in reversed(list(enumerate(entries))):
                marked = f"{marked[: entry.start()]}{_FIRST_MARK + k}{marked[entry.end() :]}"
            texts = [*compiled.data_texts[:number], marked, *compiled.data_texts[number + 1 :]]
            try:
                mark = _cells(Model.read(declarations, texts)).get(place, ("", None))[1]
            except TranslationError:
                continue
            if isinstance(mark, float) and mark >= _FIRST_MARK and mark != value:
                return _in_data(compiled, number, text, entries[int(mark) - _FIRST_MARK].start())
    return Quotation()


def where_given(compiled: Compiled, name: str) -> tuple[Quotation, str]:
    """The line of a parameter's `(tr)` and that mark, or else its first line and nothing."""
    for number, text, block in _blocks(compiled, name):
        turned = TRANSPOSITION.search(text, *block.span())
        return _in_data(compiled, number, text, (turned or block).start()), "(tr)" if turned else ""
    return Quotation(), ""
