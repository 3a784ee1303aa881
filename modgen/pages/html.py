"""Self-contained HTML from templates. Everything that is filled in is escaped."""

import re
from functools import cache
from itertools import groupby

from jinja2 import Environment, PackageLoader, StrictUndefined

from modgen.formats.text import printable


def _blocks(message: str) -> list[tuple[bool, str]]:
    """Whether each stretch of a finding is a table or code, which is indented, and its text."""
    blocks = []
    for is_code, run in groupby(printable(message).split("\n"), lambda line: line.startswith(" ")):
        if is_code:
            blocks.append((True, "\n".join(line[4:] for line in run)))
        else:
            blocks += [(False, line) for line in run]
    return blocks


def _spans(line: str) -> list[str]:
    """Words and quoted code in turn."""
    return re.split(r"`([^`]+)`", line)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("modgen.pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters["blocks"] = _blocks
    environment.filters["spans"] = _spans
    return environment


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)
