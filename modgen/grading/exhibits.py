"""Small tables for the staff, which any problem may show."""

from collections.abc import Iterable, Mapping, Sequence

from modgen.core.printed import Printed
from modgen.formats.text import shorten
from modgen.grading.findings import Exhibit
from modgen.grading.thresholds import INTEGER_TOLERANCE
from modgen.programs.program import Program, Solution

_MOST_ROWS, _WIDTH = 40, 80
_OUTCOMES = {
    "optimal": "GLPK solves the model",
    "infeasible": "GLPK finds the model infeasible",
    "unbounded": "GLPK finds the model unbounded",
}


def listing(
    title: str, heading: Sequence[str], rows: Iterable[Sequence[str]], note: str = ""
) -> Exhibit:
    every = [tuple(shorten(cell, _WIDTH) for cell in row) for row in rows]
    if len(every) > _MOST_ROWS:
        note = f"{note} These are {_MOST_ROWS} of {len(every):,} rows.".strip()
    return Exhibit(title, (tuple(heading), *every[:_MOST_ROWS]), note=note)


def rerun(
    program: Program, solution: Solution, shown: Mapping[str, Printed] | None, *, is_mended: bool
) -> Exhibit:
    """Show the grader's solution beside `shown`, what the output says of the model's variables."""
    note = _OUTCOMES.get(solution.status, "GLPK did not finish the model in a short trial")
    if solution.values and program.objective:
        note += f", with the objective {float(program.objective_value(solution.values)):.7g}"
    note += ", once the grader has mended it." if is_mended else "."
    rows, marked = [], []
    for column, value in zip(program.columns, solution.values, strict=False):
        printed = (shown or {}).get(column.name)
        if abs(value) > 1e-9 or (printed and printed.value):
            stated = f"{printed.value:g}" if printed else ""
            rows.append((column.name, f"{round(value, 9) + 0.0:.6g}", stated))
            if printed and not printed.covers(value, INTEGER_TOLERANCE):
                marked.append((len(rows), 2))
    if shown is None:
        return listing("The grader's run", ("Variable", "Value"), [row[:2] for row in rows], note)
    if marked:
        note += " A value may differ without fault, if the model has several optima."
    return listing("The rerun", ("Variable", "Rerun", "Their output"), rows, note).marking(marked)
