"""From verdicts to points. A part under review has none yet, which is not the same as zero."""

from dataclasses import dataclass
from fractions import Fraction

from modgen.course.assignment import AssignmentFile
from modgen.grading.findings import Assessment, Finding, Status


@dataclass(frozen=True)
class PartGrade:
    status: Status
    points: Fraction | None
    possible: Fraction
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class Grade:
    key: str
    assessment: Assessment
    parts: dict[str, PartGrade]

    @property
    def score(self) -> Fraction | None:
        points = [part.points for part in self.parts.values()]
        return None if None in points else sum(filter(None, points), Fraction(0))


def score(key: str, assessment: Assessment, settings: AssignmentFile) -> Grade:
    parts = {}
    for part, verdict in assessment.parts.items():
        possible = settings.points.of(part)
        points = {"pass": possible, "review": None}.get(verdict.status, Fraction(0))
        parts[part] = PartGrade(verdict.status, points, possible, verdict.findings)
    return Grade(key, assessment, parts)


def as_number(points: Fraction | None) -> int | float | None:
    if points is None:
        return None
    return int(points) if points.denominator == 1 else float(round(points, 2))


def as_cell(points: Fraction | None) -> str:
    return "" if points is None else str(as_number(points))
