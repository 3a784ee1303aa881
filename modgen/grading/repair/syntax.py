"""Edits for the statement at which GLPK stops."""

import difflib
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from modgen.grading.repair.edits import Edit, Splice, after, before, replaced
from modgen.grading.repair.outline import KEYWORDS, RELATIONS, Outline, bare, body
from modgen.grading.repair.screening import Obstacle
from modgen.grading.repair.slips import attributes_of, narrow_indices, slips_in, wrong_names
from modgen.mathprog.source import Statement, Token, bracketed, depths

_CAUSE = "A syntax error"
_CLOSER = {"(": ")", "[": "]", "{": "}"}
# What other languages write, what MathProg writes, and why.
_RESPELLINGS = [
    (r"(?<![<>=:!])<(?![=>-])|=\s*<|<\s+=", "<=", "A constraint takes `<=`, `>=` or `=`."),
    (r"(?<![<>=:!])>(?![=>])|=\s*>|>\s+=", ">=", "A constraint takes `<=`, `>=` or `=`."),
    (r":=", "=", "`:=` defines a parameter. A constraint takes `=`."),
    (r"(?<![<>=:!])=(?!=)", ":=", "A set or a parameter is defined with `:=`."),
    (r"\]\s*\[", ",", "Several subscripts go in one pair of brackets."),
    (
        r"^(?i:s\.?\s?t\b\.?:?|subject[_ ]?to:?|such\s+that:?|constraint\b)",
        "s.t.",
        "A constraint starts with `s.t.`.",
    ),
    (
        r"in\s*\{\s*0\s*,\s*1\s*\}|\b(?i:bool|boolean|bin)\b",
        "binary",
        "A variable of 0 or 1 is declared `binary`.",
    ),
    (r"\bfree\b", "", "A variable without bounds is free already."),
    (r"^max\b", "maximize", "The keyword is `maximize`."),
    (r"^min\b", "minimize", "The keyword is `minimize`."),
    (r"//|^%", "#", "A comment starts with `#`."),
    (r"(?<=\d)(?:\.{3}|:)(?=\w)", "..", "A range is written with two dots."),
    (r",(?=\s*(?:\n|$))|;\s*;", ";", "A statement ends in one semicolon."),
    (r";(?=\s*\S)", ":", "A colon, not a semicolon, follows the name."),
]


def _edit(why: str, cost: float, *splices: Splice) -> Edit:
    return Edit(_CAUSE, why, splices, cost, likeness=why)


def syntax_edits(outline: Outline, obstacle: Obstacle) -> Iterator[Edit]:
    statements = [s for s in outline.source.statements if s.line <= obstacle.line]
    if not statements:
        return
    # Several may share the line, and GLPK may notice a fault only in the next one.
    blamed = [s for s in statements if s.tokens[-1].line >= obstacle.line] or statements[-1:]
    for statement in outline.source.statements:
        for edit in _respellings(outline, statement):
            yield edit if statement in blamed else replace(edit, cost=float("inf"))
    for statement in blamed:
        yield from _punctuation(outline, statement)
        yield from _brackets(statement)
        yield from _names(outline, statement, obstacle.message)
        if statement in outline.statements:
            yield from wrong_names(outline, statement)
            yield from narrow_indices(outline, statement)
        if statement.kind in ("constraint", "objective", "ampl", "check"):
            why = f"GLPK cannot take this statement: {obstacle.message}."
            yield outline.dropping(statement, "A statement that MathProg does not allow", why, 9)
    for name in set(re.findall(r"\w+", obstacle.message)) & outline.declarations.keys():
        declaration = outline.declarations[name]
        if declaration.kind == "var":
            yield from slips_in(outline, declaration)
        for tokens in attributes_of(declaration):
            why = f"The data of `{name}` need not meet this condition."
            yield Edit(
                "A condition on the data",
                why,
                [
                    Splice(
                        declaration.tokens[declaration.tokens.index(tokens[0]) - 1].end,
                        tokens[-1].end,
                        "",
                    )
                ],
            )


def _respellings(outline: Outline, statement: Statement) -> Iterator[Edit]:
    """Those of other statements come along with a like one, and are never tried alone."""
    start, tokens = statement.tokens[0].start, statement.tokens
    inside = {token.start for token in tokens}
    in_braces = {
        t.start for k, one in enumerate(tokens) if one.text == "{" for t in bracketed(tokens[k:])
    }
    for pattern, new, why in _RESPELLINGS:
        if new in ("=", ":=") and (statement.kind == "constraint") == (new == ":="):
            continue
        for found in re.finditer(pattern, outline.text_of(tokens)):
            place = start + found.start()
            is_condition = new in (*RELATIONS, ":=") and place in in_braces
            if (place in inside or new == "..") and not is_condition and found[0] != new:
                yield _edit(why, 1, Splice(place, start + found.end(), new))
    for k, (token, following) in enumerate(pairwise(tokens)):
        is_declared_here = k == 1 and statement.kind in ("set", "param", "var", "constraint")
        takes_braces = is_declared_here or token.text == "sum"
        if following.text not in _CLOSER or not (takes_braces or outline.domains.get(token.text)):
            continue
        opener, why = "[", "Subscripts go in square brackets."
        if takes_braces:
            opener, why = "{", "Index sets go in braces."
        if following.text != opener:
            closer = bracketed(tokens[k + 1 :])[-1]
            yield _edit(why, 1, replaced([following], opener), replaced([closer], _CLOSER[opener]))


def _is_operand_end(token: Token) -> bool:
    return token.text in (")", "]") or (
        token.kind in ("name", "number") and token.text not in KEYWORDS
    )


def _punctuation(outline: Outline, statement: Statement) -> Iterator[Edit]:
    tokens = statement.tokens
    ends = "The statement has to end in a semicolon, or it runs on into the next."
    times = "A product needs its `*`."
    for token, following in pairwise(tokens):
        if following.line > token.line or following.text in ("s.t.", "var", "param", "set"):
            yield _edit(ends, 0.5, after(token, ";"))
        if _is_operand_end(token) and (
            following.kind in ("name", "number") or following.text == "("
        ):
            if following.text not in KEYWORDS or following.text == "sum":
                yield _edit(
                    times,
                    1.2,
                    Splice(token.end, following.start, "*")
                    if token.line == following.line
                    else after(token, " *"),
                )
        if token.kind == "number" and (
            joined := re.fullmatch(r"([\d.]+)([A-Za-z_]\w*)", token.text)
        ):
            yield _edit(times, 0.8, replaced([token], f"{joined[1]}*{joined[2]}"))
        if token.kind == "symbol" and token.text not in _CLOSER:
            yield _edit(f"This `{token.text}` does not belong here.", 2, replaced([token], ""))
    if tokens[-1].text != ";":
        yield _edit(ends, 0.5, after(tokens[-1], ";"))
    if (
        statement.kind in ("constraint", "objective")
        and statement.name
        and (rest := bare(statement))
    ):
        name = tokens[-len(rest) - 1]
        head = bracketed(rest) if rest[0].text == "{" else (name,)
        yield _edit("A colon comes between the name and the rest.", 1, after(head[-1], ":"))
        unnamed = f"{outline.fresh(f'{statement.kind}{statement.line}')}{'' if name.text in '{:' else ': '}"
        yield _edit(f"Every {statement.kind} needs a name.", 1.5, before(name, unnamed))
    if statement.kind in ("printf", "display", "for") and not outline.source.of_kind("solve"):
        why = "Variables have values only after `solve`."
        yield _edit(why, 1, outline.line_after(outline.statements[-1], "solve;"))
    if statement.kind in ("set", "param") and not outline.source.data:
        last = [s for s in outline.source.statements if s.kind not in ("set", "param")][-1:]
        yield from (
            _edit("The data section starts with `data;`.", 1, outline.line_after(s, "data;"))
            for s in last
        )


def _brackets(statement: Statement) -> Iterator[Edit]:
    tokens, words = statement.tokens, statement.words
    for opener, closer in _CLOSER.items():
        spare = words.count(opener) - words.count(closer)
        why = f"Each `{opener}` needs its `{closer}`."
        # A missing bracket is likelier at the end of what it encloses.
        for k, token in enumerate(tokens[:-1]):
            if spare > 0 and (_is_operand_end(token) or token.text == "}"):
                yield _edit(why, 1 - k / 1000, after(token, closer))
            if spare < 0 and token.kind != "symbol":
                yield _edit(why, 1.1, before(token, opener))
            if spare and token.text == (opener if spare > 0 else closer):
                yield _edit(why, 1.05, replaced([token], ""))
            if spare > 0 and token.text in _CLOSER.values() and token.text != closer:
                yield _edit(why, 0.9, replaced([token], closer))


def _renamed(tokens: Sequence[Token], old: str, new: str) -> list[Splice]:
    return [replaced([token], new) for token in tokens if token.text == old]


def _names(outline: Outline, statement: Statement, message: str) -> Iterator[Edit]:
    tokens, everything = statement.tokens, [t for s in outline.source.statements for t in s.tokens]
    if taken := re.match(
        r"(\w+) multiply declared|invalid use of reserved keyword (\w+)|duplicate dummy index (\w+)",
        message,
    ):
        name = taken[1] or taken[2] or taken[3]
        new, why = outline.fresh(f"{name}_2"), f"The name `{name}` is taken already."
        last = (
            max(k for k, token in enumerate(tokens) if token.text == "{")
            if "{" in statement.words
            else 0
        )
        for scope in (tokens, tokens[last:], everything):
            if splices := _renamed(scope, name, new)[: 1 if taken[1] and scope is tokens else None]:
                yield Edit(_CAUSE, why, splices, 1, likeness="a name that is taken")
    dummies = {index.dummy: index.kind for index in outline.indices(statement) if index.dummy}
    known = [*outline.declarations, *dummies, *KEYWORDS]
    for name in dict.fromkeys(token.text for token in tokens if token.kind == "name"):
        if name in known or (name == statement.name and name != tokens[0].text) or name == "s.t.":
            continue
        by_case = {word.lower(): word for word in known}
        for close in difflib.get_close_matches(name.lower(), by_case, n=4, cutoff=0.4):
            why = f"`{name}` is not declared. The name is `{by_case[close]}`."
            scope = tokens if by_case[close] in dummies else everything
            yield _edit(why, 1, *_renamed(scope, name, by_case[close]))
        yield from _undeclared(outline, statement, name, dummies)
    late = re.match(r"(\w+) not defined", message)
    if (
        late
        and late[1] in outline.declarations
        and (declaration := outline.declarations[late[1]]) != statement
    ):
        why = f"`{late[1]}` has to be declared before it is used."
        moved = before(tokens[0], outline.text_of(declaration.tokens) + "\n")
        yield _edit(why, 1, moved, outline.removal(declaration))


def _undeclared(
    outline: Outline, statement: Statement, name: str, dummies: dict[str, str]
) -> Iterator[Edit]:
    """It may be a dummy that lacks its set, or a variable that lacks its declaration."""
    tokens = statement.tokens
    place = statement.words.index(name)
    is_subscript = list(depths(tokens))[place] > 0 and tokens[place - 1].text in ("[", ",")
    if is_subscript and statement.kind == "constraint" and body(statement):
        for dummy in dummies:
            yield _edit(f"`{name}` runs over no set here.", 1.3, *_renamed(tokens, name, dummy))
        for index in outline.halves.values():
            entry = f"{name} in {outline.text_of(index.set_tokens)}"
            why = f"`{name}` has to be introduced, as `{entry}`."
            if not outline.head(statement):
                yield _edit(why, 1.1, after(tokens[-len(bare(statement)) - 1], f"{{{entry}}}"))
            for k, token in enumerate(tokens[:place]):
                if token.text in outline.domains and tokens[k - 1].text != "*":
                    yield _edit(why, 1.4, before(token, f"sum{{{entry}}} "))
    elif statement.kind in ("constraint", "objective") and outline.variables:
        why, last = f"`{name}` is used but never declared.", outline.variables[-1]
        forms = ["var {};"]
        if tokens[place + 1 : place + 2] and tokens[place + 1].text == "[":
            sets = (outline.text_of(index.set_tokens) for index in outline.halves.values())
            forms = [
                f"var {{}}{{{{{s}}}}}{kind};" for s in sets for kind in (" binary", " >= 0", "")
            ]
        for form in (*forms, "param {} := 1000;"):
            yield _edit(why, 1.6, outline.line_after(last, form.format(name)))
