"""One diff from a student's text to its repair, with the changed words marked."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from modgen.formats.text import printable

_WORD = re.compile(r"\w+(?:\.\d+)?|[<>:=]=|\S")
_ALIKE = 0.5
"""Two lines with less than this share of their words in common are shown without marks."""


class Hunk(NamedTuple):
    """Lines that go, and those that come in their place. Either may be empty."""

    start: int
    """How many of the student's lines stand before it."""
    old: Sequence[str]
    new: Sequence[str]

    @property
    def altered(self) -> range:
        return range(self.start + 1, self.start + len(self.old) + 1)

    @property
    def lines(self) -> Sequence[int]:
        """The student's lines that go, or else the one after which the new ones come."""
        return self.altered or [max(self.start, 1)]


def _lines(text: str) -> list[str]:
    return [printable(" ".join(line.split())) for line in text.split("\n")]


def hunks(original: str, repaired: str) -> list[Hunk]:
    """A line that only gains or loses spaces has not changed."""
    old, new = _lines(original), _lines(repaired)
    opcodes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return [Hunk(a, old[a:b], new[c:d]) for kind, a, b, c, d in opcodes if kind != "equal"]


def _matcher(old: str, new: str) -> SequenceMatcher[str]:
    return SequenceMatcher(None, _WORD.findall(old), _WORD.findall(new), autojunk=False)


def _marks(line: str, others: Sequence[str]) -> Iterator[str]:
    """A row of carets below the words that the most similar of the other lines lacks."""
    matchers = [_matcher(line, other) for other in others]
    nearest = max(matchers, key=SequenceMatcher.ratio, default=None)
    if nearest is None or nearest.ratio() < _ALIKE:
        return
    kept = {
        k for start, _, size in nearest.get_matching_blocks() for k in range(start, start + size)
    }
    carets = ""
    for k, word in enumerate(_WORD.finditer(line)):
        if k not in kept:
            gap = " " if k - 1 in kept else "^"
            carets = carets.ljust(word.start(), gap) + "^" * len(word[0])
    if carets:
        yield f"     ? {carets}"


def _rows(hunk: Hunk, original: Sequence[str]) -> Iterator[str]:
    if not hunk.old and hunk.start:
        yield f"{hunk.start:>4} | {original[hunk.start - 1]}"
    # Lines that change one for one are easier to compare in pairs.
    pieces = [hunk]
    if len(hunk.old) == len(hunk.new):
        pairs = enumerate(zip(hunk.old, hunk.new, strict=True))
        pieces = [Hunk(hunk.start + k, [old], [new]) for k, (old, new) in pairs]
    for piece in pieces:
        for number, line in zip(piece.altered, piece.old, strict=True):
            yield f"{number:>4} - {line}"
            yield from _marks(line, piece.new)
        for line in piece.new:
            yield f"     + {line}"
            yield from _marks(line, piece.old)


def shown(original: str, repaired: str) -> str:
    """Indented rows, each after a line break. A row with `|` says where new lines go."""
    lines = _lines(original)
    rows = (row for hunk in hunks(original, repaired) for row in _rows(hunk, lines))
    return "".join(f"\n    {row}".rstrip() for row in rows)
