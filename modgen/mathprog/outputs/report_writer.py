"""A solution in the layout of `glpsol -o`."""

from collections.abc import Sequence

from modgen.programs.program import Column, Number, Program, Row, Status, activity

_RULE = "------ ------------    ------------- ------------- -------------"
STATUS_WORDS: dict[Status, tuple[str, str]] = {
    "optimal": ("OPTIMAL", "INTEGER OPTIMAL"),
    "feasible": ("NON-OPTIMAL", "INTEGER NON-OPTIMAL"),
    "infeasible": ("INFEASIBLE (FINAL)", "INTEGER EMPTY"),
    "unbounded": ("UNBOUNDED", "UNBOUNDED"),
    "time limit": ("UNDEFINED", "INTEGER UNDEFINED"),
}
"""Without integer variables, and with them."""


def _line(number: int, entry: Row | Column, value: Number) -> str:
    def field(amount: Number | None) -> str:
        return " " * 13 if amount is None else f"{float(amount):13.6g}"

    name = f"{entry.name:<12} " if len(entry.name) <= 12 else f"{entry.name}\n{'':20}"
    mark = "*" if isinstance(entry, Column) and entry.integer else " "
    fixed = entry.lower is not None and entry.lower == entry.upper
    upper = f"{'=':>13}" if fixed else field(entry.upper)
    shown = 0 if isinstance(value, float) and abs(value) <= 1e-9 else value
    return f"{number:6} {name}{mark}  {field(shown)} {field(entry.lower)} {upper} "


def write_report(
    name: str, program: Program, values: Sequence[Number], status: Status = "optimal"
) -> str:
    """Write a report in glpsol's format. As in glpsol, the values are 0 if there is no solution."""
    values = values or [0] * len(program.columns)
    integers = [column for column in program.columns if column.integer]
    binaries = sum((column.lower, column.upper) == (0, 1) for column in integers)
    kinds = f" ({len(integers)} integer, {binaries} binary)" if integers else ""
    objective = f"{program.objective_name} = " if program.objective_name else ""
    sense = "MAXimum" if program.maximize else "MINimum"
    lp_status, integer_status = STATUS_WORDS[status]
    lines = [
        f"Problem:    {name}",
        f"Rows:       {len(program.rows)}",
        f"Columns:    {len(program.columns)}{kinds}",
        f"Non-zeros:  {sum(len(row.terms) for row in program.rows)}",
        f"Status:     {integer_status if integers else lp_status}",
        f"Objective:  {objective}{float(program.objective_value(values)):.10g} ({sense})",
        "",
        "   No.   Row name        Activity     Lower bound   Upper bound",
        _RULE,
        *(_line(i, row, activity(row.terms, values)) for i, row in enumerate(program.rows, 1)),
        "",
        "   No. Column name       Activity     Lower bound   Upper bound",
        _RULE,
        *(_line(j + 1, column, values[j]) for j, column in enumerate(program.columns)),
        "",
        "End of output",
    ]
    return "\n".join(lines) + "\n"
