"""Make a user's MathProg safe to run, and undo what a word processor did to it."""

import re
from collections.abc import Iterable, Iterator

from modgen.mathprog.source import COMMENT, Statement, Token, depths
from modgen.programs.names import STRING

_TYPOGRAPHY = {
    **dict.fromkeys("\u2018\u2019", "'"),
    **dict.fromkeys("\u201c\u201d", '"'),
    **dict.fromkeys("\u2212\u2013\u2014", "-"),
    **dict.fromkeys("\u00a0\u2007\u202f\u3000", " "),
    "\u200b": "",
    "\u2264": "<=",
    "\u2265": ">=",
    "\u2026": "..",
}
_TYPESET = re.compile(rf"{COMMENT}|{STRING}|/\*(?s:.*)|([{''.join(_TYPOGRAPHY)}])")
_COMMENTS = re.compile(rf"({STRING})|{COMMENT}|(/\*(?s:.*))")


def plain_punctuation(text: str) -> str:
    """Typeset quotes, dashes and spaces outside comments and strings become ASCII."""
    if text.isascii():
        return text
    return _TYPESET.sub(lambda match: _TYPOGRAPHY[match[1]] if match[1] else match[0], text)


def without_comments(text: str) -> str:
    """Remove the comments from a text. Every line keeps its number."""
    return _COMMENTS.sub(lambda m: m[1] or m[2] or " " + "\n" * m[0].count("\n"), text)


def _without_redirection(tokens: tuple[Token, ...]) -> Iterator[Token]:
    printf_depth: int | None = None
    conditions, dropping = 0, False
    for token, depth in zip(tokens, depths(tokens), strict=True):
        if token.text == ";":
            printf_depth, conditions, dropping = None, 0, False
        elif token.text == "printf" and printf_depth is None:
            printf_depth = depth
        elif depth == printf_depth:
            conditions += (token.text == "if") - (token.text == "then")
            dropping |= token.text == ">>" or (token.text == ">" and conditions <= 0)
        if not dropping:
            yield token


def contained(statements: Iterable[Statement]) -> list[Statement]:
    """No statement can name a file: tables go, and `printf` prints to standard output."""
    return [
        s.with_tokens(_without_redirection(s.tokens)) if s.kind in ("printf", "for") else s
        for s in statements
        if s.kind != "table"
    ]
