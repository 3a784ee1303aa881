"""Edits to how a variable is declared: its bounds, its type and its index."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from modgen.languages.mathprog.repair.edits import Edit, Splice, after, replaced
from modgen.languages.mathprog.repair.outline import (
    Mention,
    Outline,
    body,
    outside_brackets,
    within,
)
from modgen.mathprog.source import Statement

_ATTRIBUTES = ("<=", ">=", "=", "binary", "integer")
_NEEDLESS_BOUND = "A bound that rules out answers"


def variable_edits(outline: Outline, variable: Statement) -> Iterator[Edit]:
    yield from _attributes(outline, variable)
    if outline.has_players:
        yield from _wrongly_shared(outline, variable)


def attributes_of(outline: Outline, declaration: Statement) -> list[str]:
    """Each bound or type, as it is written."""
    tokens = body(declaration)
    starts = [tokens.index(token) for token in outside_brackets(tokens, _ATTRIBUTES)]
    starts = [k - 1 if k and tokens[k - 1].text == "," else k for k in starts]
    stretches = pairwise([*starts, len(tokens)])
    return [outline.text_of(tokens[start:end]).lstrip(", ") for start, end in stretches]


def with_attributes(declaration: Statement, attributes: Sequence[str]) -> Splice:
    text = f" {', '.join(attributes)}" if attributes else ""
    return Splice(
        declaration.tokens[declaration.head_length - 1].end, declaration.tokens[-1].start, text
    )


def _attributes(outline: Outline, variable: Statement) -> Iterator[Edit]:
    name = variable.name
    declared = attributes_of(outline, variable)
    whole = [attribute for attribute in declared if attribute in ("binary", "integer")]
    bounds = [attribute for attribute in declared if attribute not in whole]
    has_floor = any(bound.startswith(">") for bound in bounds)

    def edit(cause: str, why: str, cost: float, attributes: Sequence[str]) -> Edit:
        return within(variable, cause, why, cost, with_attributes(variable, attributes))

    for bound in bounds:
        beyond = f"{'below' if bound.startswith('>') else 'above'} {bound.lstrip('<=> ')}"
        why = f"On some data a right answer has `{name}` {beyond}, which this bound rules out."
        freed = edit(
            _NEEDLESS_BOUND, why, 0.8, [attribute for attribute in declared if attribute != bound]
        )
        # Bounds on variables of different forms often block the same answers together.
        yield replace(freed, likeness=re.sub(r"[A-Za-z_]\w*", "_", "".join(bound.split())))
    if len(bounds) > 1:
        why = f"On some data a right answer has `{name}` outside these bounds."
        yield edit(_NEEDLESS_BOUND, why, 1.2, whole)
    if whole:
        why = f"`{name}` has to take fractions too, which `{whole[0]}` forbids."
        yield edit("A variable forced to be whole", why, 1, bounds or [">= 0"])
        yield edit("A variable forced to be whole", why, 1.1, bounds)
    elif bounds and not has_floor:
        why = f"`{name}` must not be negative, and needs no other bound."
        yield edit("The wrong bound", why, 1.3, [">= 0"])
    if "binary" not in declared and variable.domain:
        why = f"Without `binary`, `{name}` can be other than 0 or 1."
        yield edit("Indicators not binary", why, 0.7, ["binary"])
    if "binary" not in declared and not has_floor:
        why = f"Nothing else keeps `{name}` from being negative."
        yield edit("A missing lower bound", why, 0.9, [">= 0", *declared])


def _uses(outline: Outline, name: str) -> dict[Statement, list[Mention]]:
    mentioning = (s for s in outline.constraints if name in s.mentions)
    return {
        s: [mention for mention in outline.mentions(s) if mention.name == name] for s in mentioning
    }


def _wrongly_shared(outline: Outline, variable: Statement) -> Iterator[Edit]:
    """One variable where there must be one for each player or strategy, and the reverse."""
    name, uses, by_kind = variable.name, _uses(outline, variable.name), defaultdict(list)
    for constraint in uses:
        if len(head := outline.head(constraint)) == 1 and head[0].dummy:
            by_kind[head[0].kind].append((constraint, head[0]))
    if len(by_kind) == 2:
        *_, second = by_kind.values()
        new, index = outline.fresh(f"{name}2"), second[0][1]
        domain = f"{{{outline.text_of(index.set_tokens)}}}" if variable.domain else ""
        rest = outline.text[variable.tokens[variable.head_length - 1].end : variable.tokens[-1].end]
        renamed = [
            replaced(mention.tokens[:1], new)
            for constraint, _ in second
            for mention in uses[constraint]
        ]
        why = f"`{name}` served both players, which ties them together. Each needs their own."
        splices = [outline.line_after(variable, f"var {new}{domain}{rest}"), *renamed]
        yield Edit("One variable for both players", why, splices, 1.5)
    elif len(by_kind) == 1 and not variable.domain:
        [indexed_uses] = by_kind.values()
        splices = [
            after(variable.tokens[1], f"{{{outline.text_of(indexed_uses[0][1].set_tokens)}}}")
        ]
        splices += [
            after(mention.tokens[0], f"[{i.dummy}]")
            for constraint, i in indexed_uses
            for mention in uses[constraint]
        ]
        why = f"There was one `{name}` for all strategies, but each needs its own."
        yield Edit(
            "One variable for all strategies", why, splices, 1.8, likeness=len(body(variable))
        )
    elif len(by_kind) == 1 and len(outline.head(variable)) == 1 and not body(variable):
        splices = [replaced(variable.domain, "")]
        splices += [
            replaced(mention.tokens, name) for mentions in uses.values() for mention in mentions
        ]
        why = f"The strategies must share one `{name}`, or nothing compares them."
        yield Edit("A variable for each strategy", why, splices, 1.8)
