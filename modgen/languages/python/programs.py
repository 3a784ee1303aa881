"""Make a `Program` of the model that a script sent, in names that lead back to its lines."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from modgen.grading.signature import MisfitError
from modgen.languages.python.replies import GARBLED, BuiltModel, Line, Linear, Terms
from modgen.languages.python.source import ScriptText
from modgen.programs.names import family_of
from modgen.programs.optimal_set import InconclusiveError
from modgen.programs.program import Column, Number, Program, Row

ROOM_FOR_INDICATORS = 10
_ASSIGNED = re.compile(r"\s*(?:\w+\.)?(\w+)(?:\[.*?\])*\s*(?:=|\.append)")


class Translated:
    """A family of rows is named for its line, and one of columns for what that line assigns."""

    def __init__(
        self,
        model: BuiltModel,
        answer: Mapping[str, Linear],
        source: ScriptText,
        file: str,
        room: float,
    ) -> None:
        """`file` is the source's name in the script's folder. `room` widens indicators' big Ms."""
        self._model, self._source, self._file = model, source, file
        self.lines: dict[str, set[int]] = defaultdict(set)
        """Each family maps to the lines of the source that made it."""
        self._counts, self._taken = Counter[str](), set(map(family_of, answer))
        self.unused: dict[int, Column] = {}
        """These columns are fixed at 0 in the program, and stand here as they were declared."""
        self._families: dict[Line, str] = {}
        self._refuse_what_is_no_number(answer.values())
        columns = [Column(self._column_name(column.line), *column[:3]) for column in model.columns]
        rows = [
            Row(self._name(self._words(row.line), row.line), self._terms(row.terms), *row[1:3])
            for row in model.rows
        ]
        terms, constant = model.objective
        self.program = Program(columns, rows, self._terms(terms), model.maximize, constant)
        self._name_the_answer(answer)
        self._switch(room)
        self._settle_unused()
        for place, column in enumerate(columns):
            self._move_awkward_bounds(place, column)

    def _refuse_what_is_no_number(self, answer: Iterable[Linear]) -> None:
        model = self._model
        linears = [model.objective, *answer, *((row.terms, 0.0) for row in model.rows)]
        numbers = [a for terms, constant in linears for a in (constant, *(a for _, a in terms))]
        numbers += [end or 0 for row in model.rows for end in (row.lower, row.upper)]
        numbers += [end or 0 for column in model.columns for end in (column.lower, column.upper)]
        if not all(map(math.isfinite, numbers)):
            raise MisfitError("gives a model with an infinite number or a NaN in it")

    def _words(self, line: Line) -> str:
        return f"line {line[1]}" if line[0] == self._file else f"line {line[1]} of a helper"

    def _name(self, family: str, line: Line) -> str:
        self._counts[family] += 1
        self.lines[family] |= {line[1]} if line[0] == self._file else set()
        return f"{family}[{self._counts[family] - 1}]"

    def _column_name(self, line: Line) -> str:
        if line not in self._families:
            assigned = line[0] == self._file and _ASSIGNED.match(self._source.line(line[1]))
            family = assigned[1] if assigned else f"the variable of {self._words(line)}"
            self._families[line] = f"{family}'" if family in self._taken else family
        return self._name(self._families[line], line)

    def _terms(self, pairs: Terms) -> dict[int, Number]:
        terms: dict[int, Number] = {}
        for column, coefficient in pairs:
            if column >= len(self._model.columns):
                raise InconclusiveError(GARBLED)
            terms[column] = terms.get(column, 0) + coefficient
        return {column: a for column, a in terms.items() if a}

    def _name_the_answer(self, answer: Mapping[str, Linear]) -> None:
        """A member that is a number or an expression gets a column of its own."""
        program, named = self.program, set[int]()
        for name, (pairs, constant) in answer.items():
            terms = self._terms(pairs)
            if list(terms.values()) == [1] and not constant and named.isdisjoint(terms):
                [column] = terms
                named.add(column)
                self.lines[family_of(name)] |= self.lines[family_of(program.columns[column].name)]
                program.columns[column] = replace(program.columns[column], name=name)
            else:
                column = program.add_column(name, None)
                negated = {j: -a for j, a in terms.items()}
                program.add_row(f"the answer[{column}]", negated | {column: 1}, constant, constant)

    def _switch(self, room: float) -> None:
        """An indicator becomes a big M, far above what the model's own numbers could add up to."""
        model, rows = self._model, self.program.rows
        ends = [abs(end or 0) for row in model.rows for end in (row.lower, row.upper)]
        ends += [abs(end or 0) for column in model.columns for end in (column.lower, column.upper)]
        largest = max((abs(a) for row in model.rows for _, a in row.terms), default=0)
        for place, switch, is_on_at_one in model.switches:
            if place >= len(model.rows) or switch >= len(model.columns):
                raise InconclusiveError(GARBLED)
            row, halves = rows[place], []
            weight = 1 + sum(map(abs, map(float, row.terms.values())))
            big_m = math.ceil(room * weight * (1 + largest + sum(ends)))
            for sign, end in ((1, row.upper), (-1, row.lower)):
                if end is not None:
                    step = sign * big_m * (1 if is_on_at_one else -1)
                    terms = row.terms | {switch: row.terms.get(switch, 0) + step}
                    end += step if is_on_at_one else 0
                    ends_of_row = (None, end) if sign == 1 else (end, None)
                    halves.append(Row(f"{row.name[:-1]},{sign}]", terms, *ends_of_row))
            rows[place : place + 1] = halves[:1] or [row]
            rows += halves[1:]

    def _settle_unused(self) -> None:
        """A variable that the model never uses counts as 0, as in MathProg."""
        program = self.program
        used = {column for row in program.rows for column in row.terms} | program.objective.keys()
        for place, column in enumerate(program.columns):
            is_zero_allowed = (column.lower or 0) <= 0 <= (column.upper or 0)
            if place not in used and is_zero_allowed:
                self.unused[place] = column
                program.columns[place] = replace(column, lower=0, upper=0)

    def _move_awkward_bounds(self, place: int, column: Column) -> None:
        """GLPK refuses bounds that cross, and a fraction as the bound of a whole number."""
        lower, upper = column.lower, column.upper
        if column.integer:
            lower = None if lower is None else math.ceil(lower - 1e-9)
            upper = None if upper is None else math.floor(upper + 1e-9)
        if lower is not None and upper is not None and lower > upper:
            self.program.add_row(column.name, {place: 1}, upper=upper)
            upper = None
        if (lower, upper) != (column.lower, column.upper):
            self.program.columns[place] = replace(column, lower=lower, upper=upper)

    def is_fixed(self, names: Iterable[str]) -> bool:
        """Tell whether each of these columns is simply set to a number."""
        program, places = self.program, self.program.places
        equations = (row for row in program.rows if row.lower == row.upper and len(row.terms) == 1)
        fixed = {j for row in equations for j in row.terms}
        fixed |= {
            j
            for j, column in enumerate(program.columns)
            if column.lower == column.upper is not None
        }
        return all(places[name] in fixed for name in names)
