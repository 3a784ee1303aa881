"""Edits for the slips of any LP or MIP: a number that is typed in, off by one or left out."""

from collections.abc import Iterator
from itertools import pairwise, product

from modgen.languages.mathprog.repair.edits import Edit, Splice, after, replaced
from modgen.languages.mathprog.repair.outline import Outline, within
from modgen.mathprog.source import Statement, behind, depths

_OTHER_COMPARISONS = {"<": ("<=", "!="), "<=": ("<",), ">": (">=", "!="), ">=": (">",)}
_OTHER_OPERATORS = {"max": ("sum",), "min": ("max", "sum"), "sum": ("max",)}


def number_edits(outline: Outline) -> Iterator[Edit]:
    for statement in outline.statements:
        if statement.kind in ("constraint", "objective", "var") or statement.is_computed:
            yield from _typed_in(outline, statement)
            yield from _off_by_one(statement)
            yield from _conditions(statement)
        if statement.kind == "param" and statement.is_computed:
            yield from _formula(statement)
    yield from _forgotten(outline)


def _forgotten(outline: Outline) -> Iterator[Edit]:
    """A number of the data that the program never uses may be a term that was left out."""
    stated = [s for s in outline.statements if s.kind in ("constraint", "objective", "var")]
    used = behind(outline.declarations, (name for s in stated for name in s.mentions))
    unused = [
        s.name
        for s in outline.declarations.values()
        if s.kind == "param" and not s.is_computed and s not in used
    ]
    for name, statement in product(unused, outline.constraints):
        scope = {index.dummy: index.kind for index in outline.head(statement) if index.dummy}
        for term, sign in product(outline.spellings(name, scope), "+-"):
            why = f"`{statement.name}` leaves out `{term}`, which the model never uses."
            added = after(statement.tokens[-2], f" {sign} {term}")
            yield within(statement, "A missing term", why, 1.1, added)


def _typed_in(outline: Outline, statement: Statement) -> Iterator[Edit]:
    given = [
        s.name for s in outline.declarations.values() if s.kind == "param" and not s.is_computed
    ]
    indices = outline.indices(statement)
    for token, following in pairwise(statement.tokens):
        # A large number at the start of a range would only empty it.
        if token.kind != "number" or token.text == "0" or following.text == "..":
            continue
        scope = {
            i.dummy: i.kind for i in indices if i.dummy and i.set_tokens[0].start < token.start
        }
        for new in (spelling for name in given for spelling in outline.spellings(name, scope)):
            why = f"`{token.text}` does not suit all data. `{new}` belongs here."
            cost = 1.5 if token.text == "1" else 0.85
            yield within(statement, "Data fixed in the model", why, cost, replaced([token], new))


def _off_by_one(statement: Statement) -> Iterator[Edit]:
    tokens, cause = statement.tokens, "Off by one"
    for place, token in enumerate(tokens[1:-1], 1):
        before, following = tokens[place - 1], tokens[place + 1]
        if not token.text.isdecimal() or before.text == "[":
            continue
        for new in (int(token.text) - 1, int(token.text) + 1):
            why = f"This has to be {new}, and not {token.text}."
            if new == 0 and before.text in ("+", "-"):
                why = f"The `{before.text} 1` does not belong here."
                yield within(
                    statement, cause, why, 1.1, Splice(tokens[place - 2].end, token.end, "")
                )
            elif new >= 0:
                cost = 0.9 if ".." in (before.text, following.text) else 1.55
                yield within(statement, cause, why, cost, replaced([token], str(new)))


def _conditions(statement: Statement) -> Iterator[Edit]:
    for token, depth in zip(statement.tokens, depths(statement.tokens), strict=True):
        for new in _OTHER_COMPARISONS.get(token.text, ()) if depth else ():
            why = f"This condition needs `{new}`, and not `{token.text}`."
            yield within(statement, "A wrong condition", why, 1.2, replaced([token], new))


def _formula(statement: Statement) -> Iterator[Edit]:
    for token, following in zip(statement.tokens, statement.tokens[1:], strict=False):
        for new in _OTHER_OPERATORS.get(token.text, ()) if following.text == "{" else ():
            why = (
                f"`{statement.name}` needs the `{new}` of these numbers, not their `{token.text}`."
            )
            yield within(statement, "A wrong formula", why, 1, replaced([token], new))
