"""Changes to a model's text, and the text as it stands after some of them."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from modgen.grading.findings import WHOLE_STATEMENT, WITHIN_A_STATEMENT
from modgen.mathprog.source import Token, parse


class Splice(NamedTuple):
    start: int
    end: int
    text: str


def replaced(tokens: Sequence[Token], text: str) -> Splice:
    return Splice(tokens[0].start, tokens[-1].end, text)


def before(token: Token, text: str) -> Splice:
    return Splice(token.start, token.start, text)


def after(token: Token, text: str) -> Splice:
    return Splice(token.end, token.end, text)


@dataclass(frozen=True)
class Edit:
    cause: str
    """The mistake that it mends, as a title."""
    why: str
    """One sentence for the student, which must be true whenever the edit is what it takes."""
    splices: Sequence[Splice]
    cost: float = 1
    """Cheaper edits are smaller or likelier, and are tried first."""
    subject: str = ""
    """The name of the constraint or variable that it changes, if it is only one."""
    likeness: Hashable = None
    """The same for this edit and its counterpart in the other player's half."""
    size: int = WITHIN_A_STATEMENT
    changes_data: bool = False

    @property
    def mistakes(self) -> list[Hashable]:
        """Edits that share one of these mend one mistake in several places."""
        return [(self.cause, key) for key in dict.fromkeys((self.likeness, self.why))]


def syntax_edit(why: str, cost: float, *splices: Splice, likeness: str = "") -> Edit:
    return Edit("A syntax error", why, splices, cost, likeness=likeness or why)


def can_combine(edits: Iterable[Edit]) -> bool:
    splices = sorted(splice for edit in edits for splice in edit.splices)
    return all(first.end <= second.start for first, second in pairwise(splices))


def _count_stated(model: str) -> int:
    """The number of its objectives and constraints."""
    return len(parse(model).of_kind("objective", "constraint"))


@dataclass(frozen=True)
class Draft:
    text: str
    origins: tuple[int, ...]
    """For each line, the student's line that it comes from, or after which it was added."""
    steps: tuple[tuple["Draft", Edit], ...] = ()
    """The edits so far, each with the draft that it was made to."""

    @classmethod
    def of(cls, text: str) -> "Draft":
        return cls(text, tuple(range(1, text.count("\n") + 2)))

    @property
    def mistakes(self) -> list[list[tuple["Draft", Edit]]]:
        """The steps, grouped by the mistake that they mend."""
        groups: dict[int, list[tuple[Draft, Edit]]] = defaultdict(list)
        numbers: dict[Hashable, int] = {}
        for draft, edit in self.steps:
            number = next(
                (numbers[mistake] for mistake in edit.mistakes if mistake in numbers), len(groups)
            )
            numbers |= dict.fromkeys(edit.mistakes, number)
            groups[number].append((draft, edit))
        return list(groups.values())

    @property
    def size(self) -> int:
        return sum(max(edit.size for _, edit in steps) for steps in self.mistakes)

    @property
    def supplied(self) -> list[Edit]:
        """The edits that write a whole objective or constraint, and do not just remove one."""
        return [
            edit
            for _, edit in self.steps
            if edit.size == WHOLE_STATEMENT and any(":" in splice.text for splice in edit.splices)
        ]

    def is_mostly_added(self, original: str) -> bool:
        """Whether the student had written no more than half of the statements that it takes."""
        return 2 * _count_stated(original) <= _count_stated(self.text) and bool(self.supplied)

    def is_mostly_new(self, original: str) -> bool:
        """Whether this is a solution written for the student, and not their own work mended."""
        return self.is_mostly_added(original) or 2 * len(self.supplied) > _count_stated(self.text)

    def origin_of(self, line: int) -> int:
        return self.origins[min(max(line, 1), len(self.origins)) - 1]

    def with_edits(self, edits: Sequence[Edit]) -> "Draft":
        text, origins = self.text, list(self.origins)
        splices = [splice for edit in edits for splice in edit.splices]
        splices.sort(key=lambda splice: splice[:2])
        # From the end, so that places hold. What is added at one place keeps its order.
        for start, end, new in reversed(splices):
            first, count = text.count("\n", 0, start), new.count("\n") + 1
            lines = slice(first, first + text.count("\n", start, end) + 1)
            drops_lines = not new and text[start:end].endswith("\n")
            old = origins[lines][-1:] if drops_lines else origins[lines]
            origins[lines] = (old + old[-1:] * count)[:count]
            text = text[:start] + new + text[end:]
        return Draft(text, tuple(origins), (*self.steps, *((self, edit) for edit in edits)))

    def without(self, steps: Sequence[tuple["Draft", Edit]], original: str) -> "Draft | None":
        """Return the draft as if these steps had not been taken, or None if other steps have
        changed the same lines.
        """
        rest = tuple(step for step in self.steps if step not in steps)
        undone, kept = _lines_of(steps), _lines_of(rest)
        if undone & kept:
            return None
        pairs = zip(self.origins, self.text.split("\n"), strict=True)
        lines = [(origin, line) for origin, line in pairs if origin not in undone]
        lines += [(origin, original.split("\n")[origin - 1]) for origin in undone]
        lines.sort(key=lambda pair: pair[0])
        return Draft("\n".join(line for _, line in lines), tuple(n for n, _ in lines), rest)


def _lines_of(steps: Sequence[tuple[Draft, Edit]]) -> set[int]:
    """The student's lines that some steps change, or after which they add."""
    lines = set()
    for draft, edit in steps:
        for start, end, _ in edit.splices:
            first, last = (draft.text.count("\n", 0, at) + 1 for at in (start, max(start, end - 1)))
            lines |= set(map(draft.origin_of, range(first, last + 1)))
    return lines
