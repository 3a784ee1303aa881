"""The class's figures by part, mistake and section, as one table for a spreadsheet."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from statistics import mean, median
from typing import get_args

from modgen.course.marks.scoring import Grade, as_cell
from modgen.course.reports.results import Results
from modgen.formats.sheets import as_text, for_excel, to_csv
from modgen.grading.findings import Status

FILE_NAME, _WHOLE_CLASS = "statistics.csv", "all"
_STATUSES = get_args(Status)
_HEADING = ("section", "kind", "name", "students", "mean", "median", "out_of", *_STATUSES)


def _averages(points: Sequence[Fraction | None], possible: Fraction) -> list[str]:
    """Open points are left out."""
    known = [earned for earned in points if earned is not None]
    figures = (mean(known), median(known)) if known else (None, None)
    return [str(len(known)), *map(as_cell, figures), as_cell(possible)]


def _rows(results: Results, grades: Sequence[Grade]) -> Iterator[list[str]]:
    rubric, keys = results.course.rubric, {grade.student.key for grade in grades}
    yield ["score", "Score", *_averages([grade.score for grade in grades], rubric.total)]
    for key, part in rubric.parts.items():
        part_grades = [grade.parts[key] for grade in grades]
        counts = (
            sum(part_grade.status == status for part_grade in part_grades) for status in _STATUSES
        )
        averages = _averages([part_grade.points for part_grade in part_grades], part.points)
        yield ["part", as_text(part.title), *averages, *map(str, counts)]
    for topic in results.course.topics:
        if topic.kind != "mistake":
            continue
        if count := results.count_in(topic, ("fail",), topic.parts.keys() & keys):
            yield ["mistake", as_text(topic.title), str(count)]


def statistics(results: Results) -> bytes:
    """Return the class's statistics as CSV, counting only those who handed something in."""
    grades = [grade for grade in results.graded.grades if grade.fingerprint]
    groups = [(_WHOLE_CLASS, grades)]
    groups += [(s, [g for g in grades if g.student.section == s]) for s in results.course.sections]
    rows = [
        [as_text(name), *row]
        for name, group_grades in groups
        for row in _rows(results, group_grades)
    ]
    return for_excel(to_csv([_HEADING, *(row + [""] * (len(_HEADING) - len(row)) for row in rows)]))
