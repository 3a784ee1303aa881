"""Which of a program's constraints rule a point out. Use it only in a worker."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from modgen.programs.names import family_of
from modgen.programs.optimal_set import Feasibility
from modgen.programs.program import Column, Number, Program


def pins_of(program: Program, point: Mapping[str, Number]) -> dict[int, Number]:
    places = program.places
    return {places[name]: value for name, value in point.items() if name in places}


def _only(program: Program, names: Collection[str]) -> Program:
    """Keep only the named constraints, and only the named variables' bounds and types."""
    columns = [c if family_of(c.name) in names else Column(c.name, None) for c in program.columns]
    return replace(
        program, columns=columns, rows=[r for r in program.rows if family_of(r.name) in names]
    )


def conflict(
    program: Program,
    point: Mapping[str, Number],
    allows: Callable[[Feasibility, dict[int, Number]], bool],
) -> list[str]:
    """Constraints and variables that rule a point out together, and not without any one of them."""
    limited = (c for c in program.columns if c.integer or (c.lower, c.upper) != (None, None))
    members = [row.name for row in program.rows] + [column.name for column in limited]
    names = list(dict.fromkeys(map(family_of, members)))
    pins = pins_of(program, point)
    for name in list(names):
        rest = [other for other in names if other != name]
        if not allows(Feasibility(_only(program, rest)), pins):
            names = rest
    return names
