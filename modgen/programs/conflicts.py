"""Which of a program's constraints rule a point out. Use it only in a worker."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from modgen.programs.names import family_of
from modgen.programs.optimal_set import Feasibility
from modgen.programs.program import Column, Number, Program

_TOGETHER = 30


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
    # A long model has many constraints that play no part, and they can go together.
    pending = [names[k : k + _TOGETHER] for k in range(0, len(names), _TOGETHER)]
    pending = pending if len(names) > _TOGETHER else [[name] for name in names]
    while pending:
        block = pending.pop(0)
        rest = [other for other in names if other not in block]
        if not allows(Feasibility(_only(program, set(rest))), pins):
            names = rest
        elif len(block) > 1:
            pending[:0] = [[name] for name in block]
    return names
