"""Slips of form whose mending changes no mathematics, so that the rest of a model can be judged."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from modgen.languages.mathprog.models.ampl import as_mathprog, without_commands
from modgen.mathprog.source import Source, Statement, parse
from modgen.mathprog.tidy import without_comments

_KEYWORD = (
    r"s\.t\.|subj(?:ect)?\s+to\s|(?:var|param|set|maximize|minimize)\s|(?:solve|data|end)\s*;"
)
_UNCLOSED = re.compile(
    rf"(?<=[^;\s])(?=[ \t]*\n\s*(?:{_KEYWORD}))|(?<=^data)(?=[ \t]*\n)", re.MULTILINE
)
_SEMICOLON = "A semicolon is missing before that point. The rest was judged with it put in."
_DATA_KEYWORD = "The data needs `data;` before it. The rest was judged with that put in."
_TOO_LATE = "This has to come before `solve`. The rest was judged with it moved there."


class Mended(NamedTuple):
    source: Source
    data: tuple[str, ...]
    remedy: str


def data_texts(source: Source, files: Sequence[str]) -> tuple[str, ...]:
    """Return the data files, or else the model's own data section, as glpsol would choose."""
    return tuple(files) if files or not source.data else (source.data,)


def _close_line_before(text: str, line: int) -> str:
    lines = text.split("\n")
    head = "\n".join(lines[: line - 1])
    return head.rstrip() + ";" + head[len(head.rstrip()) :] + "\n" + "\n".join(lines[line - 1 :])


def unmarked_data(source: Source) -> Statement | None:
    """Find the first statement of the data in a file that lacks `data;`.

    Such a file seems to declare things twice.
    """
    if source.data:
        return None
    last = list(
        takewhile(lambda statement: statement.kind in ("set", "param"), reversed(source.statements))
    )
    declared = {
        statement.name for statement in source.statements[: len(source.statements) - len(last)]
    }
    return next(
        (statement for statement in reversed(last) if statement.name in {*declared, ":"}), None
    )


def _with_late_statements_moved(source: Source) -> Source:
    late = [statement for statement in source.misplaced() if statement.kind != "solve"]
    rest = [statement for statement in source.statements if statement not in late]
    place = next(k for k, statement in enumerate(rest) if statement.kind == "solve")
    return replace(source, statements=(*rest[:place], *late, *rest[place:]))


def mends(model: str, files: Sequence[str], line: int) -> Iterator[Mended]:
    """Yield versions of the model with a common slip mended, each turned from AMPL into MathProg.

    `line` is where GLPK stops.
    """
    code = without_comments(model)
    closed = [_UNCLOSED.sub(";", without_comments(text)) for text in files]
    texts = (_UNCLOSED.sub(";", code), _close_line_before(code, line))
    candidates = [(parse(text), _SEMICOLON) for text in texts]
    source = parse(code)
    if first := unmarked_data(source):
        start = first.tokens[0].start
        candidates.append((parse(f"{code[:start]}data; {code[start:]}"), _DATA_KEYWORD))
    if source.misplaced():
        candidates.append((_with_late_statements_moved(source), _TOO_LATE))
    for mended, remedy in candidates:
        data = tuple(map(without_commands, data_texts(mended, closed)))
        yield Mended(as_mathprog(mended), data, remedy)
