"""All the edits for a model that compiles, with those to a constraint's arithmetic."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from modgen.languages.mathprog.repair.candidates.mentions import (
    narrow_indices,
    needless_conditions,
    spelt_out_sum,
    wrong_names,
)
from modgen.languages.mathprog.repair.candidates.variables import variable_edits
from modgen.languages.mathprog.repair.edits import Edit, Splice, after, before, replaced
from modgen.languages.mathprog.repair.outline import (
    RELATIONS,
    Mention,
    Outline,
    body,
    is_indicator,
    outside_brackets,
    terms,
    within,
)
from modgen.mathprog.source import Statement, Token, bracketed, split


def slips(outline: Outline) -> Iterator[Edit]:
    for statement in outline.statements:
        # A constraint without a counterpart of its form is likelier to be the faulty one.
        discount = 0.1 if statement in outline.unpaired else 0
        yield from (
            replace(edit, cost=edit.cost - discount) for edit in slips_in(outline, statement)
        )


def slips_in(outline: Outline, statement: Statement) -> Iterator[Edit]:
    if statement.kind == "set":
        yield from needless_conditions(statement)
        return
    yield from wrong_names(outline, statement)
    yield from _needless_functions(statement)
    yield from narrow_indices(outline, statement)
    if statement.kind == "var":
        yield from variable_edits(outline, statement)
    elif statement.kind == "param" and statement.is_computed and statement.domain:
        formula = statement.tokens[statement.words.index(":=") + 1 : -1]
        yield from _reversed_differences(outline, statement, formula)
    elif statement.kind == "constraint":
        yield from spelt_out_sum(outline, statement)
        yield from _relations(statement)
        yield from indicator_edits(outline, statement)
        yield from _arithmetic(outline, statement)
        # Most edits to a lone constraint that is at fault would only make it say nothing.
        yield outline.too_many(statement, 2 if outline.head(statement) else 0.5)
    elif statement.kind == "objective":
        sense = "minimize" if statement.words[0] == "maximize" else "maximize"
        why = "The objective pushed the answer the wrong way."
        yield within(
            statement, "The objective's sense", why, 2, replaced(statement.tokens[:1], sense)
        )


def _needless_functions(statement: Statement) -> Iterator[Edit]:
    for token in statement.tokens:
        if token.text in ("round", "floor", "trunc", "ceil", "abs"):
            why = f"`{token.text}` changes numbers that have to stay as they are."
            splice = replaced([token], "")
            yield within(statement, "A number rounded or turned", why, 0.65, splice)


def _relations(constraint: Statement) -> Iterator[Edit]:
    for token in outside_brackets(body(constraint), RELATIONS):
        for new in ("<=", ">=", "="):
            if new == "=" and token.text not in ("=", "=="):
                cause = "An inequality for an equation"
                why = "The two sides have to be equal, and an inequality leaves room between them."
            elif token.text in ("=", "==") and new != "=":
                cause = "An equation for an inequality"
                why = "An equation asks too much here: in a right answer the two sides can differ."
            elif token.text != new != "=":
                cause = "An inequality the wrong way round"
                why = "The inequality pointed the wrong way."
            else:
                continue
            yield within(constraint, cause, why, 1, replaced([token], new))


def complement_around(tokens: Sequence[Token], mention: Mention) -> Sequence[Token]:
    """The `1 - b` or `(1 - b)` of which the mention is the `b`; empty if there is none."""
    start = tokens.index(mention.tokens[0])
    end = start + len(mention.tokens)
    words = ["", "", "", *(token.text for token in tokens), ""]
    if words[start + 1 : start + 3] != ["1", "-"] or words[start] in ("*", "/", "-"):
        return ()
    if (words[start], words[end + 3]) == ("(", ")"):
        return tokens[start - 3 : end + 1]
    return tokens[start - 2 : end]


def indicator_edits(outline: Outline, constraint: Statement) -> Iterator[Edit]:
    cause, tokens = "An indicator the wrong way round", body(constraint)
    mentions = list(outline.mentions(constraint))
    indicators = [
        mention for mention in mentions if is_indicator(outline.declarations[mention.name])
    ]
    if not indicators:
        return
    for mention in mentions:
        text, start = outline.text_of(mention.tokens), tokens.index(mention.tokens[0])
        previous = [token.text for token in tokens[:start]][-2:]
        is_alone = previous[-1:] in (["<="], [">="]) and mention.tokens[-1] == tokens[-1]
        why = (
            f"This has to act on the other value of `{indicators[0].name}`, to match the other "
            "constraint on it."
        )
        if mention not in indicators and len(mentions) > 2:
            continue
        if complement := complement_around(tokens, mention):
            yield within(constraint, cause, why, 0.9, replaced(complement, text))
        elif previous == ["1", "-"]:
            why = f"Without brackets, only the 1 is multiplied, and not `1 - {text}`."
            brackets = before(tokens[start - 2], "("), after(mention.tokens[-1], ")")
            yield within(constraint, "Missing brackets", why, 0.6, *brackets)
        elif is_alone:
            yield within(constraint, cause, why, 0.92, replaced(mention.tokens, f"1 - {text}"))
        else:
            # Without a big M beside it, a changed sign reads better.
            cost = 0.95 if "*" in constraint.words else 1.3
            yield within(constraint, cause, why, cost, replaced(mention.tokens, f"(1 - {text})"))


def _arithmetic(outline: Outline, constraint: Statement) -> Iterator[Edit]:
    tokens = body(constraint)
    all_terms = terms(tokens)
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
        elif token.kind == "number" and [token] in all_terms:
            for new in sorted({"0", "1"} - {token.text}):
                why = f"The constant has to be {new}."
                yield within(constraint, "A wrong constant", why, 1.6, replaced([token], new))
        elif token.text == "(":
            yield from _reversed_differences(outline, constraint, bracketed(tokens[k:])[1:-1])
    yield from _reversed_differences(outline, constraint, tokens)
    for first, second in pairwise(all_terms):
        if (
            tokens[tokens.index(second[0]) - 1].text in ("+", "-")
            and tokens.index(second[0]) == tokens.index(first[-1]) + 2
        ):
            why = f"`{outline.text_of(second)}` does not belong in this constraint."
            yield within(
                constraint, "A term too many", why, 2.2, Splice(first[-1].end, second[-1].end, "")
            )
    for term in all_terms:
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
