"""What a model's text says about each set and parameter that its data gives."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from modgen.mathprog.inputs import spaced
from modgen.mathprog.source import Statement, Token, behind, bracketed, depths, split

Declared = Mapping[str, Statement]

_CONDITIONS = {"<", "<=", "=", "==", ">=", ">", "<>", "!=", "integer", "binary", "in", "within"}
_STARTS_AN_ATTRIBUTE = {*_CONDITIONS, ",", ";", ":=", "dimen", "default", "symbolic"}
_ENDS_A_RANGE = {"{", "}", ",", ":", ";", "in", "within", ":=", "cross", "diff", "union"}
_EQUALITIES = ("=", "==", "<>", "!=")


class Role(NamedTuple):
    indexed_by: tuple[str, ...]
    """These are the expressions for the sets that its subscripts come from, in their order."""
    member_of: tuple[str, ...]
    """These are the same for its own members or values."""
    conditions: frozenset[str]
    """These are the words such as `>=` and `integer` in its declaration."""
    is_checked: bool
    is_count: bool
    """A count is an end of a range, as in `1..n`."""
    is_label: bool
    """A label is used as a subscript, or compared with one."""

    @property
    def must_be_whole(self) -> bool:
        return self.is_count or self.is_label or "integer" in self.conditions


def _after(declaration: Statement, *keywords: str) -> Sequence[Token]:
    """Return the expression that follows the first of these keywords among the attributes."""
    rest = declaration.tokens[declaration.head_length :]
    marked = list(zip(rest, depths(rest), strict=True))
    for place, (token, depth) in enumerate(marked):
        if not depth and token.text in keywords:
            inside = takewhile(
                lambda pair: pair[1] or pair[0].text not in _STARTS_AN_ATTRIBUTE,
                marked[place + 1 :],
            )
            return [token for token, _ in inside]
    return ()


def _factors(tokens: Sequence[Token], declared: Declared) -> Iterator[str]:
    """Yield the sets whose product an expression is part of, as far as its text shows."""
    if len(pieces := split(tokens, ("cross",))) > 1:
        yield from (factor for piece in pieces for factor in _factors(piece, declared))
    elif tokens and tokens[0].text in "{(" and len(bracketed(tokens)) == len(tokens):
        for entry in split(split(tokens[1:-1], (":",))[0], (",",)):
            yield from _factors(split(entry, ("in",))[-1], declared)
    elif tokens:
        named = declared.get(tokens[0].text) if len(tokens) == 1 else None
        inner = list(_factors(_after(named, "within", ":="), declared)) if named else []
        yield from inner if len(inner) > 1 else [spaced(tokens)]


def sets_run_over(statements: Sequence[Statement], declared: Declared) -> list[str]:
    """Return the expression for each set that a sum, a constraint or a declaration runs over."""
    found: list[str] = []
    for tokens in (statement.tokens for statement in statements):
        for start in (place for place, token in enumerate(tokens) if token.text == "{"):
            found += _factors(bracketed(tokens[start:]), declared)
    return list(dict.fromkeys(found))


def _in_ranges(statement: Statement) -> Iterator[str]:
    words = statement.words
    for place in (place for place, word in enumerate(words) if word == ".."):
        for side in (words[:place][::-1], words[place + 1 :]):
            yield from takewhile(lambda word: word not in _ENDS_A_RANGE, side)


def _as_labels(statement: Statement) -> Iterator[str]:
    """Yield the names that stand in a subscript or a tuple, or in a test for equality."""
    tokens, opened = statement.tokens, list[str]()
    for place, token in enumerate(tokens[1:-1], 1):
        if token.text in ("(", "[", "{", "if"):
            opened.append(token.text)
        elif token.text in (")", "]", "}", "then"):
            del opened[-1:]
        elif token.kind == "name" and "[" in opened:
            yield token.text
        elif token.kind == "name" and {"{", "if"} & set(opened):
            subscripts = bracketed(tokens[place + 1 :]) if tokens[place + 1].text == "[" else ()
            before, after = tokens[place - 2 : place], tokens[place + len(subscripts) + 1 :][:2]
            neighbours = [before[::-1], after]
            is_compared = any(
                len(pair) == 2 and pair[0].text in _EQUALITIES and pair[1].kind == "name"
                for pair in neighbours
            )
            if is_compared or all(pair and pair[0].text in "({,})" for pair in neighbours):
                yield token.text


def roles_in(statements: Sequence[Statement], declared: Declared) -> dict[str, Role]:
    """Return a role for each of the `declared` sets, parameters and variables."""
    in_ranges = (name for statement in statements for name in _in_ranges(statement))
    counts = {statement.name for statement in behind(declared, in_ranges)}
    labels = {name for statement in statements for name in _as_labels(statement)}
    checks = [statement for statement in statements if statement.kind == "check"]
    checked = {name for check in checks for name in check.mentions}
    return {
        name: Role(
            indexed_by=tuple(_factors(statement.domain, declared)),
            member_of=tuple(_factors(_after(statement, "within", "in"), declared)),
            conditions=frozenset(_CONDITIONS & set(statement.attributes)),
            is_checked=name in checked,
            is_count=name in counts,
            is_label=name in labels or bool({"in", "symbolic"} & set(statement.attributes)),
        )
        for name, statement in declared.items()
    }
