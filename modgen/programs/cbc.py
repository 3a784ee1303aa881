"""CBC through PuLP 3 or 4. Runs in a worker, whose folder takes CBC's files."""

import math
from pathlib import Path
from typing import Any

import pulp

from modgen.programs.program import Number, Program, Solution, Status, Terms

_STATUSES: dict[str, Status] = {
    "Optimal": "optimal",
    "Infeasible": "infeasible",
    "Integer": "infeasible",
    "Unbounded": "unbounded",
    "Stopped": "time limit",
}
_FEW = 60
# On a small program, CBC's cuts and heuristics cost ten times more than the search they save.
_PLAIN_SEARCH = ["cuts off", "heuristicsOnOff off", "preprocess off", "strong 0"]


def _float(bound: Number | None) -> float | None:
    return None if bound is None else float(bound)


def to_pulp(program: Program) -> tuple[Any, list[Any]]:
    """Return a problem and its variables, named by position since PuLP merges some names."""
    problem = pulp.LpProblem("program", pulp.LpMaximize if program.maximize else pulp.LpMinimize)
    variables = [
        problem.add_variable(
            f"x{index}",
            _float(column.lower),
            _float(column.upper),
            pulp.LpInteger if column.integer else pulp.LpContinuous,
        )
        for index, column in enumerate(program.columns)
    ]

    def expression(terms: Terms) -> Any:
        terms = terms or {0: 0}
        return pulp.lpSum(float(entry) * variables[column] for column, entry in terms.items())

    problem.setObjective(expression(program.objective))
    for index, row in enumerate(program.rows):
        if row.lower is not None and row.lower == row.upper:
            problem.addConstraint(expression(row.terms) == float(row.lower), f"equal{index}")
            continue
        if row.lower is not None:
            problem.addConstraint(expression(row.terms) >= float(row.lower), f"lower{index}")
        if row.upper is not None:
            problem.addConstraint(expression(row.terms) <= float(row.upper), f"upper{index}")
    return problem, variables


def solve(program: Program, seconds: float) -> Solution:
    problem, variables = to_pulp(program)
    bundled = getattr(getattr(pulp, "PULP_CBC_CMD", None), "pulp_cbc_path", None)
    solver = pulp.COIN_CMD(
        path=bundled,
        msg=False,
        timeLimit=seconds if math.isfinite(seconds) else None,
        gapAbs=1e9 if program.any_point else None,
        options=_PLAIN_SEARCH if program.any_point and len(program.integers) <= _FEW else [],
        keepFiles=True,  # in the working folder: PuLP splits a temporary path at its spaces
    )
    if not solver.available():
        return Solution("cannot start")
    try:
        problem.solve(solver)
        # The two PuLP versions report statuses differently, and each gets some wrong.
        verdict = Path("program-pulp.sol").read_text().partition("\n")[0]
    except (pulp.PulpSolverError, IndexError):
        return Solution("failed")
    except OSError:  # PuLP 3 ships only an Intel build for macOS
        return Solution("cannot start")
    finally:
        for leftover in Path().glob("program-pulp.*"):
            leftover.unlink()
    status = _STATUSES.get(verdict.partition(" ")[0], "failed")
    if status == "time limit" and program.integers and "no integer solution" not in verdict:
        status = "feasible"
    if status not in ("optimal", "feasible"):
        return Solution(status)
    values = [
        variable.value() if variable.value() is not None else column.lower or column.upper or 0
        for variable, column in zip(variables, program.columns, strict=True)
    ]
    return Solution(status, [float(value) for value in values])
