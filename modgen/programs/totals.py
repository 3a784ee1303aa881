"""What a program's constraints say that some of its columns add up to."""

from collections.abc import Sequence

from modgen.programs.glpk import GlpkProblem
from modgen.programs.program import Program, Row


def is_total(row: Row) -> bool:
    return len(row.terms) > 1 and len(set(row.terms.values())) == 1 and bool(row.lower or row.upper)


def total_of(program: Program, columns: Sequence[int]) -> float | None:
    """What a constraint says that these columns add up to."""
    wanted = set(columns)
    for row in program.rows:
        if row.terms.keys() == wanted and (is_total(row) or len(columns) == 1):
            return float((row.lower or row.upper or 0) / row.terms[columns[0]])
    return None


def implied_total(program: Program, columns: Sequence[int]) -> int | None:
    """1 or 100, if several constraints together hold the sum of these columns to that."""
    problem, ends = GlpkProblem(program), set()
    for is_greatest in (False, True):
        problem.set_objective(dict.fromkeys(columns, 1), maximize=is_greatest)
        if problem.relax() != "optimal":
            return None
        ends.add(round(sum(map(problem.value, columns)), 9))
    return next((total for total in (1, 100) if ends == {total}), None)
