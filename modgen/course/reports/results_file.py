"""The shape of `results.json`. Scripts read it, so a key may be added but never changed."""

import json
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from modgen.core.files import STATE_FOLDER, OutputFolder
from modgen.course.marks.decisions import Decision
from modgen.course.marks.marker import Marked
from modgen.course.marks.scoring import PartGrade, as_number
from modgen.course.marks.shared_work import Resemblance
from modgen.grading.findings import Status, Verdict

FORMAT = 1
FILE_NAME = "results.json"

Points = int | float


class FindingResult(BaseModel):
    code: str
    message: str
    hint: str


class OverrideResult(BaseModel):
    comment: str
    stale: bool
    confirmed: str = ""


class RepairResult(BaseModel):
    lines: list[int]
    file: str | None
    """From the output folder. With hints, none is written."""
    size: int
    causes: list[str]


class PartResult(BaseModel):
    status: Status
    points: Points | None
    """None while it is under review."""
    possible: Points
    findings: list[FindingResult]
    inferred: str = ""
    """How the grader read the submission."""
    # These keys are written only if they were set.
    repair: RepairResult | None = None
    follows_from: str | None = None
    override: OverrideResult | None = None


class StudentResult(BaseModel):
    name: str
    group: str = ""
    score: Points | None
    points_so_far: Points
    days_late: int
    submission: str | None
    """The fingerprint of their files."""
    files: list[str]
    notes: list[str]
    flags: list[str]
    compiles: Status | None = None
    parts: dict[str, PartResult]
    questions: list[str] = []
    """The kinds of those that are open."""
    left_out: str = ""
    """Why they are to have no score."""


class QuestionResult(BaseModel):
    question: str
    asks: str
    students: list[str]
    names: dict[str, str]
    facts: dict[str, str]
    answers: dict[str, str]
    block: str
    """For `overrides.toml`."""


@dataclass(frozen=True)
class MovedScore:
    student: str
    name: str
    before: Points | None
    after: Points | None
    why: list[str]

    @property
    def called(self) -> str:
        return f"{self.name} ({self.student})" if self.name else self.student

    @property
    def text(self) -> str:
        before, after = ("none" if one is None else one for one in (self.before, self.after))
        return f"{before} to {after}, since {' and '.join(self.why)}."


class DeliveryResult(BaseModel):
    file: str | None
    """The zip, if anyone's feedback is in it."""
    sent: list[str]
    not_sent: dict[str, str]
    """The reason, by student."""


class ResultsFile(BaseModel):
    format: int
    title: str
    submissions: dict[str, StudentResult]
    shared_work: list[Resemblance]
    warnings: list[str]
    delivery: dict[str, DeliveryResult] = {}
    """By platform."""
    questions: list[QuestionResult] = []
    moved: list[MovedScore] = []
    """By the last run of `grade`."""
    hints: bool = False

    def text(self) -> str:
        # pydantic's own writer neither escapes to ASCII nor takes a file name that is not Unicode.
        return json.dumps(self.model_dump(exclude_unset=True), indent=1) + "\n"


def last_results(output: Path) -> ResultsFile | None:
    """As modgen last wrote them, which is beside the file if a person has edited that."""
    paths = [output / FILE_NAME]
    if (output / STATE_FOLDER).is_dir():
        paths.insert(0, OutputFolder(output).place_for(FILE_NAME))
    try:
        path = next(path for path in paths if path.is_file())
        return ResultsFile.model_validate(json.loads(path.read_bytes()))
    except (StopIteration, ValueError):
        return None


def _part_result(
    part: PartGrade, verdict: Verdict, decision: Decision | None, repaired: str | None
) -> PartResult:
    result = PartResult(
        status=part.status,
        points=as_number(part.points),
        possible=as_number(part.possible),
        findings=[FindingResult(**vars(finding)) for finding in part.findings],
        inferred=verdict.inferred,
    )
    if repair := verdict.repair:
        lines, causes = list(repair.lines), list(repair.causes)
        result.repair = RepairResult(lines=lines, file=repaired, size=repair.size, causes=causes)
    if verdict.follows_from:
        result.follows_from = verdict.follows_from
    if decision:
        result.override = OverrideResult(
            comment=decision.override.comment, stale=part.decision is None, confirmed=decision.token
        )
    return result


def student_result(marked: Marked, repaired: str | None) -> StudentResult:
    grade, decisions = marked.grade, {one.override.part: one for one in marked.decisions}
    files = grade.assessment.files
    return StudentResult(
        name=grade.student.name,
        group=grade.student.group,
        score=as_number(grade.score),
        points_so_far=as_number(grade.points_so_far),
        days_late=grade.days_late,
        submission=grade.fingerprint or None,
        files=[*files.models, *files.outputs],
        notes=[note.message for note in files.notes],
        flags=list(grade.flags),
        compiles=grade.assessment.compiles.status,
        parts={
            name: _part_result(part, grade.assessment.parts[name], decisions.get(name), repaired)
            for name, part in grade.parts.items()
        },
        questions=[question.kind for question in grade.questions],
        left_out=grade.left_out,
    )
