"""Write a graded class: `results.json`, the gradebook, feedback pages and the class report."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from statistics import mean, median

from modgen.core.files import OutputFolder, safe_name
from modgen.course.assignment import AssignmentFile, known_mistakes
from modgen.course.marks import wording
from modgen.course.marks.class_grading import GradedClass
from modgen.course.marks.overrides import block_to_paste
from modgen.course.marks.scoring import Grade, PartGrade, as_cell, as_number
from modgen.course.people.seating import Seat
from modgen.course.platforms.uploads import Upload
from modgen.course.reports import feedback
from modgen.course.reports.results_file import (
    FORMAT,
    FindingResult,
    OverrideResult,
    PartResult,
    RepairResult,
    ResultsFile,
    SharedWork,
    StudentResult,
)
from modgen.formats.sheets import as_text, for_excel, to_csv
from modgen.formats.text import decode, printable
from modgen.grading.findings import PARTS, REPAIRED_FILE, WITNESS_FILE, Verdict
from modgen.pages.html import render

_BINS = 10
_FILES_SHOWN, _CHARACTERS_SHOWN, _STUDENTS_WITH_FILES = 5, 12_000, 300
_WORDS = {
    "say": wording,
    "cell": as_cell,
}


def _part_result(part: PartGrade, verdict: Verdict, repaired: str | None) -> PartResult:
    result = PartResult(
        status=part.status,
        points=as_number(part.points),
        possible=as_number(part.possible),
        findings=[
            FindingResult(code=one.code, message=one.message, hint=one.hint)
            for one in part.findings
        ],
        inferred=verdict.inferred,
    )
    if repair := verdict.repair:
        lines, causes = list(repair.lines), list(repair.causes)
        result.repair = RepairResult(lines=lines, file=repaired, size=repair.size, causes=causes)
    if verdict.follows_from:
        result.follows_from = verdict.follows_from
    if decision := part.decision:
        result.override = OverrideResult(
            comment=decision.override.comment, stale=decision.is_stale, confirmed=decision.token
        )
    return result


def _student_result(grade: Grade, repaired: str | None) -> StudentResult:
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
            name: _part_result(part, grade.assessment.parts[name], repaired)
            for name, part in grade.parts.items()
        },
    )


def _results(title: str, graded: GradedClass, repaired: dict[str, str | None]) -> ResultsFile:
    return ResultsFile(
        format=FORMAT,
        title=title,
        submissions={
            grade.student.key: _student_result(grade, repaired[grade.student.key])
            for grade in graded.grades
        },
        shared_work=[SharedWork(**asdict(one)) for one in graded.resemblances],
        warnings=graded.warnings,
    )


def _gradebook(grades: list[Grade]) -> bytes:
    rows = [["student", "name", *PARTS, "days_late", "score", "under_review", "flags"]]
    for grade in grades:
        points = [as_cell(part.points) for part in grade.parts.values()]
        flags = grade.flags if grade.fingerprint else ("Nothing handed in.", *grade.flags)
        who = [as_text(grade.student.key), as_text(grade.student.name)]
        rows.append(
            [
                *who,
                *points,
                str(grade.days_late),
                as_cell(grade.score),
                " ".join(grade.open_parts),
                as_text(" ".join(flags)),
            ]
        )
    return for_excel(to_csv(rows))


def _excerpt(content: bytes) -> str:
    text = decode(content).text
    if "\0" in text or text.startswith("%PDF"):
        return "[not text: open it in the submission]"
    shown = printable(text[:_CHARACTERS_SHOWN])
    if len(text) > _CHARACTERS_SHOWN:
        shown += "\n[the rest is in the submission]"
    return shown


def _files_to_show(seat: Seat, grade: Grade) -> list[tuple[str, str]]:
    if not seat.submission:
        return []
    judged = grade.assessment.files.models + grade.assessment.files.outputs
    files = sorted(seat.submission.work.collect().files, key=lambda file: file.name not in judged)
    return [(file.name, _excerpt(file.content)) for file in files[:_FILES_SHOWN]]


def _review_queue(waiting: list[Grade], graded: GradedClass) -> Iterator[dict[str, object]]:
    for place, grade in enumerate(waiting):
        student, files = grade.student, []
        if place < _STUDENTS_WITH_FILES:
            files = _files_to_show(graded.seats[student.key], grade)
        basis = graded.bases[student.key]
        blocks = {part: block_to_paste(student, part, basis) for part in grade.open_parts}
        yield {"grade": grade, "blocks": blocks, "files": files}


def _mistakes(grade: Grade, known: dict[str, str]) -> set[tuple[str, str, str]]:
    """The part, the title and any code of each. A repair knows the cause better than a symptom."""
    mistakes = set()
    for name, part in grade.parts.items():
        repair = grade.assessment.parts[name].repair
        if part.status == "fail" and repair:
            mistakes |= {(part.title, cause, "") for cause in repair.causes}
        elif part.status == "fail":
            mistakes |= {
                (part.title, known[f.code], f.code) for f in part.findings if f.code in known
            }
    return mistakes


def _report(settings: AssignmentFile, graded: GradedClass) -> str:
    grades, titles, known = graded.grades, settings.problem.titles, known_mistakes(settings.problem)
    scores = [grade.score for grade in grades if grade.score is not None and grade.fingerprint]
    possible = grades[0].possible
    counts = Counter(min(int(score * _BINS / (possible or 1)), _BINS - 1) for score in scores)
    mistakes = Counter(mistake for grade in grades for mistake in _mistakes(grade, known))
    waiting = [grade for grade in grades if grade.open_parts]
    return render(
        "report.html",
        **_WORDS,
        title=settings.title,
        titles=titles,
        graded=graded,
        possible=possible,
        averages=(mean(scores), median(scores)) if scores else None,
        bins=[(possible * k / _BINS, counts[k]) for k in range(_BINS)],
        mistakes=[
            (*mistake, count)
            for mistake, count in sorted(mistakes.items(), key=lambda pair: (-pair[1], pair[0]))
        ],
        open_parts=sum(len(grade.open_parts) for grade in waiting),
        queue=_review_queue(waiting, graded),
        folder_of=safe_name,
    )


def _write_feedback(title: str, grade: Grade, folder: OutputFolder, *, hints: bool) -> str | None:
    """Returns where the repaired model went, from the output folder."""
    own, formulation = (
        f"feedback/{safe_name(grade.student.key)}",
        grade.assessment.parts["formulation"],
    )
    attachments = {}
    if formulation.repair and not hints:
        attachments[REPAIRED_FILE] = formulation.repair.text
    if not hints and (witnesses := [one.witness for one in formulation.findings if one.witness]):
        attachments[WITNESS_FILE] = witnesses[0]
    page = render(
        "feedback.html", **_WORDS, title=title, grade=grade, hints=hints, attachments=attachments
    )
    folder.write(f"{own}/feedback.txt", feedback.feedback_text(title, grade, hints=hints))
    folder.write(f"{own}/feedback.html", page)
    paths = {name: folder.write(f"{own}/{name}", text) for name, text in attachments.items()}
    return f"{own}/{paths[REPAIRED_FILE].name}" if REPAIRED_FILE in paths else None


def write_results(
    settings: AssignmentFile,
    graded: GradedClass,
    folder: OutputFolder,
    sheet: Upload | None,
    *,
    hints: bool,
) -> list[Path]:
    """Returns the files for the instructor."""
    title = settings.title
    repaired = {
        grade.student.key: _write_feedback(title, grade, folder, hints=hints)
        for grade in graded.grades
    }
    folder.remove_others("feedback")
    filled = []
    if sheet:
        filled.append(folder.write(sheet.file_name, sheet.filled(graded.sheet_rows)))
        graded.warnings[:0] = sheet.warnings
    for old in (folder.path / name for name in ("canvas.csv", "moodle.csv")):
        if old.exists() and not (sheet and sheet.file_name == old.name):
            folder.remove(old)
            fate = "is out of date" if old.exists() else "was out of date, and has been removed"
            graded.warnings.append(f"{old.name} {fate}. Give --sheet to fill in a new one.")
    return [
        folder.write("results.json", _results(title, graded, repaired).text()),
        folder.write("gradebook.csv", _gradebook(graded.grades)),
        *filled,
        folder.write("report.html", _report(settings, graded)),
    ]
