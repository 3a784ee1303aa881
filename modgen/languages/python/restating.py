"""Change a whole statement of a script's model: add the reference's, drop one, or do both.

A statement cannot be written in the student's own library and names, so the change is made in the
programs that the script builds. That serves for a statement about the answer's variables alone.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from modgen.grading.instances import ReferenceInstance
from modgen.grading.running import Instance, Run
from modgen.programs.names import family_of
from modgen.programs.optimal_set import InconclusiveError
from modgen.programs.program import Column, Number, Program, Terms

TOTALS = {"total": "each player's probabilities add up to 1"}
"""A problem without a reference model has this one statement to add."""


def _totals(run: Run) -> Program:
    program = Program()
    places = {name: program.add_column(name) for name in run.columns}
    for mix in dict.fromkeys(map(family_of, places)):
        shares = {place: 1 for name, place in places.items() if family_of(name) == mix}
        program.add_row(f"total[{mix}]", shares, 1, 1)
    return program


@dataclass(frozen=True)
class Restating:
    added: str = ""
    """This names one of the reference's constraints, or its objective."""
    dropped: str = ""
    """This names a family of the script's own rows."""
    is_objective: bool = False

    def applied(self, run: Run, instance: Instance | None, unused: Mapping[int, Column]) -> Program:
        """`unused` has the columns that are 0 only because nothing in the script uses them."""
        reference = instance.reference if isinstance(instance, ReferenceInstance) else _totals(run)
        places, columns = run.program.places, list(run.program.columns)

        def in_own_columns(terms: Terms) -> dict[int, Number]:
            named = {reference.columns[place].name: a for place, a in terms.items()}
            if not named.keys() <= run.columns.keys():
                raise InconclusiveError("the statement needs more than the answer's variables")
            own = {places[run.columns[name]]: a for name, a in named.items()}
            for place in own.keys() & unused.keys():
                columns[place] = unused[place]
            return own

        rows = [row for row in run.program.rows if family_of(row.name) != self.dropped]
        if self.is_objective:
            objective = in_own_columns(reference.objective)
            return Program(columns, rows, objective, reference.maximize, reference.constant)
        borrowed = (row for row in reference.rows if family_of(row.name) == self.added)
        rows += [replace(row, terms=in_own_columns(row.terms)) for row in borrowed]
        return replace(run.program, columns=columns, rows=rows)


def restatings(
    own: list[str], has_objective: bool, known: Collection[str], objective: str
) -> Iterator[Restating]:
    """`own` has the script's families of rows. Most of the mended model must be the student's."""
    constraints = [name for name in known if name != objective]
    written = len(own) + has_objective
    if written > 1:
        yield from (Restating(added=name) for name in constraints)
    if len(own) > 1 and objective in known:
        yield Restating(objective, is_objective=True)
    yield from (Restating(dropped=family) for family in own)
    if written > 2:
        yield from (Restating(name, family) for family in own for name in constraints)
