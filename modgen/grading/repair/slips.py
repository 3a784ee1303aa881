"""Edits that undo the usual slips in a model that compiles. They suit any problem."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from modgen.grading.repair.edits import WHOLE_STATEMENT, Edit, Splice, after, before, replaced
from modgen.grading.repair.outline import (
    RELATIONS,
    Outline,
    Reference,
    bare,
    body,
    is_indicator,
    outside_brackets,
    skeleton,
    terms,
)
from modgen.mathprog.source import Statement, Token, bracketed, split

_ATTRIBUTES = ("<=", ">=", "=", "binary", "integer")
_NEEDLESS_BOUND = "A bound that rules out answers"


def within(statement: Statement, cause: str, why: str, cost: float, *splices: Splice) -> Edit:
    """An edit inside one statement. It is like the same one in a statement of the same form."""
    place = sum(token.start < splices[0].start for token in statement.tokens)
    signs = "".join(c for c in splices[0].text if c in "<=>+-")
    return Edit(
        cause, why, splices, cost, statement.name, (skeleton(statement.tokens), place, signs, cost)
    )


def slips(outline: Outline) -> Iterator[Edit]:
    for statement in outline.statements:
        # A constraint without a counterpart of its form is likelier to be the faulty one.
        discount = 0.1 if statement in outline.unpaired else 0
        yield from (replace(one, cost=one.cost - discount) for one in slips_in(outline, statement))
    yield from missing_mirrors(outline)


def missing_mirrors(outline: Outline) -> Iterator[Edit]:
    for constraint in outline.unpaired:
        splice = outline.new_constraint(f"{constraint.name}_other", outline.mirror(constraint))
        why = f"`{constraint.name}` covers one player, and nothing said the same for the other."
        cause = "One player's constraint is missing"
        yield Edit(cause, why, [splice], 1.7, likeness=constraint.name, size=WHOLE_STATEMENT)


def slips_in(outline: Outline, statement: Statement) -> Iterator[Edit]:
    if statement.kind == "set":
        return
    yield from wrong_names(outline, statement)
    yield from narrow_indices(outline, statement)
    if statement.kind == "var":
        yield from _attributes(outline, statement)
        yield from _wrongly_shared(outline, statement)
    elif statement.kind == "constraint":
        yield from spelt_out_sum(outline, statement)
        yield from _relations(statement)
        yield from indicator_edits(outline, statement)
        yield from _arithmetic(outline, statement)
        # Most edits to a lone constraint that is at fault would only make it say nothing.
        why = f"`{statement.name}` does not hold for the right answers of every game."
        cost = 2 if outline.head(statement) else 0.5
        yield outline.dropping(statement, "A constraint too many", why, cost)
    elif statement.kind == "objective":
        sense = "minimize" if statement.words[0] == "maximize" else "maximize"
        why = "The objective pushed the answer the wrong way."
        yield within(
            statement, "The objective's sense", why, 2, replaced(statement.tokens[:1], sense)
        )


def attributes_of(declaration: Statement) -> list[Sequence[Token]]:
    """Each bound or type, with the comma before it."""
    tokens = body(declaration)
    starts = [tokens.index(token) for token in outside_brackets(tokens, _ATTRIBUTES)]
    starts = [k - 1 if k and tokens[k - 1].text == "," else k for k in starts]
    return [tokens[start:end] for start, end in pairwise([*starts, len(tokens)])]


def with_attributes(outline: Outline, declaration: Statement, attributes: Sequence[str]) -> Splice:
    text = f" {', '.join(attributes)}" if attributes else ""
    return Splice(
        declaration.tokens[declaration.head_length - 1].end, declaration.tokens[-1].start, text
    )


def _attributes(outline: Outline, variable: Statement) -> Iterator[Edit]:
    name = variable.name
    own = [outline.text_of(tokens).lstrip(", ") for tokens in attributes_of(variable)]
    whole = [one for one in own if one in ("binary", "integer")]
    bounds = [one for one in own if one not in whole]
    has_floor = any(bound.startswith(">") for bound in bounds)

    def edit(cause: str, why: str, cost: float, attributes: Sequence[str]) -> Edit:
        return within(variable, cause, why, cost, with_attributes(outline, variable, attributes))

    for bound in bounds:
        beyond = f"{'below' if bound.startswith('>') else 'above'} {bound.lstrip('<=> ')}"
        why = f"In some games a right answer has `{name}` {beyond}, which this bound rules out."
        freed = edit(_NEEDLESS_BOUND, why, 0.8, [one for one in own if one != bound])
        # Bounds on variables of different forms often block the same answers together.
        yield replace(freed, likeness=beyond)
    if len(bounds) > 1:
        why = f"In some games a right answer has `{name}` outside these bounds."
        yield edit(_NEEDLESS_BOUND, why, 1.2, whole)
    if whole:
        why = f"`{name}` has to take fractions too, which `{whole[0]}` forbids."
        yield edit("A variable forced to be whole", why, 1, bounds or [">= 0"])
        yield edit("A variable forced to be whole", why, 1.1, bounds)
    elif bounds and not has_floor:
        why = f"`{name}` must not be negative, and needs no other bound."
        yield edit("The wrong bound", why, 1.3, [">= 0"])
    if "binary" not in own and variable.domain:
        why = f"Without `binary`, `{name}` can be other than 0 or 1, and then switches nothing off."
        yield edit("Indicators not binary", why, 0.7, ["binary"])
    if "binary" not in own and not has_floor:
        why = f"Nothing else keeps `{name}` from being negative."
        yield edit("A missing lower bound", why, 0.9, [">= 0", *own])


def _uses(outline: Outline, name: str) -> dict[Statement, list[Reference]]:
    mentioning = (s for s in outline.constraints if name in s.mentions)
    return {s: [one for one in outline.references(s) if one.name == name] for s in mentioning}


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
            replaced(one.tokens[:1], new) for constraint, _ in second for one in uses[constraint]
        ]
        why = f"`{name}` served both players, which ties them together. Each needs their own."
        splices = [outline.line_after(variable, f"var {new}{domain}{rest}"), *renamed]
        yield Edit("One variable for both players", why, splices, 1.5)
    elif len(by_kind) == 1 and not variable.domain:
        [own] = by_kind.values()
        splices = [after(variable.tokens[1], f"{{{outline.text_of(own[0][1].set_tokens)}}}")]
        splices += [
            after(one.tokens[0], f"[{i.dummy}]")
            for constraint, i in own
            for one in uses[constraint]
        ]
        why = f"There was one `{name}` for all strategies, but each needs its own."
        yield Edit(
            "One variable for all strategies", why, splices, 1.8, likeness=len(body(variable))
        )
    elif len(by_kind) == 1 and len(outline.head(variable)) == 1 and not body(variable):
        splices = [replaced(variable.domain, "")]
        splices += [replaced(one.tokens, name) for own in uses.values() for one in own]
        why = f"The strategies must share one `{name}`, or nothing compares them."
        yield Edit("A variable for each strategy", why, splices, 1.8)


def wrong_names(outline: Outline, statement: Statement) -> Iterator[Edit]:
    """A symbol, a subscript or a set in the place of another."""
    for reference in outline.references(statement):
        yield from _other_references(outline, statement, reference)
    for index in outline.indices(statement):
        other = outline.halves.get(outline.other_kind(index.kind))
        if other and other.kind != index.kind:
            old, new = outline.text_of(index.set_tokens), outline.text_of(other.set_tokens)
            why = f"This has to run over `{new}`. `{old}` is the other player's."
            is_suspect = not all(map(outline.is_well_typed, outline.references(statement)))
            yield within(
                statement,
                "The wrong set",
                why,
                0.6 if is_suspect else 2.5,
                replaced(index.set_tokens, new),
            )
    if statement.kind != "constraint":
        return
    for other_half in outline.constraints:
        if other_half != statement and skeleton(bare(other_half)) == skeleton(bare(statement)):
            mirror = outline.mirror(other_half)
            why = f"It has to say for the other player what `{other_half.name}` says for one."
            if "".join(mirror.split()) != "".join(token.text for token in bare(statement)):
                splices = [replaced(bare(statement), mirror)]
                yield Edit(
                    "A constraint copied wrongly", why, splices, 1.9, statement.name, statement.name
                )


def _other_references(
    outline: Outline, statement: Statement, reference: Reference
) -> Iterator[Edit]:
    old, declared = "".join(t.text for t in reference.tokens), outline.declarations[reference.name]
    discount = 0 if outline.is_well_typed(reference) else 0.5
    for name in outline.domains:
        other = outline.declarations[name]
        is_alike = other.kind == declared.kind and bool(other.domain) == bool(declared.domain)
        if not is_alike or name == statement.name:
            continue
        for new in outline.spellings(name, reference.scope):
            cause, why, cost = "The wrong name", f"`{new}` belongs here, not `{old}`.", 2.4
            if name == reference.name:
                cause, cost = "Wrong subscripts", 1
                why = f"By the declaration of `{name}`, the entry that is needed here is `{new}`."
            elif name == outline.twins.get(reference.name):
                cause, cost = "The other player's name", 1.1
                why = f"`{reference.name}` is the other player's. This needs `{name}`."
            if new != old:
                yield within(
                    statement, cause, why, cost - discount, replaced(reference.tokens, new)
                )


def narrow_indices(outline: Outline, statement: Statement) -> Iterator[Edit]:
    cause, why = (
        "Some strategies left out",
        "It has to cover every strategy, and this left some out.",
    )
    for index in outline.indices(statement):
        if index.kind not in outline.halves:
            names = {token.text for token in index.set_tokens if token.kind == "name"}
            for whole in outline.halves.values():
                new = outline.text_of(whole.set_tokens)
                if (
                    not names
                    or names & {token.text for token in whole.set_tokens}
                    or index.kind.startswith(tuple("0123456789"))
                ):
                    yield within(statement, cause, why, 0.9, replaced(index.set_tokens, new))
    for k, token in enumerate(statement.tokens):
        inside = bracketed(statement.tokens[k:])[1:-1] if token.text == "{" else ()
        if len(parts := split(inside, ":")) == 2 and all(parts):
            yield within(statement, cause, why, 1, Splice(parts[0][-1].end, parts[1][-1].end, ""))


def spelt_out_sum(outline: Outline, constraint: Statement) -> Iterator[Edit]:
    """`x[1] + x[2] + x[3]` where a sum over the set is needed."""
    references = list(outline.references(constraint))
    names = {reference.name for reference in references}
    if len(references) < 2 or len(names) > 1 or outline.indices(constraint):
        return
    [name] = names
    for index in outline.head(outline.declarations[name])[-1:]:
        dummy = outline.fresh("k") if "i" in outline.declarations else "i"
        member = f"{name}[{','.join([*references[0].subscripts[:-1], dummy])}]"
        whole = f"sum{{{dummy} in {outline.text_of(index.set_tokens)}}} {member}"
        splice = replaced([references[0].tokens[0], references[-1].tokens[-1]], whole)
        why = "A sum that is written out fits one game only. It has to run over the set."
        yield within(constraint, "Size fixed in the model", why, 0.4, splice)


def _relations(constraint: Statement) -> Iterator[Edit]:
    for token in outside_brackets(body(constraint), RELATIONS):
        for new in ("<=", ">=", "="):
            if new == "=" and token.text not in ("=", "=="):
                cause, why = (
                    "An inequality for an equation",
                    "The two sides have to be equal, and an inequality leaves room between them.",
                )
            elif token.text in ("=", "==") and new != "=":
                cause, why = (
                    "An equation for an inequality",
                    "An equation asks too much here: in a right answer the two sides can differ.",
                )
            elif token.text != new != "=":
                cause, why = (
                    "An inequality the wrong way round",
                    "The inequality pointed the wrong way.",
                )
            else:
                continue
            yield within(constraint, cause, why, 1, replaced([token], new))


def complement_around(tokens: Sequence[Token], reference: Reference) -> Sequence[Token]:
    """The `1 - b` or `(1 - b)` of which the reference is the `b`; empty if there is none."""
    start = tokens.index(reference.tokens[0])
    end = start + len(reference.tokens)
    words = ["", "", "", *(token.text for token in tokens), ""]
    if words[start + 1 : start + 3] != ["1", "-"] or words[start] in ("*", "/", "-"):
        return ()
    if (words[start], words[end + 3]) == ("(", ")"):
        return tokens[start - 3 : end + 1]
    return tokens[start - 2 : end]


def indicator_edits(outline: Outline, constraint: Statement) -> Iterator[Edit]:
    cause, tokens = "An indicator the wrong way round", body(constraint)
    references = list(outline.references(constraint))
    indicators = [one for one in references if is_indicator(outline.declarations[one.name])]
    if not indicators:
        return
    for reference in references:
        text, start = outline.text_of(reference.tokens), tokens.index(reference.tokens[0])
        previous = [token.text for token in tokens[:start]][-2:]
        is_alone = previous[-1:] in (["<="], [">="]) and reference.tokens[-1] == tokens[-1]
        why = (
            f"This has to act on the other value of `{indicators[0].name}`, to match the other "
            "constraint on it."
        )
        if reference not in indicators and len(references) > 2:
            continue
        if complement := complement_around(tokens, reference):
            yield within(constraint, cause, why, 0.9, replaced(complement, text))
        elif previous == ["1", "-"]:
            why = f"Without brackets, only the 1 is multiplied, and not `1 - {text}`."
            brackets = before(tokens[start - 2], "("), after(reference.tokens[-1], ")")
            yield within(constraint, "Missing brackets", why, 0.6, *brackets)
        elif is_alone:
            yield within(constraint, cause, why, 0.92, replaced(reference.tokens, f"1 - {text}"))
        else:
            # Without a big M beside it, a changed sign reads better.
            cost = 0.95 if "*" in constraint.words else 1.3
            yield within(constraint, cause, why, cost, replaced(reference.tokens, f"(1 - {text})"))


def _arithmetic(outline: Outline, constraint: Statement) -> Iterator[Edit]:
    tokens = body(constraint)
    own = terms(tokens)
    for k, token in enumerate(tokens):
        if token.text in ("+", "-"):
            new = "-" if token.text == "+" else "+"
            yield within(
                constraint,
                "A wrong sign",
                "This term has the wrong sign.",
                1.4,
                replaced([token], new),
            )
        elif token.kind == "number" and [token] in own:
            for new in sorted({"0", "1"} - {token.text}):
                why = f"The constant has to be {new}."
                yield within(constraint, "A wrong constant", why, 1.6, replaced([token], new))
        elif token.text == "(":
            yield from _reversed_differences(outline, constraint, bracketed(tokens[k:])[1:-1])
    yield from _reversed_differences(outline, constraint, tokens)
    for first, second in pairwise(own):
        if (
            tokens[tokens.index(second[0]) - 1].text in ("+", "-")
            and tokens.index(second[0]) == tokens.index(first[-1]) + 2
        ):
            why = f"`{outline.text_of(second)}` does not belong in this constraint."
            yield within(
                constraint, "A term too many", why, 2.2, Splice(first[-1].end, second[-1].end, "")
            )
    for term in own:
        for first, second in pairwise(split(term, ("*", "/"))):
            if first and second and (len(second) == 1 or second[1].text == "["):
                why = f"The factor `{outline.text_of(second)}` does not belong here."
                yield within(
                    constraint,
                    "A factor too many",
                    why,
                    2.6,
                    Splice(first[-1].end, second[-1].end, ""),
                )


def _reversed_differences(
    outline: Outline, constraint: Statement, tokens: Sequence[Token]
) -> Iterator[Edit]:
    for first, second in pairwise(terms(tokens)):
        if tokens[tokens.index(first[-1]) + 1].text == "-" and first[0].kind != "number":
            splices = (
                replaced(first, outline.text_of(second)),
                replaced(second, outline.text_of(first)),
            )
            why = "The difference was taken the wrong way round, which turns its sign."
            yield within(constraint, "A difference the wrong way round", why, 0.95, *splices)
