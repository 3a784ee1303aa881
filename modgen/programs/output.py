"""What a run of a solver printed, whatever its format."""

import re
from dataclasses import dataclass, field
from typing import Literal

from modgen.core.printed import Printed, numbers_in

Outcome = Literal["optimal", "stopped", "infeasible", "unbounded", "unsolved", "error", "unknown"]

_PROBABILITY = re.compile(r"\bprobability(?: is)?[ :=]+(\d.*)", re.IGNORECASE)


@dataclass
class Output:
    outcome: Outcome = "unknown"
    met_limit: bool = False
    """Whether the solver says that it stopped at a limit, with or without a solution."""
    objective: Printed | None = None
    columns: dict[str, Printed] = field(default_factory=dict)
    """Values that a solver printed under a name, or under `#N` for the N-th column."""
    rows: dict[str, Printed] = field(default_factory=dict)
    assigned: dict[str, Printed] = field(default_factory=dict)
    """Lines such as `x[a] = 0.5`, which may or may not name a variable."""
    coverage: Literal["all", "nonzero", "some"] = "some"
    """Which columns the format lists."""
    column_counts: list[int] = field(default_factory=list)
    """Each size that glpsol states for the program, before and after it presolves."""
    free_lines: list[str] = field(default_factory=list)
    """What no solver wrote: a model's own printf, or a person."""

    @property
    def is_from_solver(self) -> bool:
        return self.outcome != "unknown" or bool(self.columns)

    @property
    def impossible_probability(self) -> str:
        """A line that calls a number above 1 a probability, unless they are all percentages."""
        stated = {
            line: numbers[0]
            for line in self.free_lines
            if (found := _PROBABILITY.search(line)) and len(numbers := numbers_in(found[1])) == 1
        }
        total = sum(number.value for number in stated.values())
        is_percent = any(abs(total - whole) <= len(stated) for whole in (100, 200))
        if is_percent or re.search(r"%|percent|out of", " ".join(self.free_lines), re.IGNORECASE):
            return ""
        return next((line for line, n in stated.items() if n.value - n.tolerance > 1.001), "")

    def shares(self, *, with_text: bool = False) -> list[Printed]:
        """Every number that could be a probability, or a percentage of one."""
        numbers = list(self.columns.values())
        if with_text or not numbers:
            numbers += numbers_in("\n".join(self.free_lines))
        percentages = [number.scaled(0.01) for number in numbers if 1 < number.value < 100]
        return [number for number in numbers if 0 < number.value <= 1 + 1e-5] + percentages
