"""Printing. Results go to standard output; progress and warnings go to standard error."""

import contextlib
import json
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

from modgen.core.display import column_widths
from modgen.formats.text import printable

if TYPE_CHECKING:
    from rich.console import Console

_SECONDS_BETWEEN_LINES = 5


def _console(*, errors: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=errors, markup=False, highlight=False, emoji=False)


def say(text: str = "") -> None:
    """A terminal gets lines wrapped at words; a pipe gets them whole."""
    if sys.stdout.isatty():
        _console().print(printable(text))
    else:
        print(printable(text), flush=True)


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def emit(text: str) -> None:
    """Write a document to standard output, byte for byte."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode(errors="replace"))
    sys.stdout.flush()


def as_json(document: object) -> str:
    def exactly(value: object) -> str:
        if not isinstance(value, Fraction):
            raise TypeError(f"{value!r} has no JSON form")
        return str(value)

    return json.dumps(document, indent=2, default=exactly) + "\n"


def emit_json(document: object) -> None:
    emit(as_json(document))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], *, labels: int = 1) -> None:
    """The first column is repeated, and the others go in as many blocks as the width needs.

    `labels` columns hold words, and the rest numbers.
    """
    from rich import box
    from rich.table import Table

    lines = [[printable(cell) for cell in row] for row in (headings, *rows)]
    widths = [width + 3 for width in column_widths(lines)]
    console, start = _console(), 1
    while start < len(widths):
        stop = start + 1
        while stop < len(widths) and widths[0] + sum(widths[start : stop + 1]) <= console.width:
            stop += 1
        shown = [0, *range(start, stop)]
        block = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for k in shown:
            block.add_column(
                lines[0][k], justify="right" if k >= labels else "left", overflow="fold"
            )
        for line in lines[1:]:
            block.add_row(*(line[k] for k in shown))
        console.print(block)
        console.print()
        start = stop


@contextlib.contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Show progress as a spinner on a terminal, and elsewhere as a line every few seconds."""
    if sys.stderr.isatty():
        with _console(errors=True).status("Working") as status:
            yield status.update
        return
    last = time.monotonic()

    def report(message: str) -> None:
        nonlocal last
        if time.monotonic() - last > _SECONDS_BETWEEN_LINES:
            last = time.monotonic()
            warn(message)

    yield report


@contextlib.contextmanager
def progress_bar(words: str) -> Iterator[Callable[[int, int], None]]:
    from rich.progress import MofNCompleteColumn, Progress

    console = _console(errors=True)
    if not console.is_terminal:
        with progress() as report:
            yield lambda done, total: report(f"{words}: {done:,} of {total:,}")
        return
    with Progress(
        *Progress.get_default_columns(), MofNCompleteColumn(), console=console, transient=True
    ) as bar:
        task = bar.add_task(words, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def report_kept_edits(kept: Mapping[Path, Path]) -> None:
    for edited, beside in kept.items():
        warn(
            f"{edited} has changes that modgen did not make, so it was left alone. The new "
            f"version is {beside.name}; --force replaces the old one."
        )
