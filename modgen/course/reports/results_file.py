"""The shape of `results.json`. Scripts read it, so a key may be added but never changed."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from modgen.core.files import STATE_FOLDER, OutputFolder
from modgen.course.marks.decisions import StaffDecision
from modgen.course.marks.marker import Marked
from modgen.course.marks.scoring import PartGrade, as_number
from modgen.course.marks.shared_work import Resemblance
from modgen.grading.findings import Status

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
    by: str = ""


class RepairResult(BaseModel):
    lines: list[int]
    file: str | None
    """The path starts at the output folder. With hints, no file is written."""
    size: int
    causes: list[str]


class PartResult(BaseModel):
    status: Status
    points: Points | None
    """A part under review has no points yet."""
    possible: Points
    findings: list[FindingResult]
    inferred: str = ""
    """This says how the grader read the submission."""
    # These keys are written only if they were set.
    repair: RepairResult | None = None
    follows_from: str | None = None
    override: OverrideResult | None = None


class StudentResult(BaseModel):
    name: str
    group: str = ""
    section: str = ""
    score: Points | None
    points_so_far: Points
    days_late: int
    submission: str | None
    """This is the fingerprint of the student's files."""
    files: list[str]
    notes: list[str]
    flags: list[str]
    compiles: Status | None = None
    parts: dict[str, PartResult]
    questions: list[str] = []
    """These are the kinds of the questions that are still open."""
    left_out: str = ""
    """If the student is to have no score, this says why."""


class QuestionResult(BaseModel):
    question: str
    asks: str
    students: list[str]
    names: dict[str, str]
    facts: dict[str, str]
    answers: dict[str, str]
    block: str
    """This block can be pasted into `overrides.toml`."""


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
        before, after = ("none" if score is None else score for score in (self.before, self.after))
        return f"{before} to {after}, since {' and '.join(self.why)}."


class DeliveryResult(BaseModel):
    file: str | None
    """There is a zip only if someone's feedback is in it."""
    sent: list[str]
    not_sent: dict[str, str]
    """Each student whom the zip leaves out maps to the reason."""


class ResultsFile(BaseModel):
    format: int
    title: str
    submissions: dict[str, StudentResult]
    shared_work: list[Resemblance]
    warnings: list[str]
    delivery: dict[str, DeliveryResult] = {}
    """Each platform has one delivery."""
    questions: list[QuestionResult] = []
    moved: list[MovedScore] = []
    """The last run of `grade` moved these scores."""
    hints: bool = False

    def text(self) -> str:
        # pydantic's own writer neither escapes to ASCII nor takes a file name that is not Unicode.
        return json.dumps(self.model_dump(exclude_unset=True), indent=1) + "\n"


def last_results(output: Path) -> ResultsFile | None:
    """Read what modgen last wrote, which is beside `results.json` if a person edited that."""
    paths = [output / FILE_NAME]
    if (output / STATE_FOLDER).is_dir():
        paths.insert(0, OutputFolder(output).place_for(FILE_NAME))
    try:
        path = next(path for path in paths if path.is_file())
        return ResultsFile.model_validate(json.loads(path.read_bytes()))
    except (StopIteration, ValueError):
        return None


def _part_result(
    part: PartGrade, decision: StaffDecision | None, repaired: str | None
) -> PartResult:
    verdict = part.verdict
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
            comment=decision.override.comment,
            stale=part.decision is None,
            confirmed=decision.token,
            by=decision.override.by or "",
        )
    return result


def student_result(marked: Marked, repaired: Mapping[str, str]) -> StudentResult:
    """`repaired` has the path of each part's repaired model, if one was written."""
    grade, files = marked.grade, marked.grade.files
    compiles = [assessment.compiles.status for assessment in grade.assessments.values()]
    decisions = {decision.override.part: decision for decision in marked.decisions}
    return StudentResult(
        name=grade.student.name,
        group=grade.student.group,
        section=grade.student.section,
        score=as_number(grade.score),
        points_so_far=as_number(grade.points_so_far),
        days_late=grade.days_late,
        submission=grade.fingerprint or None,
        files=[*files.models, *files.outputs],
        notes=[note.message for note in files.notes],
        flags=list(grade.flags),
        compiles=next((status for status in compiles if status != "pass"), "pass"),
        parts={
            name: _part_result(part, decisions.get(name), repaired.get(name))
            for name, part in grade.parts.items()
        },
        questions=[question.kind for question in grade.questions],
        left_out=grade.left_out,
    )
