"""Edits for a name that is misspelt, taken, undeclared or declared too late."""

import difflib
import re
from collections.abc import Iterator, Sequence

from modgen.languages.mathprog.repair.edits import (
    Edit,
    Splice,
    after,
    before,
    replaced,
    syntax_edit,
)
from modgen.languages.mathprog.repair.outline import KEYWORDS, Outline, body, name_token
from modgen.mathprog.source import Statement, Token

_TAKEN = re.compile(
    r"(\w+) multiply declared|.* reserved keyword (\w+)|duplicate dummy index (\w+)"
)


def _renamed(tokens: Sequence[Token], old: str, new: str) -> list[Splice]:
    return [replaced([token], new) for token in tokens if token.text == old]


def name_edits(outline: Outline, statement: Statement, message: str) -> Iterator[Edit]:
    if taken := _TAKEN.match(message):
        yield from _taken(outline, statement, taken[1] or taken[2] or taken[3])
    dummies = [index.dummy for index in outline.indices(statement) if index.dummy]
    known = {*outline.declarations, *dummies, *KEYWORDS, "s.t."}
    if statement.name != statement.words[0]:  # which may be a misspelt keyword
        known.add(statement.name)
    for name in dict.fromkeys(token.text for token in statement.tokens if token.kind == "name"):
        if name not in known:
            yield from _misspelt(outline, statement, name, dummies)
            yield from _unbound(outline, statement, name, dummies)
        elif message == f"{name} not defined" and name in outline.declarations.keys() - {
            statement.name
        }:
            declaration = outline.declarations[name]
            moved = before(statement.tokens[0], outline.text_of(declaration.tokens) + "\n")
            why = f"`{name}` has to be declared before it is used."
            yield syntax_edit(why, 1, moved, outline.removal(declaration))


def _taken(outline: Outline, statement: Statement, name: str) -> Iterator[Edit]:
    """Yield edits that replace a name which is taken already.

    They rename it where it is declared, within the last sum, in the statement, or everywhere.
    """
    tokens, new = statement.tokens, outline.fresh(f"{name}_2")
    last_sum = max((k for k, token in enumerate(tokens) if token.text == "{"), default=0)
    why = f"The name `{name}` is taken already."
    for scope in (tokens[:3], tokens[2:], tokens[last_sum:], tokens, outline.tokens):
        if splices := _renamed(scope, name, new):
            yield syntax_edit(why, 1, *splices, likeness="a name that is taken")


def _misspelt(
    outline: Outline, statement: Statement, name: str, dummies: list[str]
) -> Iterator[Edit]:
    spellings = {word.lower(): word for word in (*KEYWORDS, *outline.declarations, *dummies)}
    for close in difflib.get_close_matches(name.lower(), spellings, n=4, cutoff=0.4):
        meant = spellings[close]
        is_local = meant in dummies or meant in KEYWORDS
        splices = _renamed(statement.tokens if is_local else outline.tokens, name, meant)
        yield syntax_edit(f"`{name}` means nothing here. The name is `{meant}`.", 1, *splices)
        declared = _renamed(outline.tokens, meant, name)
        if meant in outline.declarations and len(declared) == 1:
            why = f"It is declared as `{meant}`, but used as `{name}`."
            yield syntax_edit(why, 0.9 if len(splices) > 1 else 1.1, *declared)


def _unbound(
    outline: Outline, statement: Statement, name: str, dummies: list[str]
) -> Iterator[Edit]:
    """A dummy that lacks its set, or a symbol that lacks its declaration."""
    tokens, place = statement.tokens, statement.words.index(name)
    if statement.kind not in ("constraint", "objective") or not body(statement):
        return
    sets = [outline.text_of(index.set_tokens) for index in outline.halves.values()]
    if tokens[place - 1].text in ("[", ","):
        for dummy in dummies:
            yield syntax_edit(
                f"`{name}` runs over no set here.", 1.3, *_renamed(tokens, name, dummy)
            )
        for entry in (f"{{{name} in {members}}}" for members in sets):
            why = f"`{name}` has to be introduced, as in `{entry}`."
            if not outline.head(statement):
                yield syntax_edit(why, 1.1, after(name_token(statement), entry))
            for k, token in enumerate(tokens[:place]):
                if token.text in outline.domains and tokens[k - 1].text != "*":
                    yield syntax_edit(why, 1.4, before(token, f"sum{entry} "))
    elif outline.variables:
        declarations = [f"var {name};", f"param {name} := 1000;"]
        if statement.words[place + 1 : place + 2] == ["["]:
            kinds = (" binary", " >= 0", "")
            declarations = [f"var {name}{{{members}}}{kind};" for members in sets for kind in kinds]
        for text in declarations:
            splice = outline.line_after(outline.variables[-1], text)
            yield syntax_edit(f"`{name}` is used but never declared.", 1.6, splice)
