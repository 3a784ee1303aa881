"""What the grader concludes about a submission."""

import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from modgen.core.display import aligned
from modgen.core.files import digest
from modgen.formats.text import printable

Status = Literal["pass", "fail", "review", "missing"]
Lack = Literal["model", "data", "output"]
Point = dict[str, float]
"""Values by the names of columns."""
PARTS = ("normal_form", "formulation", "equilibrium", "reproducible")
"""The data, the formulation, the answer and its origin. Every problem uses these keys."""
WITNESS_FILE, REPAIRED_FILE = "counterexample.dat", "repaired.mod"
WITHIN_A_STATEMENT, WHOLE_STATEMENT = 1, 2
"""The sizes of a change in a repair."""
CORRECTION, _WIDTH = " \u2192 ", 96
_NOT_JUDGED = ("file-unused", "file-skipped")
IN_THE_MODEL = ""
"""The file of a place, from a step that sees the model's statements and not its name."""


class Place(NamedTuple):
    """A line of one of the student's files."""

    file: str
    line: int


@dataclass(frozen=True)
class Exhibit:
    """A table, for the staff unless a finding carries it."""

    title: str
    rows: tuple[tuple[str, ...], ...] = ()
    """The first is the heading."""
    marked: tuple[tuple[int, int], ...] = ()
    """The row and the column of each cell that differs."""
    note: str = ""

    def uncorrected(self) -> "Exhibit":
        rows = (tuple(cell.partition(CORRECTION)[0] for cell in row) for row in self.rows)
        return replace(self, rows=tuple(rows))

    def lines(self) -> list[str]:
        """Write the table as plain text, in blocks if it is wide, with a star beside each marked
        cell.
        """
        marked = set(self.marked)
        rows = [
            [f"{cell}{'*' if (i, j) in marked else ' '}" for j, cell in enumerate(row)]
            for i, row in enumerate(self.rows)
        ]
        step = max(1, _WIDTH // (3 + max(len(cell) for row in rows for cell in row)) - 1)
        starts = range(1, len(rows[0]), step)
        blocks = ([[row[0], *row[k : k + step]] for row in rows] for k in starts)
        return [f"    {line}" for block in blocks for line in aligned(block, 1)]

    def marking(self, cells: Iterable[tuple[int, int]]) -> "Exhibit":
        return replace(self, marked=tuple(cell for cell in cells if cell[0] < len(self.rows)))


@dataclass(frozen=True)
class Finding:
    code: str
    """A stable name for the kind of finding, for reports and partial credit."""
    message: str
    hint: str
    """The message without anything that gives an answer away."""
    witness: str = ""
    """A data file on which the student can see the fault for themselves."""
    excluded: Point = field(default_factory=dict, hash=False)
    """A right answer that the model rules out on that data."""
    admitted: Point = field(default_factory=dict, hash=False)
    """A wrong one that it gives."""
    suspects: tuple[str, ...] = ()
    """The variables and tables whose constraints should have ruled that one out."""
    places: tuple[Place, ...] = ()
    """The lines at fault."""
    tables: tuple[Exhibit, ...] = ()
    """The student's own tables. A marked cell has its right value after `CORRECTION`."""
    witness_file: str = WITNESS_FILE

    def shown_tables(self, *, hints: bool) -> list[Exhibit]:
        """Return the tables to show, which with hints keep their marks but lose the right
        values.
        """
        if hints:
            return [table.uncorrected() for table in self.tables]
        legend = "The right value follows the arrow."
        return [replace(table, note=f"{table.note} {legend}") for table in self.tables]

    def after(self, code: str, sentence: str) -> "Finding":
        """Another finding, which leads up to this one. Its hint withholds what this one's does."""
        message, hint = f"{sentence} {self.message}", f"{sentence} {self.hint}"
        return Finding(code, message, hint, places=self.places)


def finding(code: str, message: str) -> Finding:
    """A finding that gives nothing away as it stands."""
    return Finding(code, message, message)


def paragraphs(findings: Iterable[Finding], *, hints: bool) -> str:
    """Indented lines are tables or code, and are not wrapped."""
    wrapper = textwrap.TextWrapper(
        _WIDTH, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False
    )
    lines = []
    for found in findings:
        text_lines = (found.hint if hints else found.message).split("\n")
        for table in found.shown_tables(hints=hints):
            text_lines += [f"{table.title}. {table.note}".strip(), *table.lines()]
        lines += [
            f"  {line}" if line.startswith(" ") else wrapper.fill(line) for line in text_lines
        ]
    return printable("\n".join(lines))


@dataclass(frozen=True)
class Repair:
    """A change to the student's own text with which the formulation passes every test."""

    text: str
    lines: tuple[int, ...]
    """Of the student's model."""
    causes: tuple[str, ...]
    """A title for each kind of mistake."""
    size: int
    """1 for each mistake within a statement, and 2 for each missing or spare statement."""
    hint: str
    """The lines, without the change."""
    mistakes: int = 1
    """How many it mends. The same one in several places counts once."""
    file: str = REPAIRED_FILE
    """This is empty, like the text, if the change can only be told in words."""


@dataclass(frozen=True)
class Verdict:
    status: Status
    findings: tuple[Finding, ...] = ()
    inferred: str = ""
    """How the grader read the submission to get here, for a TA to check."""
    lacks: Lack | None = None
    """What holds nothing to judge. `leftovers` looks for it elsewhere, and `check` reports it."""
    is_interrupted: bool = False
    """Whether a limit or a fault of the grader's ended the judging."""
    repair: Repair | None = None
    follows_from: Literal["table", "slip"] | None = None
    """The mistake in another part that is the whole reason why this one fails: `table` is a
    mistake in the data, and `slip` is the one mistake in the formulation."""
    exhibits: tuple[Exhibit, ...] = ()
    slips: int = 0
    """How many slips are all that is wrong with the data; 0 if it is wrong in another way."""
    is_trivial: bool = False
    """Whether the part passes only because there is next to nothing in the model."""

    def adding(self, *findings: Finding) -> "Verdict":
        return replace(self, findings=self.findings + findings)

    def doubted(self, code: str, message: str) -> "Verdict":
        """A review that gives its reason, and then whatever was found wrong."""
        kept = () if self.status == "pass" else self.findings
        return replace(self, status="review", findings=(finding(code, message), *kept))


def verdict(
    status: Status, code: str, message: str, hint: str = "", *, lacks: Lack | None = None
) -> Verdict:
    return Verdict(status, (Finding(code, message, hint or message),), lacks=lacks)


def grader_fault(cause: str) -> Verdict:
    message = f"The grader failed ({cause}). That is not the student's fault."
    return Verdict("review", (finding("grader-fault", message),), is_interrupted=True)


@dataclass(frozen=True)
class Traces:
    """What is needed to compare one submission with others. The strings are digests."""

    model: str = ""
    output: str = ""
    model_variables: str = ""
    output_variables: str = ""
    probabilities: tuple[float, ...] = ()
    statements: str = ""
    """The model without its comments, objective, printing and data, whatever its names."""
    tables: str = ""
    """The numbers in its tables, whatever their order and scale."""
    declares_outputs_variables: bool = False


def trace_of_tables(tables: Iterable[Iterable[float]]) -> str:
    shares = []
    for table in map(list, tables):
        largest = max(map(abs, table), default=0) or 1
        shares.append(sorted({round(float(number / largest), 4) for number in table} - {0}))
    return digest(repr(sorted(shares)).encode())[:16] if any(shares) else ""


@dataclass(frozen=True)
class Chosen:
    """The names of the files that were judged, and notes on the files as a whole."""

    models: tuple[str, ...] = ()
    outputs: tuple[str, ...] = ()
    notes: tuple[Finding, ...] = ()
    traces: Traces = Traces()


@dataclass(frozen=True)
class Assessment:
    parts: dict[str, Verdict]
    compiles: Verdict
    """Whether glpsol would get as far as solving. It earns no points of its own."""
    files: Chosen = Chosen()
    is_interrupted: bool = False
    """Whether a verdict, or the search for a repair, was cut short and may go further next time."""
    rerun: Exhibit | None = None
    """What the model gives when the grader solves it."""


def all_parts(status: Status, code: str, message: str) -> Assessment:
    same = verdict(status, code, message)
    return Assessment(dict.fromkeys(PARTS, same), same)


def all_files(assessments: Iterable[Assessment]) -> Chosen:
    """Return the files that were judged for any of a student's problems, with the notes on them."""
    per_problem = [assessment.files for assessment in assessments]
    models = tuple(dict.fromkeys(name for files in per_problem for name in files.models))
    outputs = tuple(dict.fromkeys(name for files in per_problem for name in files.outputs))

    def is_true(note: Finding, files: Chosen) -> bool:
        """One problem may have left a file alone that another has judged."""
        others = {*models, *outputs} - {*files.models, *files.outputs}
        return note.code not in _NOT_JUDGED or not any(name in note.message for name in others)

    notes = (note for files in per_problem for note in files.notes if is_true(note, files))
    return Chosen(models, outputs, tuple(dict.fromkeys(notes)))
