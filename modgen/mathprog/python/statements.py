"""The body of a Python function that builds what a MathProg model states."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from modgen.mathprog.python.expressions import RELATED, Code, Indexing, Parser, python_name
from modgen.mathprog.source import Statement
from modgen.programs.data import Data

_INDENT, _WIDTH = "    ", 92
_RELATIONS = {"<=": "<=", ">=": ">=", "=": "==", "==": "=="}
_KINDS = {"integer": "Integer", "binary": "Binary"}
_NO_LOOPS = Indexing([], [])


def _in_loops(over: Indexing, lines: Sequence[str]) -> Iterator[str]:
    for depth, clause in enumerate(over.clauses):
        yield f"{_INDENT * depth}{clause}:"
    yield from (textwrap.indent(line, _INDENT * len(over.clauses)) for line in lines)


def _assigned(name: str, over: Indexing, value: str) -> Iterator[str]:
    """A loop lets a member depend on earlier ones, as it may in MathProg."""
    line = f"{name} = {{{over.key}: {value} {over.loops}}}"
    if not over.clauses:
        yield f"{name} = {value}"
    elif len(line) < _WIDTH and f"{name}[" not in value:
        yield line
    else:
        yield f"{name} = {{}}"
        yield from _in_loops(over, [f"{name}[{', '.join(over.dummies)}] = {value}"])


def _added(pieces: Sequence[str]) -> str:
    if len(line := f"model += {' '.join(pieces)}") < _WIDTH - 8 or len(pieces) == 1:
        return line
    return "\n".join(["model += (", *(_INDENT + piece for piece in pieces), ")"])


class _Writer:
    def __init__(self, data: Data) -> None:
        self._data, self._names, self._has_objective = data, dict[str, Code](), False

    def _head(self, statement: Statement) -> tuple[Parser, Indexing]:
        start = statement.words.index(statement.name) + 1
        rest = statement.tokens[start + (statement.tokens[start].kind == "string") :]
        parser = Parser(rest, self._names)
        return parser, parser.loops() if parser.peek() == "{" else _NO_LOOPS

    @staticmethod
    def _attributes(parser: Parser) -> dict[str, Code]:
        found = {}
        while (word := parser.next().text) != ";":
            if word != ",":
                found[word] = (
                    Code("") if word in (*_KINDS, "symbolic") else parser.expression(RELATED)
                )
        return found

    def _set_or_param(self, statement: Statement) -> Iterator[str]:
        name, given = statement.name, self._data.sets.get(statement.name, {})
        symbol = self._names[name] = Code(python_name(name), width=int(statement.kind == "set"))
        parser, over = self._head(statement)
        attributes = self._attributes(parser)
        value = attributes.get(":=") or attributes.get("default")
        if statement.kind == "set":
            widths = [len(member) for members in given.values() for member in members[:1]]
            widths += [int(attributes["dimen"].text)] if "dimen" in attributes else []
            widths += [attributes[word].width for word in ("within", ":=") if word in attributes]
            self._names[name] = symbol._replace(width=[*widths, 1][0])
        if value and name not in (*self._data.sets, *self._data.params):
            yield from _assigned(symbol.text, over, value.text)

    def _variable(self, statement: Statement) -> Iterator[str]:
        parser, over = self._head(statement)
        attributes, name = self._attributes(parser), python_name(statement.name)
        label = "_".join([statement.name, *(f"{{{dummy}}}" for dummy in over.dummies)])
        arguments = [f'f"{label}"' if over.dummies else f'"{label}"']
        for keyword, words in (("lowBound", (">=", "=", "==")), ("upBound", ("<=", "=", "=="))):
            arguments += [f"{keyword}={attributes[w].text}" for w in words if w in attributes]
        kinds = [kind for word, kind in _KINDS.items() if word in attributes]
        if kinds[-1:] == ["Binary"] and len(arguments) > 1:  # PuLP would drop the bounds
            ends = dict(argument.split("=", 1) for argument in arguments[1:])
            arguments[1:] = [f"lowBound=max(0, {ends.get('lowBound', 0)})"]
            arguments += [f"upBound=min(1, {ends.get('upBound', 1)})"]
            kinds = ["Integer"]
        arguments += [f'cat="{kind}"' for kind in kinds[-1:]]
        self._names[statement.name] = Code(name, has_variables=True)
        yield from _assigned(name, over, f"model.add_variable({', '.join(arguments)})")

    def _stated(self, statement: Statement) -> Iterator[str]:
        parser, over = self._head(statement)
        parser.expect(":")
        sides, relations = [parser.expression(RELATED)], []
        while parser.takes(",") or parser.peek() in _RELATIONS:
            relations.append(_RELATIONS[parser.next().text])
            sides.append(parser.expression(RELATED))
        parser.expect(";")
        texts = [side.within(RELATED) for side in sides]
        if statement.kind == "constraint":
            pairs = zip(pairwise(texts), relations, strict=True)
            lines = [_added([left, f"{relation} {right}"]) for (left, right), relation in pairs]
            yield from _in_loops(over, lines)
        elif not self._has_objective:
            self._has_objective = True
            yield _added([sides[0].text])

    def lines(self, statement: Statement) -> Iterator[str]:
        if statement.kind in ("set", "param"):
            return self._set_or_param(statement)
        if statement.kind == "var":
            return self._variable(statement)
        return self._stated(statement) if statement.kind != "check" else iter(())


def body_of(statements: Sequence[Statement], data: Data, comments: Mapping[str, str]) -> str:
    """`data` shows which names are given. This may raise `UntranslatableError`."""
    senses = [statement.words[0] for statement in statements if statement.kind == "objective"]
    sense = "LpMaximize" if senses[:1] == ["maximize"] else "LpMinimize"
    writer, lines = _Writer(data), [f'model = pulp.LpProblem("model", pulp.{sense})']
    for statement in statements:
        statement_lines = list(writer.lines(statement))
        lines += [""] if statement_lines and statement.kind in ("objective", "constraint") else []
        lines += [f"# {comments[statement.name]}"] if comments.get(statement.name) else []
        lines += statement_lines
    return textwrap.indent("\n".join(lines), _INDENT)
