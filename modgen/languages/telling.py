"""Words about a student's lines, for any language."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from modgen.core.words import joined
from modgen.formats.text import shorten
from modgen.grading.findings import Place, Repair, Verdict

MOST_LINES_SHOWN, _LONGEST_QUOTED = 8, 600


def line_numbers(lines: Collection[int], word: str = "line") -> str:
    if len(lines) > MOST_LINES_SHOWN:
        return f"{len(lines)} {word}s, from {word} {min(lines)}"
    return f"{word}{'s' if len(lines) > 1 else ''} {joined(map(str, sorted(lines)))}"


def quoted(text: str, lines: Iterable[int], restarts: Collection[int] = ()) -> str:
    """Return numbered lines, each after a line break, to follow a sentence in a finding.

    The numbers begin again after each of the lines in `restarts`.
    """
    text_lines, quotation = text.split("\n"), ""
    in_the_text = [number for number in sorted(lines) if 0 < number <= len(text_lines)]
    for line in in_the_text[:MOST_LINES_SHOWN]:
        number = line - max((start for start in restarts if start < line), default=0)
        quotation += f"\n    {number:>4} | {shorten(text_lines[line - 1], _LONGEST_QUOTED)}"
    return quotation


def leading(verdict: Verdict, message: str, hint: str, places: Iterable[Place]) -> Verdict:
    first, *rest = verdict.findings
    led = replace(first, message=f"{message}\n{first.message}", hint=f"{hint}\n{first.hint}")
    return replace(verdict, findings=(replace(led, places=tuple(places)), *rest))


def led_by_repair(
    verdict: Verdict, repair: Repair, paragraphs: Iterable[str], file: str, lines: Iterable[int]
) -> Verdict:
    """The paragraphs say what to change in these lines of the student's file, and why."""
    where = f" The whole model is in {repair.file}." if repair.file else ""
    closing = (
        f"After this change, no test fails the formulation.{where} Here is "
        "what goes wrong in the model that you handed in."
    )
    message, places = "\n".join([*paragraphs, closing]), (Place(file, line) for line in lines)
    return replace(leading(verdict, message, repair.hint, places), repair=repair)
