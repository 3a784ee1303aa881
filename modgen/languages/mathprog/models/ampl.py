"""What AMPL accepts and GLPK does not, and the same in MathProg where that is plain."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from modgen.formats.text import shorten
from modgen.mathprog.source import Source, Statement, Token, depths, scan, split, statement_of
from modgen.mathprog.tidy import without_comments
from modgen.mathprog.translation import TranslationError

_COMMAND_IN_DATA = re.compile(r"(?<=;)\s*(solve|display|option|let|printf|expand)\b[^;]*;")
_ORDERINGS, _INITIAL_VALUES = ("ordered", "circular"), (":=", "default")
_VARIABLE_ATTRIBUTES = (",", ";", "<=", ">=", "=", "binary", "integer", *_INITIAL_VALUES)
_LOGIC = re.compile(r"== >|<= =|\bcomplements\b|< <")
"""Implications, complementarity and piecewise terms, among a statement's spaced words."""


def _outside_brackets(tokens: Sequence[Token]) -> Iterator[tuple[Token, bool]]:
    return ((token, not depth) for token, depth in zip(tokens, depths(tokens), strict=True))


def _with_plain_definition(declaration: Statement) -> Statement:
    """AMPL defines sets and parameters with `=`, and can order sets."""
    return declaration.with_tokens(
        token._replace(text=":=") if token.text == "=" and is_outside else token
        for token, is_outside in _outside_brackets(declaration.tokens)
        if not (is_outside and token.text in _ORDERINGS)
    )


def _attributes(variable: Statement) -> list[list[Token]]:
    """Split a variable's attributes, each with its expression and without the commas between."""
    found: list[list[Token]] = [[]]
    for token, is_outside in _outside_brackets(variable.tokens[variable.head_length :]):
        if is_outside and token.text in _VARIABLE_ATTRIBUTES:
            found.append([])
        found[-1].append(token)
    return [attribute for attribute in found if attribute and attribute[0].text not in (",", ";")]


def _defining_constraint(variable: Statement, definition: Sequence[Token]) -> Statement:
    entries = split(split(variable.domain[1:-1], ":")[0], ",")
    dummies = [token.text for entry in entries for token in split(entry, ("in",))[0]]
    names = ",".join(word for word in dummies if word.isidentifier())
    domain = " ".join(token.text for token in variable.domain)
    member = f"{variable.name}[{names}]" if names else variable.name
    head = scan(f"s.t. {variable.name}_is_defined {domain}: {member}")
    on_its_line = (token._replace(line=definition[0].line) for token in head)
    return statement_of((*on_its_line, *definition, variable.tokens[-1]))


def _plain_variable(variable: Statement, variables: Collection[str]) -> list[Statement]:
    """An initial value means nothing to a linear program, and a definition is a constraint."""
    attributes = _attributes(variable)
    definitions = [
        attribute
        for attribute in attributes
        if attribute[0].text == "=" and any(t.text in variables for t in attribute)
    ]
    kept = [attribute for attribute in attributes if attribute not in definitions]
    kept = [attribute for attribute in kept if attribute[0].text not in _INITIAL_VALUES]
    if kept == attributes:
        return [variable]
    head = variable.tokens[: variable.head_length]
    rest = [token for attribute in kept for token in attribute]
    declaration = variable.with_tokens((*head, *rest, variable.tokens[-1]))
    return [
        declaration,
        *(_defining_constraint(variable, definition) for definition in definitions),
    ]


def _in_mathprog(statement: Statement, source: Source) -> list[Statement]:
    if statement.kind in ("set", "param"):
        return [_with_plain_definition(statement)]
    if statement.kind == "var":
        return _plain_variable(
            statement, {declaration.name for declaration in source.of_kind("var")}
        )
    return [statement]


def as_mathprog(source: Source) -> Source:
    statements = (new for old in source.statements for new in _in_mathprog(old, source))
    return replace(source, statements=tuple(statements))


def without_commands(data: str) -> str:
    return _COMMAND_IN_DATA.sub(lambda match: "\n" * match[0].count("\n"), without_comments(data))


def _is_blamed(statement: Statement, error: TranslationError | None) -> bool:
    if error is None:
        return False
    is_there = statement.line <= error.line <= statement.tokens[-1].line and error.data_file is None
    return is_there or f"no value for {statement.name}" in error.message


def _is_ampl_within(statement: Statement, source: Source) -> bool:
    # A statement that lacks its semicolon runs on into the next, and is no more than a slip.
    if {"var", "param", "set", "s.t."} & set(statement.words[1:]) and statement.kind == "var":
        return False
    has_logic = statement.kind == "constraint" and _LOGIC.search(" ".join(statement.words))
    return bool(has_logic) or _in_mathprog(statement, source) != [statement]


def has_ampl_mathematics(source: Source) -> bool:
    """Tell whether a variable or a constraint uses AMPL in more than its spelling.

    A defined variable and an implication are examples.
    """
    statements = (*source.of_kind("var"), *source.of_kind("constraint"))
    return any(_is_ampl_within(statement, source) for statement in statements)


def first_in_ampl(source: Source, data: Sequence[str], error: TranslationError | None) -> str:
    """The first thing that AMPL takes and GLPK does not, if it explains the error."""
    for statement in source.statements:
        is_at_fault = _is_blamed(statement, error) and _is_ampl_within(statement, source)
        if statement.kind == "ampl" or is_at_fault:
            return f"`{shorten(' '.join(statement.words), 60)}` on line {statement.line}"
    if error and error.data_file is not None:
        for text in data:
            if command := _COMMAND_IN_DATA.search(without_comments(text)):
                return f"`{shorten(command[0], 60)}` after the data"
    return ""
