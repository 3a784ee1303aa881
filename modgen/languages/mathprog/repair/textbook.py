"""Edits towards the reference model, as candidates for a repair."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import islice, product

from modgen.grading.submission import Starter
from modgen.languages.mathprog.repair.candidates.variables import with_attributes
from modgen.languages.mathprog.repair.edits import (
    WHOLE_STATEMENT,
    WITHIN_A_STATEMENT,
    Edit,
    after,
    replaced,
)
from modgen.languages.mathprog.repair.outline import RELATIONS, Outline, bare, body, skeleton, terms
from modgen.mathprog.source import Statement, Token, parse, split

_MOST_NAMINGS = 6
_ALIKE = 0.6
"""A statement with this share of the right one's form is a slip, and not another statement."""


class Textbook:
    """The reference model's statements, in a student's names."""

    def __init__(self, starter: Starter, outline: Outline) -> None:
        self._meanings, self._own = starter.meanings, outline
        self._book = Outline(starter.reference)
        self._given = {statement.name for statement in parse(starter.declarations).statements}
        self._helpers = [
            variable for variable in self._book.variables if variable.name not in self._given
        ]
        self._stated = [s for s in self._book.statements if s.kind in ("objective", "constraint")]

    def _stand_ins(self, helper: Statement) -> list[str]:
        """The student's variables, or members of them, that could do the helper's job."""
        found = []
        for variable in self._own.variables:
            if variable.name in self._given:
                continue
            if len(self._own.head(variable)) == len(self._book.head(helper)):
                found.append(variable.name)
            elif not helper.domain and re.search(
                rf"\b{variable.name}\s*\[\s*0\s*\]", self._own.text
            ):
                found.append(f"{variable.name}[0]")
        return found

    def _dummies(self) -> dict[str, str]:
        """For each of the book's dummies, the student's favourite for that set, or a free name."""
        used = Counter(
            (index.kind, index.dummy)
            for statement in self._own.statements
            for index in self._own.indices(statement)
            if index.dummy.isidentifier()
        )
        chosen: dict[str, str] = {}
        for index in (i for statement in self._stated for i in self._book.indices(statement)):
            for dummy in set(re.findall(r"\w+", index.dummy)) - chosen.keys():
                own = [name for (kind, name), _ in used.most_common() if kind == index.kind]
                spare = [dummy, *"ijkst", self._own.fresh(dummy)]
                taken = {*chosen.values(), *self._own.declarations, *self._own_rows}
                chosen[dummy] = next(name for name in (*own, *spare) if name not in taken)
        return chosen

    @property
    def _own_rows(self) -> dict[str, Statement]:
        return {s.name: s for s in self._own.statements if s.kind in ("objective", "constraint")}

    def _namings(self) -> Iterator[dict[str, str]]:
        dummies, helpers = self._dummies(), [helper.name for helper in self._helpers]
        choices = [
            [*self._stand_ins(helper), self._own.fresh(helper.name)] for helper in self._helpers
        ]
        for names in islice(product(*choices), _MOST_NAMINGS):
            yield dummies | dict(zip(helpers, names, strict=True))

    def _renamed(self, tokens: Sequence[Token], names: Mapping[str, str]) -> str:
        """Write the book's tokens on one line, with their names replaced as `names` says."""
        text = " ".join(self._book.text_of(tokens).split())
        return re.sub(r"\w+", lambda word: names.get(word[0], word[0]), text)

    def _is_new(self, name: str) -> bool:
        return name.partition("[")[0] not in self._own.declarations

    def _is_usable(self, statement: Statement, names: Mapping[str, str]) -> bool:
        helpers = [helper.name for helper in self._helpers if helper.name in statement.mentions]
        return not any(self._is_new(names[helper]) for helper in helpers)

    def _added(self, statement: Statement, names: Mapping[str, str]) -> Edit:
        meaning, rest = self._meanings[statement.name], self._renamed(bare(statement), names)
        if statement.kind == "objective":
            line = f"{statement.words[0]} {self._own.fresh(statement.name)}{rest}"
            splice = self._own.line_after(self._own.statements[-1], line)
            why = f"Nothing told the solver to make {meaning} as large as it can be."
            return Edit("No objective", why, [splice], 1.7, size=WHOLE_STATEMENT)
        splice = self._own.new_constraint(statement.name, rest)
        cause, why = f"No constraint that {meaning}", f"Nothing said that {meaning}."
        return Edit(cause, why, [splice], 1.7, size=WHOLE_STATEMENT)

    def _put_right(self, own: Statement, statement: Statement, names: Mapping[str, str]) -> Edit:
        meaning = self._meanings[statement.name]
        splices = [replaced(bare(own), self._renamed(bare(statement), names))]
        cause, why = f"A wrong constraint that {meaning}", f"It has to say that {meaning}."
        if statement.kind == "objective":
            splices.append(replaced(own.tokens[:1], statement.words[0]))
            cause, why = "A wrong objective", f"The objective has to be {meaning}."
        likeness = SequenceMatcher(None, skeleton(bare(own)), skeleton(bare(statement))).ratio()
        size = WITHIN_A_STATEMENT if likeness >= _ALIKE else WHOLE_STATEMENT
        return Edit(cause, why, splices, 3.5 - likeness, own.name, size=size)

    def _with_a_term(
        self, own: Statement, statement: Statement, names: Mapping[str, str]
    ) -> Iterator[Edit]:
        """Each of the book's terms that has a name which the student's statement lacks.

        An objective may stand for the constraint of the empty sequence, which is number 0.
        """
        dummies = [index.dummy for index in self._own.head(own)] or ["0"]
        given = [index.dummy for index in self._book.head(statement)]
        if len(given) != len(dummies):
            return
        names = {**names, **dict(zip(given, dummies, strict=True))}
        ends = [side[-1] for side in split(body(own), RELATIONS) if side]
        for term in terms(body(statement)):
            text = self._renamed(term, names)
            brought = set(re.findall(r"\w+(?=\[)", text)) - own.mentions
            if brought and brought <= self._own.declarations.keys():
                why = f"`{own.name}` leaves out the term `{text}`."
                for end, sign in product(ends, "+-"):
                    yield Edit(
                        "A missing term", why, [after(end, f" {sign} {text}")], 1.6, own.name
                    )

    def edits(self) -> Iterator[Edit]:
        own = self._own_rows.values()
        for names, statement in product(self._namings(), self._stated):
            for own_row in own:
                yield from self._with_a_term(own_row, statement, names)
            if self._is_usable(statement, names):
                alike = [own_row for own_row in own if own_row.kind == statement.kind]
                yield from (self._put_right(own_row, statement, names) for own_row in alike)
                if statement.kind == "constraint" or not alike:
                    yield self._added(statement, names)

    def _rewrite(self, names: Mapping[str, str]) -> Iterator[Edit]:
        """All of the student's constraints give way to all of the book's."""
        for variable in self._book.variables:
            name = names.get(variable.name, variable.name)
            bounds = [self._book.text_of(body(variable))] if body(variable) else []
            own = self._own.declarations.get(name.partition("[")[0])
            if own is None:
                line = f"var {name}{self._book.text_of(variable.tokens[2:])}"
                splice = self._own.line_after(self._own.variables[-1], line)
                why = "The constraints below need this variable."
                yield Edit("A missing variable", why, [splice])
            elif own.kind == "var":
                needs = "must not be negative, and needs no other limit" if bounds else "is free"
                splice = with_attributes(own, bounds)
                yield Edit("A variable's bounds or type", f"`{own.name}` {needs}.", [splice])
        objectives = [row for row in self._own_rows.values() if row.kind == "objective"]
        for row in self._own_rows.values():
            if row not in objectives[:1]:
                yield self._own.too_many(row, 1)
        for statement in self._stated:
            if statement.kind == "objective" and objectives:
                yield self._put_right(objectives[0], statement, names)
            else:
                yield self._added(statement, names)

    def rewrites(self) -> Iterator[list[Edit]]:
        return (list(self._rewrite(names)) for names in self._namings() if self._own.variables)
