"""Edits towards the reference model, as candidates for a repair."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import islice, product

from modgen.grading.findings import WHOLE_STATEMENT, WITHIN_A_STATEMENT
from modgen.grading.submission import Starter
from modgen.languages.mathprog.repair.candidates.variables import with_attributes
from modgen.languages.mathprog.repair.edits import Edit, after, replaced
from modgen.languages.mathprog.repair.outline import (
    RELATIONS,
    Outline,
    after_name,
    body,
    skeleton,
    terms,
)
from modgen.mathprog.source import Statement, Token, behind, parse, split

_MOST_NAMINGS = 6
_ALIKE = 0.6
"""A statement with this share of the right one's form is a slip, and not another statement."""


class Textbook:
    """The reference model's statements, in a student's names."""

    def __init__(self, starter: Starter, outline: Outline) -> None:
        self._meanings, self._own_outline = starter.meanings, outline
        self._book = Outline(starter.reference)
        self._given = {statement.name for statement in parse(starter.declarations).statements}
        self._helpers = [
            variable for variable in self._book.variables if variable.name not in self._given
        ]
        self._formulas = [
            statement
            for statement in self._book.declarations.values()
            if statement.kind != "var" and statement.name not in self._given
        ]
        self._stated = [s for s in self._book.statements if s.kind in ("objective", "constraint")]

    def _stand_ins(self, helper: Statement) -> list[str]:
        """The student's variables, or members of them, that could do the helper's job."""
        found = []
        for variable in self._own_outline.variables:
            if variable.name in self._given:
                continue
            if len(self._own_outline.head(variable)) == len(self._book.head(helper)):
                found.append(variable.name)
            elif not helper.domain and re.search(
                rf"\b{variable.name}\s*\[\s*0\s*\]", self._own_outline.text
            ):
                found.append(f"{variable.name}[0]")
        return found

    def _dummies(self) -> dict[str, str]:
        """Map the book's dummies to the student's favourites for those sets, or to free names."""
        used = Counter(
            (index.kind, index.dummy)
            for statement in self._own_outline.statements
            for index in self._own_outline.indices(statement)
            if index.dummy.isidentifier()
        )
        chosen: dict[str, str] = {}
        statements = [*self._stated, *self._formulas, *self._book.variables]
        for index in (i for statement in statements for i in self._book.indices(statement)):
            for dummy in set(re.findall(r"\w+", index.dummy)) - chosen.keys():
                favourites = [name for (kind, name), _ in used.most_common() if kind == index.kind]
                spare = [dummy, *"ijkst", self._own_outline.fresh(dummy)]
                taken = {*chosen.values(), *self._own_outline.declarations, *self._own_rows}
                chosen[dummy] = next(name for name in (*favourites, *spare) if name not in taken)
        return chosen

    @property
    def _own_rows(self) -> dict[str, Statement]:
        return {
            s.name: s for s in self._own_outline.statements if s.kind in ("objective", "constraint")
        }

    def _namings(self) -> Iterator[dict[str, str]]:
        dummies, helpers = self._dummies(), [helper.name for helper in self._helpers]
        for formula in self._formulas:
            # An earlier edit may have brought it in.
            declared = self._own_outline.declarations.get(formula.name)
            is_there = declared and skeleton(declared.tokens) == skeleton(formula.tokens)
            dummies[formula.name] = (
                formula.name if is_there else self._own_outline.fresh(formula.name)
            )
        choices = [
            [*self._stand_ins(helper), self._own_outline.fresh(helper.name)]
            for helper in self._helpers
        ]
        for names in islice(product(*choices), _MOST_NAMINGS):
            yield dummies | dict(zip(helpers, names, strict=True))

    def _renamed(self, tokens: Sequence[Token], names: Mapping[str, str]) -> str:
        """Write the book's tokens on one line, with their names replaced as `names` says."""
        text = " ".join(self._book.text_of(tokens).split())
        return re.sub(r"\w+", lambda word: names.get(word[0], word[0]), text)

    def _is_new(self, name: str) -> bool:
        return name.partition("[")[0] not in self._own_outline.declarations

    def _is_usable(self, statement: Statement, names: Mapping[str, str]) -> bool:
        helpers = [helper.name for helper in self._helpers if helper.name in statement.mentions]
        return not any(self._is_new(names[helper]) for helper in helpers)

    def _with_formulas(
        self, edit: Edit, statements: Sequence[Statement], names: Mapping[str, str]
    ) -> Edit:
        """Add the computed sets and parameters that the book's statements need, such as a big M."""
        needed = behind(self._book.declarations, (n for s in statements for n in s.mentions))
        lines = [
            self._renamed(formula.tokens, names)
            for formula in self._formulas
            if formula in needed and self._is_new(names[formula.name])
        ]
        given = [
            s
            for s in self._own_outline.declarations.values()
            if s.name in self._given and s.kind != "var"
        ]
        if not lines or not given:
            return edit
        splices = [self._own_outline.line_after(given[-1], "\n".join(lines)), *edit.splices]
        return replace(edit, splices=splices, cost=edit.cost + 0.2)

    def _declared_right(
        self, declared: Statement, variable: Statement, names: Mapping[str, str]
    ) -> Edit:
        attributes = self._renamed(body(variable), names) if body(variable) else ""
        splice = with_attributes(declared, [attributes] if attributes else [])
        if {token.text for token in body(variable)} & {
            index.dummy for index in self._book.head(variable)
        }:
            splice = replaced(declared.tokens[2:-1], self._renamed(variable.tokens[2:-1], names))
        why = (
            f"`{declared.name}` needs `{attributes}` in its declaration."
            if attributes
            else f"`{declared.name}` is free."
        )
        return Edit("A variable's bounds or type", why, [splice], 1.05, declared.name, likeness=why)

    def _added(self, statement: Statement, names: Mapping[str, str]) -> Edit:
        meaning, rest = self._meanings[statement.name], self._renamed(after_name(statement), names)
        if statement.kind == "objective":
            line = f"{statement.words[0]} {self._own_outline.fresh(statement.name)}{rest}"
            splice = self._own_outline.line_after(self._own_outline.statements[-1], line)
            extreme = "large" if statement.words[0] == "maximize" else "small"
            why = f"Nothing told the solver to make {meaning} as {extreme} as it can be."
            return Edit("No objective", why, [splice], 1.7, size=WHOLE_STATEMENT)
        splice = self._own_outline.new_constraint(statement.name, rest)
        cause, why = f"No constraint that {meaning}", f"Nothing said that {meaning}."
        return Edit(cause, why, [splice], 1.7, size=WHOLE_STATEMENT)

    def _put_right(
        self, written: Statement, statement: Statement, names: Mapping[str, str]
    ) -> Edit:
        meaning = self._meanings[statement.name]
        splices = [replaced(after_name(written), self._renamed(after_name(statement), names))]
        cause, why = f"A wrong constraint that {meaning}", f"It has to say that {meaning}."
        if statement.kind == "objective":
            splices.append(replaced(written.tokens[:1], statement.words[0]))
            cause, why = "A wrong objective", f"The objective has to be {meaning}."
        likeness = SequenceMatcher(
            None, skeleton(after_name(written)), skeleton(after_name(statement))
        ).ratio()
        size = WITHIN_A_STATEMENT if likeness >= _ALIKE else WHOLE_STATEMENT
        return Edit(cause, why, splices, 3.5 - likeness, written.name, size=size)

    def _with_a_term(
        self, written: Statement, statement: Statement, names: Mapping[str, str]
    ) -> Iterator[Edit]:
        """Yield edits that add a term of the book's with a name that the student's statement lacks.

        An objective may stand for the constraint of the empty sequence, which is number 0.
        """
        dummies = [index.dummy for index in self._own_outline.head(written)] or ["0"]
        given = [index.dummy for index in self._book.head(statement)]
        if len(given) != len(dummies):
            return
        names = {**names, **dict(zip(given, dummies, strict=True))}
        ends = [side[-1] for side in split(body(written), RELATIONS) if side]
        for term in terms(body(statement)):
            text = self._renamed(term, names)
            brought = set(re.findall(r"\w+(?=\[)", text)) - written.mentions
            if brought and brought <= self._own_outline.declarations.keys():
                why = f"`{written.name}` leaves out the term `{text}`."
                for end, sign in product(ends, "+-"):
                    yield Edit(
                        "A missing term", why, [after(end, f" {sign} {text}")], 1.6, written.name
                    )

    def _whole_edits(self, statement: Statement, names: Mapping[str, str]) -> Iterator[Edit]:
        alike = [row for row in self._own_rows.values() if row.kind == statement.kind]
        yield from (self._put_right(row, statement, names) for row in alike)
        if statement.kind == "constraint" or not alike:
            yield self._added(statement, names)

    def edits(self) -> Iterator[Edit]:
        for names, statement in product(self._namings(), self._stated):
            for own_row in self._own_rows.values():
                yield from self._with_a_term(own_row, statement, names)
            if self._is_usable(statement, names):
                for edit in self._whole_edits(statement, names):
                    yield self._with_formulas(edit, [statement], names)
        for names, variable in product(islice(self._namings(), 1), self._book.variables):
            declared = self._own_outline.declarations.get(variable.name)
            if declared and declared.kind == "var" and variable.name in self._given:
                yield self._declared_right(declared, variable, names)

    def _rewrite(self, names: Mapping[str, str]) -> Iterator[Edit]:
        """All of the student's constraints give way to all of the book's."""
        formulas = Edit("A missing formula", "The lines below need this.", [])
        if (formulas := self._with_formulas(formulas, self._book.statements, names)).splices:
            yield formulas
        for variable in self._book.variables:
            declared = self._own_outline.declarations.get(
                names.get(variable.name, variable.name).partition("[")[0]
            )
            if declared is None:
                splice = self._own_outline.line_after(
                    self._own_outline.variables[-1], self._renamed(variable.tokens, names)
                )
                why = "The constraints below need this variable."
                yield Edit("A missing variable", why, [splice])
            elif declared.kind == "var":
                yield self._declared_right(declared, variable, names)
        objectives = [row for row in self._own_rows.values() if row.kind == "objective"]
        for row in self._own_rows.values():
            if row not in objectives[:1]:
                yield self._own_outline.too_many(row, 1)
        for statement in self._stated:
            if statement.kind == "objective" and objectives:
                yield self._put_right(objectives[0], statement, names)
            else:
                yield self._added(statement, names)

    def rewrites(self) -> Iterator[list[Edit]]:
        return (
            list(self._rewrite(names)) for names in self._namings() if self._own_outline.variables
        )
