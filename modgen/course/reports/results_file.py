"""The shape of `results.json`. Scripts read it, so a key may be added but never changed."""

import json

from pydantic import BaseModel

from modgen.grading.findings import Status

FORMAT = 1

Points = int | float


class FindingResult(BaseModel):
    code: str
    message: str
    hint: str


class OverrideResult(BaseModel):
    comment: str
    stale: bool
    confirmed: str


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
    group: str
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


class SharedWork(BaseModel):
    kind: str
    students: list[str]
    message: str


class ResultsFile(BaseModel):
    format: int
    title: str
    submissions: dict[str, StudentResult]
    shared_work: list[SharedWork]
    warnings: list[str]

    def text(self) -> str:
        # pydantic's own writer neither escapes to ASCII nor takes a file name that is not Unicode.
        return json.dumps(self.model_dump(exclude_unset=True), indent=1) + "\n"
