"""Edits to what a statement refers to: its symbols, its subscripts and its sets."""

import re
from collections.abc import Iterator

from modgen.languages.mathprog.repair.candidates.mirrors import wrong_copies
from modgen.languages.mathprog.repair.edits import Edit, Splice, replaced
from modgen.languages.mathprog.repair.outline import (
    Mention,
    Outline,
    unspaced,
    within,
)
from modgen.mathprog.source import Statement, bracketed, split

_ENTRY = r"\w+\[[^\]]*\]"
_LEFT_OUT = ("A set not covered", "On some data, this leaves out members that the model needs.")


def wrong_names(outline: Outline, statement: Statement) -> Iterator[Edit]:
    """A symbol, a subscript or a set in the place of another."""
    for mention in outline.mentions(statement):
        yield from _other_mentions(outline, statement, mention)
        if outline.has_players:
            yield from _negated_twin(outline, statement, mention)
    for index in outline.indices(statement):
        other = outline.halves.get(outline.other_kind(index.kind))
        if other and other.kind != index.kind:
            old, new = outline.text_of(index.set_tokens), outline.text_of(other.set_tokens)
            why = f"This has to run over `{new}`, and not over `{old}`."
            is_suspect = outline.has_ill_typed(statement)
            yield within(
                statement,
                "The wrong set",
                why,
                0.6 if is_suspect else 2.5,
                replaced(index.set_tokens, new),
            )
    if statement.kind == "constraint" and outline.has_players:
        yield from wrong_copies(outline, statement)


def _other_mentions(outline: Outline, statement: Statement, mention: Mention) -> Iterator[Edit]:
    old, declared = unspaced(mention.tokens), outline.declarations[mention.name]
    discount = 0 if outline.is_well_typed(mention) else 0.5
    # Comparing an entry with itself would only switch a condition off.
    before = unspaced([t for t in statement.tokens if t.start < mention.tokens[0].start])
    after = unspaced([t for t in statement.tokens if t.start > mention.tokens[-1].start])
    neighbours = (re.search(rf"({_ENTRY})[<>=]+$", before), re.match(rf"[<>=]+({_ENTRY})", after))
    compared_with = [found[1] for found in neighbours if found]
    for name in outline.domains:
        other = outline.declarations[name]
        is_alike = other.kind == declared.kind and bool(other.domain) == bool(declared.domain)
        if not is_alike or name == statement.name:
            continue
        for new in outline.spellings(name, mention.scope):
            cause, why, cost = "The wrong name", f"`{new}` belongs here, not `{old}`.", 2.4
            if name == mention.name:
                cause, cost = "Wrong subscripts", 1
                why = f"The entry that is needed here is `{new}`."
                if discount:
                    why = f"`{old}` does not fit the sets over which `{name}` is declared."
            elif name == outline.twins.get(mention.name):
                cost = 1.1
            if new != old and new not in compared_with:
                yield within(statement, cause, why, cost - discount, replaced(mention.tokens, new))


def _negated_twin(outline: Outline, statement: Statement, mention: Mention) -> Iterator[Edit]:
    """`-A[i,j]` for `B[i,j]`, as if the game were zero-sum."""
    tokens, twin = statement.tokens, outline.twins.get(mention.name)
    start = tokens.index(mention.tokens[0])
    end = start + len(mention.tokens)
    if not twin or len(mention.subscripts) < 2 or tokens[start - 1].text != "-":
        return
    is_bracketed = (tokens[start - 2].text, tokens[end].text) == ("(", ")")
    old = tokens[start - 2 : end + 1] if is_bracketed else tokens[start - 1 : end]
    why = f"The game need not be zero-sum. This player's payoffs are in `{twin}`."
    for new in outline.spellings(twin, mention.scope):
        yield within(statement, "Treated as zero-sum", why, 1, replaced(old, new))


def narrow_indices(outline: Outline, statement: Statement) -> Iterator[Edit]:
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
                    yield within(statement, *_LEFT_OUT, 0.9, replaced(index.set_tokens, new))
    yield from needless_conditions(statement)


def needless_conditions(statement: Statement) -> Iterator[Edit]:
    for k, token in enumerate(statement.tokens):
        inside = bracketed(statement.tokens[k:])[1:-1] if token.text == "{" else ()
        if len(parts := split(inside, ":")) == 2 and all(parts):
            why = "On some data, this condition leaves out members that the model needs."
            splice = Splice(parts[0][-1].end, parts[1][-1].end, "")
            yield within(statement, _LEFT_OUT[0], why, 1, splice)


def spelt_out_sum(outline: Outline, constraint: Statement) -> Iterator[Edit]:
    """`x[1] + x[2] + x[3]` where a sum over the set is needed."""
    mentions = list(outline.mentions(constraint))
    names = {mention.name for mention in mentions}
    if len(mentions) < 2 or len(names) > 1 or outline.indices(constraint):
        return
    [name] = names
    for index in outline.head(outline.declarations[name])[-1:]:
        dummy = outline.fresh("k") if "i" in outline.declarations else "i"
        member = f"{name}[{','.join([*mentions[0].subscripts[:-1], dummy])}]"
        whole = f"sum{{{dummy} in {outline.text_of(index.set_tokens)}}} {member}"
        splice = replaced([mentions[0].tokens[0], mentions[-1].tokens[-1]], whole)
        why = "A sum that is written out fits one size only. It has to run over the set."
        yield within(constraint, "Size fixed in the model", why, 0.4, splice)
