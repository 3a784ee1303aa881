"""MathProg text as tokens and statements. Evaluating them is left to GLPK.

GLPK only ever runs text that was rebuilt from these tokens, so it cannot run a statement that
this module did not see. Whether a text is valid MathProg is for GLPK alone to say.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from modgen.programs.names import STRING

COMMENT = r"\#[^\n]*|/\*(?s:.*?)\*/"
_TOKEN = re.compile(
    rf"""(?P<skip>\s+|{COMMENT}) | (?P<string>{STRING})
    | (?P<broken>/\*(?s:.*) | ['"][^\n]*)
    | (?P<name>s\.t\.|[A-Za-z_]\w*)
    | (?P<number>(?:\d+(?:\.(?!\.)\d*)?|\.\d+)(?:[eE][+-]?\d+)?\w*)
    | (?P<symbol>:=|\.\.|<=|>=|<>|==|!=|>>|<-|\*\*|&&|\|\||.)""",
    re.VERBOSE | re.ASCII,
)
_NAMED_KINDS = {
    "set": "set",
    "param": "param",
    "var": "var",
    "minimize": "objective",
    "maximize": "objective",
    "s.t.": "constraint",
    "table": "table",
}
_PLAIN_KINDS = {"solve", "check", "display", "printf", "for", "end"}
_AMPL_COMMANDS = {"option", "let", "reset", "model", "include", "data", "print", "expand", "quit"}
_AMPL_COMMANDS |= {"fix", "unfix", "drop", "restore", "problem", "objective", "commands", "exit"}
_OUTPUT_KINDS = ("display", "printf", "for")
_PROGRAM_KINDS = ("var", "objective", "constraint")
_OPENERS, _CLOSERS = ("(", "[", "{"), (")", "]", "}")


class Token(NamedTuple):
    kind: str
    text: str
    line: int
    start: int = 0
    """The place in the text."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(frozen=True)
class Statement:
    kind: str
    name: str
    tokens: tuple[Token, ...]

    @property
    def line(self) -> int:
        return self.tokens[0].line

    @property
    def words(self) -> list[str]:
        return [token.text for token in self.tokens]

    @property
    def mentions(self) -> set[str]:
        return {token.text for token in self.tokens[1:] if token.kind == "name"} - {self.name}

    @property
    def head_length(self) -> int:
        """How many tokens a declaration's keyword, name, alias and domain take."""
        start = self._after_alias
        return start + len(self.domain)

    @property
    def _after_alias(self) -> int:
        return 3 if len(self.tokens) > 2 and self.tokens[2].kind == "string" else 2

    @property
    def domain(self) -> Sequence[Token]:
        """A declaration's indexing expression with its braces; empty for a scalar."""
        rest = self.tokens[self._after_alias :]
        return bracketed(rest) if rest and rest[0].text == "{" else ()

    @property
    def attributes(self) -> list[str]:
        """The words after a declaration's domain that are outside all brackets."""
        rest = self.tokens[self.head_length :]
        return [token.text for token, depth in zip(rest, depths(rest), strict=True) if not depth]

    @property
    def is_computed(self) -> bool:
        return ":=" in self.attributes

    def with_tokens(self, tokens: Iterable[Token]) -> "Statement":
        return replace(self, tokens=tuple(tokens))

    def cut(self, length: int) -> "Statement":
        """The first tokens alone, closed with a semicolon."""
        kept = self.tokens[:length]
        return self.with_tokens((*kept, Token("symbol", ";", kept[-1].line)))


@dataclass(frozen=True)
class Source:
    statements: tuple[Statement, ...]
    data: str = ""
    """The file's own data section, after enough blank lines to keep its line numbers."""
    data_start: int = 0
    """Its place in the text."""

    def of_kind(self, *kinds: str) -> list[Statement]:
        return [statement for statement in self.statements if statement.kind in kinds]

    @property
    def prints(self) -> bool:
        return bool(self.of_kind(*_OUTPUT_KINDS))

    def _around_solve(self) -> tuple[Sequence[Statement], Sequence[Statement]]:
        kinds = [statement.kind for statement in self.statements] + ["solve"]
        place = kinds.index("solve")
        return self.statements[:place], self.statements[place + 1 :]

    def before_solve(self) -> list[Statement]:
        """The statements that define the program.

        With them are the later declarations that the data may fill, and all that those use.
        """
        before, after = self._around_solve()
        needed: set[str] = set()
        for statement in reversed(after):
            if statement.kind in ("set", "param") and (
                statement.name in needed or not statement.is_computed
            ):
                needed |= {statement.name, *statement.mentions}
        defining = ("set", "param", *_PROGRAM_KINDS, "check")
        return [
            *(statement for statement in before if statement.kind in defining),
            *(
                statement
                for statement in after
                if statement.kind in ("set", "param") and statement.name in needed
            ),
        ]

    def misplaced(self) -> list[Statement]:
        """Return the statements after `solve` that may stand only before it."""
        return [
            statement for statement in self._around_solve()[1] if statement.kind in _PROGRAM_KINDS
        ]


def behind(declarations: Mapping[str, Statement], names: Iterable[str]) -> list[Statement]:
    """Return the declarations of these names, and of all that those use in turn."""
    seen: set[str] = set()
    pending = list(names)
    while pending:
        if (name := pending.pop()) in declarations and name not in seen:
            seen.add(name)
            pending += declarations[name].mentions
    return [statement for name, statement in declarations.items() if name in seen]


def depths(tokens: Iterable[Token]) -> Iterator[int]:
    """How many brackets enclose each token. A bracket counts as outside itself."""
    depth = 0
    for token in tokens:
        depth -= token.text in _CLOSERS
        yield depth
        depth += token.text in _OPENERS


def scan(text: str) -> Iterator[Token]:
    line = 1
    for match in _TOKEN.finditer(text):
        if match.lastgroup == "skip":
            line += match[0].count("\n")
        else:
            yield Token(match.lastgroup or "", match[0], line, match.start())


def split(tokens: Sequence[Token], separators: Collection[str]) -> list[Sequence[Token]]:
    """The stretches between those separators that are outside all brackets."""
    pieces: list[list[Token]] = [[]]
    for token, depth in zip(tokens, depths(tokens), strict=True):
        if not depth and token.text in separators:
            pieces.append([])
        else:
            pieces[-1].append(token)
    return list(pieces)


def bracketed(tokens: Sequence[Token]) -> Sequence[Token]:
    """Return the tokens from the opening bracket to the one that closes it, or else to the end."""
    closed = (place for place, depth in enumerate(depths(tokens)) if place and not depth)
    return tokens[: next(closed, len(tokens)) + 1]


def statement_of(tokens: Sequence[Token]) -> Statement:
    first, second, third = [*(token.text for token in tokens[:3]), "", ""][:3]
    if first in _NAMED_KINDS:
        return Statement(_NAMED_KINDS[first], second, tuple(tokens))
    if first in _PLAIN_KINDS:
        return Statement(first, "", tuple(tokens))
    names_a_constraint = second in (":", "{") or (second[:1] in "'\"" and third in (":", "{"))
    if first in _AMPL_COMMANDS and not names_a_constraint:
        return Statement("ampl", first, tuple(tokens))
    spelled_out = first in ("subject", "subj") and second == "to"
    return Statement("constraint", third if spelled_out else first, tuple(tokens))


def _through_closing_brace(rest: Iterator[Token]) -> Iterator[Token]:
    depth = 1
    for token in rest:
        yield token
        depth += (token.text == "{") - (token.text == "}")
        if not depth:
            return


def _one_statement(first: Token, rest: Iterator[Token]) -> Iterator[Token]:
    """`for` takes a domain, perhaps a colon, and then one statement or several in braces."""
    token: Token | None = first
    while token and token.text == "for":
        yield token
        token = next(rest, None)
        if token is None or token.text != "{":
            break
        yield from (token, *_through_closing_brace(rest))
        token = next(rest, None)
        if token and token.text == ":":
            yield token
            token = next(rest, None)
        if token and token.text == "{":
            yield from (token, *_through_closing_brace(rest))
            return
    while token:
        yield token
        token = None if token.text == ";" else next(rest, None)


@lru_cache(maxsize=4)
def parse(text: str) -> Source:
    statements: list[Statement] = []
    rest = scan(text)
    for first in rest:
        if first.text == "end":
            break
        tokens = list(_one_statement(first, rest))
        if [token.text for token in tokens] == ["data", ";"]:
            data = "\n" * (tokens[-1].line - 1) + text[tokens[-1].end :] + "\n"
            return Source(tuple(statements), data, tokens[-1].end)
        statements.append(statement_of(tokens))
    return Source(tuple(statements))


def render(statements: Iterable[Statement]) -> str:
    """Model text in which every token is on its original line."""
    parts, line = [], 1
    for statement in statements:
        for token in statement.tokens:
            # An unclosed quote or comment must not pair up with a later one.
            text = token.text[:2].rstrip() + "\n" if token.kind == "broken" else token.text
            parts.append("\n" * (token.line - line) + " " + text)
            if token.kind == "broken":
                return "".join(parts)
            line = max(line, token.line)
    return "".join(parts) + "\n"
