"""Change a whole statement of a script's model: add the reference's, drop one, or do both.

A statement cannot be written in the student's own library and names, so the change is made in the
programs that the script builds. That serves for a statement about the answer's variables alone.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain

from modgen.grading.instances import ReferenceInstance
from modgen.grading.running import Instance, Run
from modgen.languages.from_scratch import MIXES, TABLES
from modgen.programs.names import family_of
from modgen.programs.optimal_set import InconclusiveError
from modgen.programs.program import Column, Number, Program, Row, Terms

_LINK = "a strategy has a probability only if its binary variable allows that"
FOR_NASH = {"total": "each player's probabilities add up to 1", "on": _LINK, "off": _LINK}
"""Nash has no reference program, so these are all its statements that can be added."""


def _nash_rows(name: str, run: Run, instance: Instance | None) -> Iterator[Row]:
    """The binaries are taken to come in the order of the strategies, with player 1's first."""
    mixes: dict[str, list[int]] = defaultdict(list)
    for share, column in run.columns.items():
        mixes[family_of(share)].append(run.program.places[column])
    if name == "total":
        yield from (Row(name, dict.fromkeys(mix, 1), 1, 1) for mix in mixes.values())
    elif name:
        sign, most = (-1, 0) if name == "on" else (1, 1)
        binaries = run.program.integers
        if instance and len(binaries) < len(run.columns):
            # A player whose payoffs are all equal has a big M of 0, and then no binaries in use.
            for mix, table in zip(MIXES, TABLES, strict=True):
                if len(set(instance.data.numbers(table).values())) == 1:
                    del mixes[mix]
        for place, binary in zip(chain(*mixes.values()), binaries, strict=False):
            yield Row(name, {place: 1, binary: sign}, None, most)


@dataclass(frozen=True)
class Restating:
    added: str = ""
    """This names one of the reference's constraints, or its objective."""
    dropped: str = ""
    """This names a family of the script's own rows."""
    is_objective: bool = False

    def applied(self, run: Run, instance: Instance | None, unused: Mapping[int, Column]) -> Program:
        """`unused` has the columns that are 0 only because nothing in the script uses them."""
        program = run.program
        rows = [row for row in program.rows if family_of(row.name) != self.dropped]

        def in_own_columns(terms: Terms, reference: Program) -> dict[int, Number]:
            named = {reference.columns[place].name: a for place, a in terms.items()}
            if not named.keys() <= run.columns.keys():
                raise InconclusiveError("the statement needs more than the answer's variables")
            return {program.places[run.columns[name]]: a for name, a in named.items()}

        if not isinstance(instance, ReferenceInstance):
            rows += _nash_rows(self.added, run, instance)
        elif self.is_objective:
            reference = instance.reference
            objective = in_own_columns(reference.objective, reference)
            program = Program(
                program.columns, [], objective, reference.maximize, reference.constant
            )
        else:
            rows += (
                replace(row, terms=in_own_columns(row.terms, instance.reference))
                for row in instance.reference.rows
                if family_of(row.name) == self.added
            )
        used = {place for row in rows for place in row.terms} | program.objective.keys()
        columns = [
            unused.get(place, column) if place in used else column
            for place, column in enumerate(program.columns)
        ]
        return replace(program, columns=columns, rows=rows)


def restatings(
    families: list[str], has_objective: bool, known: Collection[str], objective: str
) -> Iterator[Restating]:
    """Yield the ways to add, drop or replace one constraint, or to replace the objective.

    `families` are the script's families of rows. Most of the mended model must be the student's.
    """
    constraints = [name for name in known if name != objective]
    written = len(families) + has_objective
    if written > 1:
        yield from (Restating(added=name) for name in constraints)
    if len(families) > 1 and objective in known:
        yield Restating(objective, is_objective=True)
    yield from (Restating(dropped=family) for family in families)
    if written > 2:
        yield from (Restating(name, family) for family in families for name in constraints)
