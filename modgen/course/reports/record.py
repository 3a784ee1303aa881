"""What `grade` keeps in its output folder, for the review desk and for the next run."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from modgen.core.errors import InputError
from modgen.core.files import STATE_FOLDER, write_atomically
from modgen.course.marks.cases import AssessedClass
from modgen.course.people.rosters import RosterSheet
from modgen.course.reports.first_record import upgraded
from modgen.course.reports.results_file import MovedScore
from modgen.course.rubric import Rubric, stored_rubric

FORMAT = 2
_GRADE_AGAIN = "Run the same `modgen grade` command again, which keeps your decisions."


class NewerRecordError(InputError):
    pass


@dataclass(frozen=True)
class KeptSheet:
    roster: RosterSheet
    column: str | None
    saved: str = ""
    """The moment at which the file was saved tells one export from the next."""


class KeptPath(NamedTuple):
    """A path is kept in two ways, so that the output folder can move with or without it."""

    from_output: str
    absolute: str


@dataclass(frozen=True)
class KeptInputs:
    sources: list[KeptPath]
    files: dict[str, KeptPath]
    """The roster, the sheet and the late list go by the names of their flags."""
    column: str | None
    encoding: str | None
    fixes_despite: list[str]
    """The instructor has overruled these reasons to give only hints."""


@dataclass(frozen=True)
class Record:
    format: int
    assignment: str
    """This is the text of the assignment file."""
    assessed: AssessedClass
    sheet: KeptSheet | None
    hints: bool
    still_open: str = ""
    """If the feedback has only hints because someone could still hand in, this says why."""
    has_variants: bool = False
    inputs: KeptInputs | None = None
    """A record of the first format has no inputs."""
    moved: list[MovedScore] = field(default_factory=list)
    """The run that made this record moved these scores."""
    problems: list[str] = field(default_factory=list)
    """In a homework, these are the texts of its problems' files."""

    def rubric(self) -> Rubric:
        return stored_rubric(self.assignment, self.problems)


def record_path(output: Path) -> Path:
    return output / STATE_FOLDER / "class.json"


def _plain(value: object) -> object:
    if isinstance(value, Path | datetime):
        return str(value)
    return sorted(value) if isinstance(value, set) else vars(value)


def save_record(output: Path, record: Record) -> None:
    # pydantic's own writer refuses a file name that is not Unicode.
    write_atomically(record_path(output), json.dumps(record, default=_plain))


def load_record(output: Path) -> Record:
    path = record_path(output)
    if not path.is_file():
        if (output / "results.json").is_file():
            raise InputError(f"{output} lacks the students' work to review. {_GRADE_AGAIN}")
        raise InputError(f"{output} holds no grades. Give the folder that `modgen grade -o` wrote.")
    try:
        document = json.loads(path.read_bytes())
        if document["format"] == 1:
            document = upgraded(document, stored_rubric(document["assignment"], ()).terms)
        if document["format"] <= FORMAT:
            return TypeAdapter(Record).validate_python(document)
    except (ValueError, LookupError, TypeError):
        raise InputError(f"{path} is damaged. {_GRADE_AGAIN}") from None
    raise NewerRecordError(f"{output} was graded by a newer version of modgen. Upgrade modgen.")
