"""Where two constraints disagree on an indicator, its name and comment say which to mend."""

import re
from collections.abc import Iterator
from dataclasses import replace

from modgen.languages.mathprog.repair.candidates.slips import indicator_edits
from modgen.languages.mathprog.repair.edits import Edit
from modgen.languages.mathprog.repair.outline import Outline, is_indicator

_UNUSED = re.compile(r"unus|unpl|not|never|zero|off|out|skip|idle|drop|excl|inact|(^| )no")
_USED = re.compile(r"use|play|supp|activ|pick|chosen|(^| )(on|in)")


def meant_indicators(outline: Outline) -> Iterator[Edit]:
    """The edits that bring a constraint into line with what the student says, made cheaper."""
    lines = outline.text.split("\n")
    for constraint in outline.constraints:
        for edit in indicator_edits(outline, constraint):
            written = edit.splices[0].text
            name = re.search(r"[A-Za-z_]\w*", written)
            if not name or not is_indicator(outline.declarations[name[0]]):
                continue
            line = lines[outline.declarations[name[0]].line - 1]
            words = f"{name[0]} {line.partition('#')[2]}".lower()
            bounds_a_probability = "*" not in constraint.words
            if _UNUSED.search(words):
                needs_complement = bounds_a_probability
            elif _USED.search(words):
                needs_complement = not bounds_a_probability
            else:
                continue
            if needs_complement == ("1 -" in written):
                yield replace(edit, cost=edit.cost - 0.15)
