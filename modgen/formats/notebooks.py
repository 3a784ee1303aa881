"""A Jupyter notebook as one script, and a script as a notebook."""

import ast
import json
import re
import textwrap
import warnings
from collections.abc import Iterator, Sequence

CODE_CELL = "# %% code cell "
_TEXT_CELL = "# %% [markdown]"
_RUN_THEIR_BODY = ("time", "timeit", "capture", "prun")
_TIMED = re.compile(r"(\s*(?:[\w, ]+=\s*)?)%(?:time|timeit|prun)\s+(?:-\w\s*\d*\s+)*(.+)")
_MAGIC = re.compile(r"(\s*)((?:[\w, ]+=\s*)?[!%].*|\?.*|[\w.]+\?+|(?:pip|conda|ls|cd|pwd) .*)")
_MOST_MAGICS = 200


def syntax_error(code: str) -> SyntaxError | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(code)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError) as error:
        return SyntaxError(str(error) or "too deeply nested")
    return None


def _commented(lines: Sequence[str]) -> list[str]:
    return [f"# {line}".rstrip() for line in lines]


def _without_line_magics(lines: list[str]) -> list[str]:
    """A line that starts with `%` or `!=` may be Python, so only one that is an error goes."""
    for _ in range(_MOST_MAGICS):
        error = syntax_error("\n".join(lines))
        place = min(error.lineno or 1, len(lines)) - 1 if error else 0
        if error and (timed := _TIMED.fullmatch(lines[place])):
            lines[place] = timed[1] + timed[2]
        elif error and (magic := _MAGIC.fullmatch(lines[place])):
            lines[place] = f"{magic[1]}pass  # {magic[2]}"
        else:
            break
    return lines


def _as_python(cell: str) -> list[str]:
    lines = textwrap.dedent(cell).strip("\n").split("\n")
    magic, _, argument = lines[0].partition(" ")
    if magic == "%%writefile":
        body = "\n".join([*lines[1:], ""])
        return [f"print({body!r}, file=open({argument.strip()!r}, 'w'), flush=True)"]
    if magic.startswith("%%") and magic[2:] not in _RUN_THEIR_BODY:
        return _commented(lines)
    heading = int(magic.startswith("%%"))
    return _commented(lines[:heading]) + _without_line_magics(lines[heading:] or [""])


def _cells(text: str) -> Iterator[tuple[str, str]]:
    for cell in json.loads(text)["cells"]:
        yield cell["cell_type"], re.sub(r"\r\n?", "\n", "".join(cell["source"]))


def script_of(text: str) -> str | None:
    """Return a notebook's cells without IPython's own syntax, or None if it is no notebook."""
    try:
        cells = list(_cells(text)) if text.lstrip().startswith("{") else []
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    lines, count = list[str](), 0
    for kind, source in cells:
        count += kind == "code"
        if kind == "code":
            lines += [f"{CODE_CELL}{count}", *_as_python(source), ""]
        else:
            lines += [_TEXT_CELL, *_commented(source.split("\n")), ""]
    return "\n".join(lines) if cells else None


def notebook_of(heading: str, cells: Sequence[str]) -> str:
    """`heading` is Markdown, and the cells are code."""
    code: dict[str, object] = {"cell_type": "code", "execution_count": None, "outputs": []}
    kinds: list[tuple[dict[str, object], str]] = [
        ({"cell_type": "markdown"}, heading),
        *((code, cell) for cell in cells),
    ]
    notebook = {
        "cells": [
            {**kind, "id": f"cell-{k}", "metadata": {}, "source": text.strip().splitlines(True)}
            for k, (kind, text) in enumerate(kinds)
        ],
        "metadata": {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"}
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1) + "\n"
