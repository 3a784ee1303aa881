"""Edits for the statement at which GLPK stops."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from modgen.grading.findings import WHOLE_STATEMENT
from modgen.languages.mathprog.models.mending import unmarked_data
from modgen.languages.mathprog.repair.candidates.mentions import narrow_indices, wrong_names
from modgen.languages.mathprog.repair.candidates.mirrors import mirror
from modgen.languages.mathprog.repair.candidates.names import name_edits
from modgen.languages.mathprog.repair.candidates.slips import slips_in
from modgen.languages.mathprog.repair.candidates.variables import attributes_of, with_attributes
from modgen.languages.mathprog.repair.edits import (
    Edit,
    Splice,
    after,
    before,
    replaced,
    syntax_edit,
)
from modgen.languages.mathprog.repair.outline import (
    KEYWORDS,
    RELATIONS,
    Outline,
    after_name,
    body,
    name_token,
)
from modgen.languages.mathprog.repair.repairable import Obstacle
from modgen.mathprog.source import Statement, Token, bracketed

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


def syntax_edits(outline: Outline, obstacle: Obstacle) -> Iterator[Edit]:
    statements = [s for s in outline.source.statements if s.line <= obstacle.line]
    # Several may share the line, and GLPK may notice a fault only in the next one.
    blamed = [s for s in statements if s.tokens[-1].line >= obstacle.line] or statements[-1:]
    blamed += [s for s in statements if s.words[-2:] == ["data", ";"] and s not in blamed]
    words = re.findall(r"\w+", obstacle.message)
    named = [
        declared
        for declared in outline.declarations.values()
        if declared.name in words or declared in blamed
    ]
    for statement in outline.source.statements:
        for edit in _respellings(outline, statement):
            # Those elsewhere come along with a like one, and are never tried alone.
            yield edit if statement in blamed + named else replace(edit, cost=math.inf)
    for statement in blamed:
        yield from _between_tokens(statement)
        yield from _frame(outline, statement)
        yield from _brackets(statement)
        yield from name_edits(outline, statement, obstacle.message)
        if statement in outline.statements and statement.kind != "set":
            yield from wrong_names(outline, statement)
            yield from narrow_indices(outline, statement)
        if statement.kind in ("constraint", "objective", "ampl", "check"):
            yield from _given_up(outline, statement, obstacle.message)
    yield from _missing_data_keyword(outline)
    yield from _moved_before_solve(outline)
    for declaration in named:
        yield from _declaration_edits(outline, declaration)


def _given_up(outline: Outline, statement: Statement, message: str) -> Iterator[Edit]:
    """Yield edits that drop a statement which no small edit mends, or put the mirror of the other
    player's constraint in its place.
    """
    cause, why = "A statement that MathProg does not allow", f"GLPK cannot take this: {message}."
    for other in outline.unpaired:
        if other != statement and statement.kind == "constraint" and outline.has_players:
            head = outline.text_of(other.tokens[: -len(after_name(other))])
            new = f"{head}_other{mirror(outline, other)}"
            reason = f"{why} It has to say for the other player what `{other.name}` says for one."
            yield Edit(
                cause,
                reason,
                [replaced(statement.tokens, new)],
                8,
                likeness=other.name,
                size=WHOLE_STATEMENT,
            )
    yield outline.dropping(statement, cause, why, 9)


def _declaration_edits(outline: Outline, declaration: Statement) -> Iterator[Edit]:
    if declaration.kind == "var":
        yield from slips_in(outline, declaration)
        if not attributes_of(outline, declaration) and body(declaration):
            why = "A variable is a real number unless it is declared `integer` or `binary`."
            yield syntax_edit(why, 0.6, with_attributes(declaration, []))
    elif attributes_of(outline, declaration) and not declaration.is_computed:
        why = f"The data of `{declaration.name}` need not meet these conditions."
        yield Edit("A condition on the data", why, [with_attributes(declaration, [])])


def _respellings(outline: Outline, statement: Statement) -> Iterator[Edit]:
    start, tokens = statement.tokens[0].start, statement.tokens
    inside = {token.start for token in tokens}
    in_braces = {
        t.start
        for k, opening in enumerate(tokens)
        if opening.text == "{"
        for t in bracketed(tokens[k:])
    }
    for pattern, new, why in _RESPELLINGS:
        if new in ("=", ":=") and (statement.kind == "constraint") == (new == ":="):
            continue
        for found in re.finditer(pattern, outline.text_of(tokens)):
            place = start + found.start()
            is_condition = new in (*RELATIONS, ":=") and place in in_braces
            if (place in inside or new == "..") and not is_condition and found[0] != new:
                yield syntax_edit(why, 1, Splice(place, start + found.end(), new))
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
            yield syntax_edit(
                why, 1, replaced([following], opener), replaced([closer], _CLOSER[opener])
            )


def _is_operand_end(token: Token) -> bool:
    return token.text in (")", "]") or (
        token.kind in ("name", "number") and token.text not in KEYWORDS
    )


def _is_operand_start(token: Token) -> bool:
    return token.text in ("(", "sum") or (token.kind != "symbol" and token.text not in KEYWORDS)


def _between_tokens(statement: Statement) -> Iterator[Edit]:
    """Something left out between two tokens, or one too many."""
    tokens = statement.tokens
    ends = "The statement has to end in a semicolon, or it runs on into the next."
    times, member = "A product needs its `*`.", "An index is written like `i in S`."
    for k, (token, following) in enumerate(pairwise(tokens)):
        if following.line > token.line or following.text in ("s.t.", "var", "param", "set"):
            yield syntax_edit(ends, 0.5, after(token, ";"))
        if _is_operand_end(token) and _is_operand_start(following):
            yield syntax_edit(
                times, 1.2, after(token, " *" if following.start > token.end else "*")
            )
        if joined := re.fullmatch(r"([\d.]+)([A-Za-z_]\w*)", token.text):
            yield syntax_edit(times, 0.8, replaced([token], f"{joined[1]}*{joined[2]}"))
        if token.kind == "name" and tokens[k - 1].text in ("{", ",") and following.text != "in":
            yield syntax_edit(member, 1.1, after(token, " in"))
            yield syntax_edit(member, 1.1, Splice(token.end, following.end, " in "))
        if token.kind == "symbol" and token.text not in _CLOSER:
            yield syntax_edit(
                f"This `{token.text}` does not belong here.", 2, replaced([token], "")
            )
    if tokens[-1].text != ";":
        yield syntax_edit(ends, 0.5, after(tokens[-1], ";"))


def _frame(outline: Outline, statement: Statement) -> Iterator[Edit]:
    """A missing name or colon, or a missing `solve` before the statement."""
    kind, source = statement.kind, outline.source
    if kind in ("constraint", "objective") and statement.name and after_name(statement):
        name, rest = name_token(statement), after_name(statement)
        head = bracketed(rest) if rest[0].text == "{" else (name,)
        yield syntax_edit("A colon comes between the name and the rest.", 1, after(head[-1], ":"))
        new = outline.fresh(f"{kind}{statement.line}")
        named = before(name, new if name.text in ("{", ":") else f"{new}: ")
        yield syntax_edit(f"Every {kind} needs a name.", 1.5, named)
    if kind in ("printf", "display", "for") and outline.statements and not source.of_kind("solve"):
        why = "Variables have values only after `solve`."
        yield syntax_edit(why, 1, outline.line_after(outline.statements[-1], "solve;"))


def _missing_data_keyword(outline: Outline) -> Iterator[Edit]:
    statements = outline.source.statements
    if first := unmarked_data(outline.source):
        last_of_model = statements[statements.index(first) - 1]
        why = "The data section starts with `data;`."
        yield syntax_edit(why, 1, outline.line_after(last_of_model, "data;"))


def _moved_before_solve(outline: Outline) -> Iterator[Edit]:
    late = outline.source.misplaced()
    if late:
        first = outline.source.of_kind("solve")[0].tokens[0]
        moved = "".join(f"{outline.text_of(statement.tokens)}\n" for statement in late)
        why = "Variables, constraints and the objective all come before `solve`."
        yield syntax_edit(why, 0.9, before(first, moved), *map(outline.removal, late))


def _brackets(statement: Statement) -> Iterator[Edit]:
    tokens, words = statement.tokens, statement.words
    for opener, closer in _CLOSER.items():
        spare = words.count(opener) - words.count(closer)
        why = f"Each `{opener}` needs its `{closer}`."
        # A missing bracket is likelier at the end of what it encloses.
        for k, token in enumerate(tokens[:-1]):
            if spare > 0 and (_is_operand_end(token) or token.text == "}"):
                yield syntax_edit(why, 1 - k / 1000, after(token, closer))
            if spare < 0 and token.kind != "symbol":
                yield syntax_edit(why, 1.1, before(token, opener))
            if spare < 0 and token.kind == "name":  # as in `sumi in S}`
                for cut in range(token.start + 1, token.end):
                    yield syntax_edit(why, 1.2, Splice(cut, cut, opener))
            if spare and token.text == (opener if spare > 0 else closer):
                yield syntax_edit(why, 1.05, replaced([token], ""))
            if spare > 0 and token.text in _CLOSER.values() and token.text != closer:
                yield syntax_edit(why, 0.9, replaced([token], closer))
