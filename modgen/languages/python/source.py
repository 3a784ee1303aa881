"""A student's script or notebook as text: its statements, and what `build` depends on."""

import ast
import re
import sys
import warnings
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from modgen.core.files import digest
from modgen.formats.notebooks import CODE_CELL, syntax_error
from modgen.languages.telling import line_numbers, quoted

BUILD = "build"
_STARTS_A_STATEMENT = re.compile(r"(?!(else|elif|except|finally)\b)[^\W\d]|[@!%]")
_MOST_BROKEN = 30
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def names_in(node: ast.AST) -> set[str]:
    return {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}


def bound_by(statement: ast.AST) -> set[str]:
    """Return the module's names that a statement gives a value, or whose members it sets."""
    if isinstance(statement, _DEFINITIONS):
        return {statement.name}
    if isinstance(statement, ast.alias):
        return {(statement.asname or statement.name).partition(".")[0]}
    if isinstance(getattr(statement, "ctx", None), ast.Store):
        while isinstance(statement, ast.Subscript | ast.Attribute):
            statement = statement.value
        if isinstance(statement, ast.Name):
            return {statement.id}
    if isinstance(statement, ast.comprehension):
        return set()
    return {name for child in ast.iter_child_nodes(statement) for name in bound_by(child)}


def free_names(node: ast.AST, local: frozenset[str] = frozenset()) -> Iterator[ast.Name]:
    """Yield each use of a name that no function around it has as its own."""
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        body = node.body if isinstance(node.body, list) else []
        local |= {
            parameter.arg for parameter in ast.walk(node.args) if isinstance(parameter, ast.arg)
        }
        local |= {name for statement in body for name in bound_by(statement)}
    for loop in getattr(node, "generators", ()):
        local |= names_in(loop.target)
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id not in local:
        yield node
    for child in ast.iter_child_nodes(node):
        yield from free_names(child, local)


def may_be_newer_syntax(error: SyntaxError) -> bool:
    """Python 3.12 lets an f-string hold its own quotes, and has type parameters."""
    is_typed = re.match(r"\s*(type \w+|(def|class) \w+\[)", error.text or "")
    return sys.version_info < (3, 12) and (error.msg.startswith("f-string") or bool(is_typed))


def _without_statement(lines: list[str], line: int) -> list[str]:
    starts = [k for k, text in enumerate(lines) if _STARTS_A_STATEMENT.match(text)]
    first = max((k for k in starts if k < line), default=0)
    last = min((k for k in starts if k >= line), default=len(lines))
    return [*lines[:first], *[""] * (last - first), *lines[last:]]


@dataclass(frozen=True)
class ScriptText:
    name: str
    text: str
    """A notebook has become a script here."""
    is_notebook: bool = False

    @cached_property
    def _mended(self) -> tuple[str, list[SyntaxError]]:
        lines, errors = self.text.split("\n"), list[SyntaxError]()
        while error := syntax_error("\n".join(lines)):
            errors.append(error)
            if len(errors) > _MOST_BROKEN:
                return "", errors
            lines = _without_statement(lines, min(error.lineno or 1, len(lines)))
        return "\n".join(lines), errors

    @property
    def runnable(self) -> str:
        """Return the text with blank lines for each statement that has a syntax error."""
        return self._mended[0]

    @property
    def syntax_errors(self) -> list[SyntaxError]:
        return self._mended[1]

    @cached_property
    def statements(self) -> list[ast.stmt]:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(self.runnable).body

    @cached_property
    def build(self) -> ast.FunctionDef | None:
        functions = (s for s in reversed(self.statements) if isinstance(s, ast.FunctionDef))
        return next((function for function in functions if function.name == BUILD), None)

    @cached_property
    def bound(self) -> set[str]:
        return {name for statement in self.statements for name in bound_by(statement)}

    def behind_build(self, data: Collection[str]) -> list[ast.stmt]:
        """Return `build`, and the definitions and assignments that it needs, apart from data."""
        kinds = (*_DEFINITIONS, ast.Assign, ast.AnnAssign)
        pending = [s for s in self.statements if isinstance(s, kinds)]
        pending = [s for s in pending if bound_by(s).isdisjoint(data)]
        needed, found = {BUILD}, list[ast.stmt]()
        while more := [s for s in pending if s not in found and bound_by(s) & needed]:
            found += more
            needed |= {name.id for statement in more for name in free_names(statement)}
        return sorted(found, key=lambda statement: statement.lineno)

    @cached_property
    def trace(self) -> str:
        """Return a digest of `build`, whatever its own names, its comments and its strings."""
        if self.build is None:
            return ""
        body = self.build.body[ast.get_docstring(self.build) is not None :]
        numbers: dict[str, int] = {}
        words = [
            numbers.setdefault(node.id, len(numbers)) if isinstance(node, ast.Name) else type(node)
            for statement in body
            for node in ast.walk(statement)
        ]
        return digest(repr(words).encode())[:16]

    def line(self, number: int) -> str:
        return "".join(self.text.split("\n")[number - 1 : number])

    def where(self, lines: Collection[int]) -> str:
        """Return words such as "line 7", or "code cell 3" for a notebook."""
        if not self.is_notebook:
            return line_numbers(lines)
        cells = {sum(mark <= line for mark in self._cell_marks) for line in lines}
        return line_numbers(cells, "code cell")

    def quoted(self, lines: Iterable[int]) -> str:
        """A notebook's lines are numbered within their cells, as Jupyter numbers them."""
        return quoted(self.text, lines, self._cell_marks)

    @cached_property
    def _cell_marks(self) -> list[int]:
        lines = enumerate(self.text.split("\n"), 1) if self.is_notebook else ()
        return [number for number, line in lines if line.startswith(CODE_CELL)]
