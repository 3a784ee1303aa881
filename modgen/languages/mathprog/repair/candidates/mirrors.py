"""Edits that say for one player what a constraint says for the other."""

import re
from collections.abc import Iterator
from heapq import nsmallest

from modgen.grading.findings import WHOLE_STATEMENT
from modgen.languages.mathprog.repair.edits import Edit, replaced
from modgen.languages.mathprog.repair.outline import (
    Mention,
    Outline,
    after_name,
    skeleton,
    unspaced,
)
from modgen.mathprog.source import Statement

_MOST_ORIGINALS = 4


def mirror(outline: Outline, constraint: Statement) -> str:
    """The same constraint for the other player, from after its name."""
    splices = []
    for index in outline.indices(constraint):
        if other := outline.halves.get(outline.other_kind(index.kind)):
            splices.append(replaced(index.set_tokens, outline.text_of(other.set_tokens)))
    for mention in outline.mentions(constraint):
        splices += [replaced(mention.tokens, new) for new in _counterparts(outline, mention)[:1]]
    tokens = after_name(constraint)
    text, start = outline.text_of(tokens), tokens[0].start
    for splice in sorted(splices, reverse=True):
        text = text[: splice.start - start] + splice.text + text[splice.end - start :]
    dummies = [index.dummy for index in outline.halves.values()]
    if len(dummies) < 2 or not all(map(str.isidentifier, dummies)):
        return text
    swapped = dict(zip(dummies, reversed(dummies), strict=True))
    return re.sub(r"\w+", lambda word: swapped.get(word[0], word[0]), text)


def _counterparts(outline: Outline, mention: Mention) -> list[str]:
    """Spell the other player's version of a mention with the same dummies: the symbol's twin, or
    the symbol with the other player's number.
    """
    scope = {dummy: outline.other_kind(kind) for dummy, kind in mention.scope.items()}
    players = set(mention.subscripts) - scope.keys()
    name = mention.name if players else outline.twins.get(mention.name, mention.name)
    found = []
    for spelling in outline.spellings(name, scope):
        subscripts = set(re.split(r"[\[,\]]", spelling)[1:-1])
        has_same_dummies = subscripts & scope.keys() == set(mention.subscripts) - players
        if has_same_dummies and not subscripts & players:
            found.append(spelling)
    return found


def missing_mirrors(outline: Outline) -> Iterator[Edit]:
    for constraint in outline.unpaired:
        splice = outline.new_constraint(f"{constraint.name}_other", mirror(outline, constraint))
        why = f"`{constraint.name}` covers one player, and nothing said the same for the other."
        cause = "One player's constraint is missing"
        yield Edit(cause, why, [splice], 1.7, likeness=constraint.name, size=WHOLE_STATEMENT)


def wrong_copies(outline: Outline, constraint: Statement) -> Iterator[Edit]:
    """A constraint becomes the mirror of another one of its form."""
    tokens, name = after_name(constraint), constraint.name
    alike = [
        other for other in outline.by_form.get(skeleton(tokens), ()) if other is not constraint
    ]
    nearest = nsmallest(_MOST_ORIGINALS, alike, key=lambda other: abs(other.line - constraint.line))
    for other in sorted(nearest, key=lambda other: other.tokens[0].start):
        new = mirror(outline, other)
        why = f"It has to say for the other player what `{other.name}` says for one."
        if "".join(new.split()) != unspaced(tokens):
            yield Edit("A constraint copied wrongly", why, [replaced(tokens, new)], 1.9, name, name)
