"""The words that a model's author wrote beside its statements."""

import re

from modgen.mathprog.source import COMMENT, Statement

_ON_THE_LINE = re.compile(rf"[ \t]*({COMMENT})")
_JUST_ABOVE = re.compile(
    r"(?:^[ \t]*#[^\n]*\n)+[ \t]*\Z|^[ \t]*/\*(?s:.*?)\*/[ \t]*\n?[ \t]*\Z", re.MULTILINE
)


def comment_beside(text: str, statement: Statement) -> str:
    """Return the comment that ends a statement's last line, with its marks."""
    found = _ON_THE_LINE.match(text, statement.tokens[-1].end)
    return found[1] if found else ""


def words_about(text: str, statement: Statement, previous: Statement | None) -> str:
    """Return the comment beside a statement, or else the one within it or just above it."""
    start, end = statement.tokens[0].start, statement.tokens[-1].end
    gap = text[previous.tokens[-1].end : start].partition("\n")[2] if previous else text[:start]
    within, above = re.search(COMMENT, text[start:end]), _JUST_ABOVE.search(gap)
    comment = comment_beside(text, statement) or (within and within[0]) or (above and above[0])
    words = re.sub(r"(?m)^\s*(#+|/\*+|\*+(?!/))|\*+/\s*$", "", comment or "")
    return " ".join(words.split()).strip("-=. ")
