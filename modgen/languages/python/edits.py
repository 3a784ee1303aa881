"""Changes to a script's text, each of one token or little more."""

import ast
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from modgen.languages.python.source import ScriptText


class Position(NamedTuple):
    line: int
    byte: int


class ScriptEdit(NamedTuple):
    start: Position
    end: Position
    text: str
    cause: str = ""
    """This is a title for the kind of mistake."""
    why: str = ""


def start_of(node: ast.expr | ast.stmt | ast.keyword) -> Position:
    return Position(node.lineno, node.col_offset)


def end_of(node: ast.expr | ast.stmt | ast.keyword) -> Position:
    return Position(node.end_lineno or 0, node.end_col_offset or 0)


def _offset(lines: list[str], position: Position) -> int:
    before = sum(len(line) + 1 for line in lines[: position.line - 1])
    return before + len(lines[position.line - 1].encode()[: position.byte].decode())


def between(text: str, start: Position, end: Position) -> str:
    lines = text.split("\n")
    return text[_offset(lines, start) : _offset(lines, end)]


def applied(text: str, edits: Iterable[ScriptEdit]) -> str:
    lines = text.split("\n")
    for edit in sorted(edits, reverse=True):
        text = text[: _offset(lines, edit.start)] + edit.text + text[_offset(lines, edit.end) :]
    return text


def nodes_behind_build(source: ScriptText, data: Collection[str]) -> Iterator[ast.AST]:
    return (node for statement in source.behind_build(data) for node in ast.walk(statement))


def _numbers(source: ScriptText, data: Collection[str]) -> Iterator[tuple[ast.Constant, float]]:
    """A power such as `10 ** 6` counts by its base, and a subscript or a range is no limit."""
    nodes = list(nodes_behind_build(source, data))
    others = [n.right for n in nodes if isinstance(n, ast.BinOp) and isinstance(n.op, ast.Pow)]
    others += [n.slice for n in nodes if isinstance(n, ast.Subscript)]
    others += [n for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) == "range"]
    passed_over = {inner for other in others for inner in ast.walk(other)}
    for node in nodes:
        number = node.value if isinstance(node, ast.Constant) else None
        if isinstance(number, int | float) and number > 1 and node not in passed_over:
            assert isinstance(node, ast.Constant)
            yield node, float(number)


def constants(source: ScriptText, data: Collection[str]) -> list[float]:
    return sorted({number for _, number in _numbers(source, data)})


def scaled(
    source: ScriptText, data: Collection[str], chosen: Collection[float], factor: float
) -> str:
    edits = (
        ScriptEdit(start_of(node), end_of(node), f"{number * factor:.15g}")
        for node, number in _numbers(source, data)
        if number in chosen
    )
    return applied(source.text, edits)
