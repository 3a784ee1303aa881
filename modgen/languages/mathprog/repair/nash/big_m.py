"""Edits for a big M that is wrong or missing."""

import re
from collections.abc import Iterator, Sequence

from modgen.core.printed import NUMBER
from modgen.languages.found_tables import FoundTables
from modgen.languages.mathprog.repair.candidates.slips import complement_around
from modgen.languages.mathprog.repair.edits import Edit, Splice, replaced
from modgen.languages.mathprog.repair.nash.halves import big_ms, halves, large_enough
from modgen.languages.mathprog.repair.outline import Outline, body, is_indicator, terms, within
from modgen.mathprog.source import Statement, Token, split
from modgen.programs.names import family_of

_TOO_SMALL = "Big M too small"
_WHY = (
    "The big M has to cover the largest regret of an unused strategy, which can be the player's "
    "best payoff minus their worst."
)


def big_m_edits(found_tables: FoundTables, outline: Outline) -> Iterator[Edit]:
    constant, parameters = large_enough(found_tables), {}
    for constraint in filter(outline.head, outline.constraints):
        for switch, factors in _switches(outline, constraint):
            if not factors:
                text, m = outline.text_of(switch), big_ms(found_tables, outline)[0]
                new = f"{m}*({text})" if text.startswith("1") else f"{m}*{text}"
                why = f"Without a big M, an unused strategy's regret is held to 1. {_WHY}"
                yield within(constraint, "No big M", why, 0.85, replaced(switch, new))
            for factor in factors:
                if factor[0].text in outline.declarations:
                    parameters[factor[0].text] = outline.declarations[factor[0].text]
                # A parameter is better mended where it is defined.
                cost = 2.8 if factor[0].text in parameters else 0.8
                yield within(constraint, _TOO_SMALL, _WHY, cost, replaced(factor, constant))
    for parameter in parameters.values():
        yield from _redefined(found_tables, outline, parameter)


def _switches(
    outline: Outline, constraint: Statement
) -> Iterator[tuple[Sequence[Token], list[Sequence[Token]]]]:
    """Each indicator or its complement, with the factors that multiply it."""
    tokens = body(constraint)
    for indicator in outline.mentions(constraint):
        if is_indicator(outline.declarations[indicator.name]):
            first = indicator.tokens[0]
            term = next(term for term in terms(tokens) if first in term)
            factors = [factor for factor in split(term, ("*",)) if factor and first not in factor]
            yield complement_around(tokens, indicator) or indicator.tokens, factors


def _spreads(found_tables: FoundTables, outline: Outline) -> list[str]:
    """Each side's best payoff minus its worst, and then the larger of the two."""
    both = halves(found_tables, outline)
    if not both:
        return [large_enough(found_tables)]
    cells = "{" + ", ".join(f"{half.dummy} in {half.members}" for half in both) + "}"
    spreads = [f"(max{cells} {half.payoff}) - (min{cells} {half.payoff})" for half in both]
    return [*spreads, f"max({', '.join(spreads)})"]


def _redefined(found_tables: FoundTables, outline: Outline, parameter: Statement) -> Iterator[Edit]:
    name, constant = parameter.name, large_enough(found_tables)
    *head, value = split(parameter.tokens[:-1], (":=", "default"))
    if head and any(token.kind == "name" for token in value):
        spreads = _spreads(found_tables, outline)
        for index in outline.head(parameter):  # whose dummies must not come up again
            taken = rf"\b{re.escape(index.dummy or name)}\b"
            spreads = [
                re.sub(taken, outline.fresh(index.dummy or name), spread) for spread in spreads
            ]
        # A formula that is about one player stays so.
        about = [
            spread
            for spread in spreads[:2]
            if set(re.findall(r"(\w+)\[", spread)) & parameter.mentions
        ]
        for rank, new in enumerate(dict.fromkeys([*about, *spreads, constant])):
            yield Edit(_TOO_SMALL, _WHY, [replaced(value, new)], 1.15 + rank / 100, name, rank)
    elif head and value:
        splices, is_default = [replaced(value, constant)], not parameter.is_computed
        yield Edit(_TOO_SMALL, _WHY, splices, 0.7, name, "constant", changes_data=is_default)
    if given := _given_in_data(outline, name):
        splices = [Splice(*given.span(2), constant)]
        yield Edit(_TOO_SMALL, _WHY, splices, 0.7, name, "constant", changes_data=True)


def computed_big_m(found_tables: FoundTables, outline: Outline, original: str) -> Iterator[Edit]:
    """A formula in place of a constant M that a repair wrote, which would draw a warning."""
    constant = large_enough(found_tables)
    both = halves(found_tables, outline)
    original_outline = Outline(original)
    if not both or any(constant in constraint.words for constraint in original_outline.constraints):
        return
    cells = "{" + ", ".join(f"{half.dummy} in {half.members}" for half in both) + "}"
    payoffs = ", ".join(half.payoff for half in both)
    formula = f"(max{cells} max({payoffs})) - (min{cells} min({payoffs}))"
    tables = (outline.declarations[family_of(half.payoff)] for half in both)
    last_table, name = max(tables, key=lambda table: table.tokens[0].start), outline.fresh("M")
    factors = [
        t for constraint in outline.constraints for t in body(constraint) if t.text == constant
    ]
    splices = [replaced([factor], name) for factor in factors]
    if factors:
        splices.append(outline.line_after(last_table, f"param {name} := {formula};"))
    for parameter in _set_to(constant, outline):
        if parameter.name in (earlier.name for earlier in _set_to(constant, original_outline)):
            continue
        computed = f"param {parameter.name} := {formula};"
        if parameter.tokens[0].start > last_table.tokens[0].start:
            splices.append(replaced(parameter.tokens, computed))
        else:
            splices += [outline.removal(parameter), outline.line_after(last_table, computed)]
        if given := _given_in_data(outline, parameter.name):
            is_alone = given[0].strip() == given[1] and outline.text[given.end()] == "\n"
            span = (given.start(), given.end() + 1) if is_alone else given.span(1)
            splices.append(Splice(*span, ""))
    if splices:
        why = "The big M is computed from the payoffs, so that it suits every game."
        yield Edit("", why, splices, changes_data=True)


def _set_to(constant: str, outline: Outline) -> Iterator[Statement]:
    """The scalar parameters that have this value, in the model or in its own data."""
    for parameter in outline.source.of_kind("param"):
        given = _given_in_data(outline, parameter.name)
        if not parameter.domain and constant in (parameter.words[-2], given and given[2]):
            yield parameter


def _given_in_data(outline: Outline, name: str) -> re.Match[str] | None:
    """Find where the model's own data gives a scalar, as a match whose groups are the statement and
    the value.
    """
    given = re.compile(rf"^[^#\n]*?(param\s+{name}\s*(?::=)?\s*({NUMBER})\s*;)", re.MULTILINE)
    return given.search(outline.text, outline.source.data_start) if outline.source.data else None
