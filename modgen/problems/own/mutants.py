"""The usual mistakes, made in the reference itself, to see which of them the tests would miss."""

import contextlib
import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from modgen.grading.instances import ReferenceInstance
from modgen.grading.running import Run
from modgen.grading.sampled_trial import SampledTrial
from modgen.programs.names import family_of
from modgen.programs.optimal_set import InconclusiveError
from modgen.programs.program import Column, Program, Row


class Mutant(NamedTuple):
    words: str
    change: Callable[[Program], Program]

    def is_caught_by(self, instance: ReferenceInstance) -> bool:
        run = Run(self.change(instance.reference), {name: name for name in instance.answer}, "")
        with contextlib.suppress(InconclusiveError):
            return SampledTrial(run, instance).suspected_fault() is not None
        return False


def _with_rows(family: str, change: Callable[[Row], Row], program: Program) -> Program:
    rows = [change(row) if family_of(row.name) == family else row for row in program.rows]
    return replace(program, rows=rows)


def _with_columns(family: str, change: Callable[[Column], Column], program: Program) -> Program:
    columns = [change(c) if family_of(c.name) == family else c for c in program.columns]
    return replace(program, columns=columns)


def _without_cost(family: str, program: Program) -> Program:
    costs = program.objective.items()
    kept = {j: cost for j, cost in costs if family_of(program.columns[j].name) != family}
    return replace(program, objective=kept)


def _as_equation(row: Row) -> Row:
    end = row.upper if row.lower is None else row.lower
    return replace(row, lower=end, upper=end)


def _of_constraint(name: str, row: Row) -> Iterator[Mutant]:
    changes: dict[str, Callable[[Row], Row]] = {
        "left out": lambda row: replace(row, lower=None, upper=None)
    }
    if row.lower == row.upper:
        changes["with <= for ="] = lambda row: replace(row, lower=None)
        changes["with >= for ="] = lambda row: replace(row, upper=None)
    else:
        changes["as an equation"] = _as_equation
    for words, change in changes.items():
        yield Mutant(f"`{name}` {words}", partial(_with_rows, name, change))


def _capped(limit: int, column: Column) -> Column:
    return replace(column, upper=limit if column.upper is None else min(limit, column.upper))


def _of_variable(name: str, column: Column, largest: Fraction | None) -> Iterator[Mutant]:
    """`largest` is its greatest value in the assignment's answer, if it is part of that."""
    changes: dict[str, Callable[[Column], Column]] = {}
    if column.integer:
        changes["free to take fractions"] = lambda column: replace(column, integer=False)
    is_binary = column.integer and (column.lower, column.upper) == (0, 1)
    if column.lower is not None and not is_binary:
        changes["without its lower bound"] = lambda column: replace(column, lower=None)
    if column.upper is not None and not is_binary:
        changes["without its upper bound"] = lambda column: replace(column, upper=None)
    if largest is not None and not column.integer:
        changes["forced to be whole"] = lambda column: replace(column, integer=True)
    if largest and largest > 1:
        limit = math.ceil(largest * Fraction(3, 2))
        changes[f"at most {limit}"] = partial(_capped, limit)
    for words, change in changes.items():
        yield Mutant(f"`{name}` {words}", partial(_with_columns, name, change))


def mutants_of(assigned: ReferenceInstance) -> list[Mutant]:
    program, answer = assigned.reference, assigned.answer_at(assigned.best.values)
    largest = {family_of(name): answer[name] for name in sorted(answer, key=answer.__getitem__)}
    rows = {family_of(r.name): r for r in program.rows if (r.lower, r.upper) != (None, None)}
    columns = {family_of(column.name): column for column in program.columns}
    priced = dict.fromkeys(family_of(program.columns[j].name) for j in program.objective)
    return [
        *(mutant for name, row in rows.items() for mutant in _of_constraint(name, row)),
        *(
            mutant
            for name, column in columns.items()
            for mutant in _of_variable(name, column, largest.get(name))
        ),
        *(
            Mutant(f"the objective without `{name}`", partial(_without_cost, name))
            for name in priced
        ),
    ]
