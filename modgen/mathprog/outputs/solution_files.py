"""The solution files of HiGHS, in its plain, sparse and pretty styles, and of Gurobi."""

import re
from typing import Literal

from modgen.core.printed import NUMBER, Printed, significant

_GUROBI_HEADER = re.compile(r"# (Solution for model\b|Objective value = ).*")
_PLAIN_HEADER = re.compile(r"# Columns (-?)\d+.*")
_PRETTY_HEADER = re.compile(r"Index +Status +Lower +Upper +Primal +Dual\b.*")
_PLAIN_ENTRY = re.compile(rf"(\S+) +({NUMBER})(?: \d+)?")
_PRETTY_ENTRY = re.compile(rf"\d+ +(?:[A-Z]{{2}} +)?\S+ +\S+ +({NUMBER}) (?:.* )?(\S+)")
_RANGE_SLACK = re.compile(r"~r_\d+")


class SolutionFile:
    """Reads lines, and knows which of them belong to such a file."""

    def __init__(self) -> None:
        self.columns: dict[str, Printed] = {}
        self.coverage: Literal["all", "nonzero"] = "all"
        self._section: Literal["outside", "plain", "pretty", "other"] = "outside"
        self._previous = ""

    def read(self, line: str) -> bool:
        previous, self._previous = self._previous, line
        if _GUROBI_HEADER.fullmatch(line):
            self._section, self.columns = "plain", {}
        elif line == "# Primal solution values":
            self._section, self.columns = "other", {}
        elif self._section == "other" and (header := _PLAIN_HEADER.fullmatch(line)):
            # The dual values and the basis follow under the same heading.
            if not self.columns:
                self._section, self.coverage = "plain", "nonzero" if header[1] else "all"
        elif _PRETTY_HEADER.fullmatch(line):
            self._section = "pretty" if previous == "Columns" else "other"
        elif self._section == "plain" and (entry := _PLAIN_ENTRY.fullmatch(line)):
            self._keep(entry[1], significant(entry[2], 10))
        elif self._section == "pretty" and (entry := _PRETTY_ENTRY.fullmatch(line)):
            self._keep(entry[2], significant(entry[1], 6))
        elif self._section != "outside":
            self._section = "other"
        return self._section != "outside"

    def _keep(self, name: str, value: Printed) -> None:
        if not is_range_slack(name):
            self.columns[name] = value


def is_range_slack(name: str) -> bool:
    """`glpsol --wlp` adds one for each double inequality."""
    return bool(_RANGE_SLACK.fullmatch(name))
