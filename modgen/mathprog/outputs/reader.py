"""What solvers write: `glpsol -o` and `-w`, `display`, terminal logs, and other solvers.

One file may hold several of these, or several runs. The last word on each value counts.
"""

import re

from modgen.core.printed import (
    NUMBER,
    Printed,
    by_their_digits,
    significant,
)
from modgen.mathprog.outputs.ampl_display import read_ampl_display
from modgen.mathprog.outputs.solution_files import SolutionFile, is_range_slack
from modgen.programs.output import Outcome, Output

_MAX_LINE = 2000
_OUTCOME_LINES: tuple[tuple[Outcome, str], ...] = (
    ("error", r"MathProg model processing error|.*\bsyntax error|Unable to open"),
    (
        "infeasible",
        r"Status: +(INTEGER EMPTY|INFEASIBLE)|(PROBLEM|LP) HAS NO (PRIMAL |INTEGER )?FEAS",
    ),
    (
        "infeasible",
        r"s mip \d+ \d+ n |s bas \d+ \d+ [ni] |(Integer i|I)nfeasible - |.*: .*infeasible problem",
    ),
    (
        "unbounded",
        r"Status: +UNBOUNDED|(PROBLEM|LP( RELAXATION)?) HAS (UNBOUNDED|NO DUAL)|Unbounded - ",
    ),
    (
        "unsolved",
        r"Status: +(INTEGER )?UNDEFINED|s mip \d+ \d+ u |s bas \d+ \d+ u |.*\(no integer solution",
    ),
    (
        "stopped",
        r"Status: +(INTEGER )?(NON-OPTIMAL|FEASIBLE)|s mip \d+ \d+ f |Stopped on |TIME LIMIT EXC",
    ),
    ("infeasible", r"Model status *: Infeasible"),
    ("unbounded", r"Model status *: Unbounded"),
    ("stopped", r"Model status *: Time limit"),
    ("optimal", r"Model status *: Optimal"),
    ("optimal", r"Status: +(INTEGER )?OPTIMAL|(INTEGER OPTIMAL|OPTIMAL( LP)?) SOLUTION FOUND"),
    (
        "optimal",
        r"s mip \d+ \d+ o |s bas \d+ \d+ f f |Optimal.* - objective|.*: optimal (integer "
        r")?solution",
    ),
)
_OUTCOMES = [(outcome, re.compile(pattern)) for outcome, pattern in _OUTCOME_LINES]
_LOG_LINE = re.compile(
    r"GLPSOL|Parameter\(s\)|--?\w|Reading |\d+ lines? w|Checking \(|Generating |Model has |GLPK "
    r"|Writing "
    r"|\d+ (rows?|integer var)|One variable|Preprocessing|Scaling|(A|GM|EQ|2N): min|Constructing "
    r"|Size of tri"
    r"|Solving LP|[*+#~]? *\d+: (obj|mip|>>>>>)|Integer (optimiz|feasib)|Long-step|Time "
    r"used|Memory used"
    r"|Display statement|KKT\.|max\.rel\.err|(High|Medium|Low) quality|Karush|End of "
    r"output|Problem data seem"
    r"|(Problem|Rows|Columns|Non-zeros): |\d+ constraint coeff|\d+ hidden|Objective scale"
)
_COLUMN_COUNT = re.compile(r"Columns: +(\d{1,9})|\d+ rows?, (\d{1,9}) columns?")
_TABLE_HEADING = re.compile(r"No\. +(Row|Column) name")
_NAME = r"[^\s\[]+(?:\[(?:'[^']*'|[^\]'])*\])?"
_ENTRY = re.compile(rf"\d+ +({_NAME})(?: +\*| +(?:B|NL|NU|NF|NS))?(?: +({NUMBER})(?: .*)?)?")
_WRAPPED = re.compile(rf"(?:\* +|(?:B|NL|NU|NF|NS) +)?({NUMBER})(?: .*)?")
_OBJECTIVE = re.compile(rf"Objective: +(?:\S+ = )?({NUMBER}) \(M")
_DISPLAYED = re.compile(rf"({_NAME})\.val = ({NUMBER})")
_ASSIGNED = re.compile(rf"([A-Za-z_]\w*(?:\[[^\]]*\])?) *= *({NUMBER})")
_RAW_HEADER = re.compile(rf"s (mip|bas|ipt) \d+ \d+ .* ({NUMBER})")
_RAW_COLUMN = re.compile(rf"j (\d{{1,9}}) (?:[bluf s] )?({NUMBER})(?: .*)?")
_CBC_HEADER = re.compile(rf".* - objective value +({NUMBER})")
_CBC_ENTRY = re.compile(rf"(?:\*\* *)?(\d{{1,9}}) +(\S+) +({NUMBER}) +{NUMBER}")


class _Reader:
    def __init__(self) -> None:
        self.output = Output()
        self._table: dict[str, Printed] | None = None
        self._wrapped = ""
        self._format = ""
        self._solution_file = SolutionFile()

    def read(self, line: str) -> None:
        known = self._note_outcome(line)
        if size := _COLUMN_COUNT.match(line):
            self.output.column_counts.append(int(size[1] or size[2]))
        readers = (self._report, self._raw, self._cbc, self._display, self._highs_or_gurobi)
        if not any(reader(line) for reader in readers) and not known and not _LOG_LINE.match(line):
            self.output.free_lines.append(line)

    def _note_outcome(self, line: str) -> bool:
        outcome = next((name for name, pattern in _OUTCOMES if pattern.match(line)), None)
        self.output.met_limit |= outcome == "stopped" or line.startswith("Stopped on ")
        if outcome == "unsolved" and self.output.outcome in ("infeasible", "unbounded"):
            return True  # the log before the report said why
        self.output.outcome = outcome or self.output.outcome
        return outcome is not None

    def _report(self, line: str) -> bool:
        if heading := _TABLE_HEADING.match(line):
            self._table = self.output.rows if heading[1] == "Row" else self.output.columns
            self._table.clear()
            self.output.coverage = "all"
        elif objective := _OBJECTIVE.match(line):
            self.output.objective = significant(objective[1], 10)
        elif self._table is None:
            return False
        elif self._wrapped and (rest := _WRAPPED.fullmatch(line)):
            self._table[self._wrapped], self._wrapped = significant(rest[1], 6), ""
        elif entry := _ENTRY.fullmatch(line):
            if entry[2]:
                self._table[entry[1]] = significant(entry[2], 6)
            self._wrapped = "" if entry[2] else entry[1]
        elif not line.startswith("---"):
            self._table = None
            return False
        return True

    def _raw(self, line: str) -> bool:
        if header := _RAW_HEADER.fullmatch(line):
            self._format, self.output.coverage = "raw", "all"
            self.output.objective = significant(header[2], 15)
            self.output.columns.clear()
        elif self._format == "raw" and (column := _RAW_COLUMN.fullmatch(line)):
            self.output.columns[f"#{column[1]}"] = significant(column[2], 15)
        else:
            return bool(re.match(r"c( \w+(-\w+)?: |$)|i \d+ |e o f", line))
        return True

    def _cbc(self, line: str) -> bool:
        if line == "name,solution":
            self._format, self.output.coverage = "cbc csv", "nonzero"
        elif self._format == "cbc csv" and re.fullmatch(NUMBER, line.rpartition(",")[2]):
            name, _, value = line.rpartition(",")
            self.output.columns[name] = significant(value, 6)
        elif _CBC_HEADER.fullmatch(line):
            self._format, self.output.coverage = "cbc", "nonzero"
        elif self._format == "cbc" and (entry := _CBC_ENTRY.fullmatch(line)):
            if entry[1] == "0":  # the rows, if they are listed, end here
                self.output.columns.clear()
            if not is_range_slack(entry[2]):
                self.output.columns[entry[2]] = significant(entry[3], 8)
        else:
            return False
        return True

    def _highs_or_gurobi(self, line: str) -> bool:
        file = self._solution_file
        is_known = file.read(line)
        if is_known and file.columns:
            self.output.columns, self.output.coverage = file.columns, file.coverage
        return is_known

    def _display(self, line: str) -> bool:
        if shown := _DISPLAYED.fullmatch(line):
            self.output.columns[shown[1]] = significant(shown[2], 15)
        return bool(shown)


def read_output(text: str) -> Output:
    reader = _Reader()
    # After a printf with no line feed, GLPK's last message carries on the same line.
    text = text.replace("Model has been successfully", "\nModel has been")
    # HiGHS's plain style has the status on a line of its own.
    for line in re.sub(r"(?m)^Model status\s*\n", "Model status: ", text).split("\n"):
        if stripped := line[:_MAX_LINE].strip():
            reader.read(stripped.removeprefix("ampl: "))
    output = reader.output
    pairs = [match.groups() for line in output.free_lines if (match := _ASSIGNED.fullmatch(line))]
    values = by_their_digits(value for _, value in pairs)
    output.assigned = {name: value for (name, _), value in zip(pairs, values, strict=True)}
    output.assigned |= {name: significant(v, 6) for name, v in read_ampl_display(output.free_lines)}
    return output
