"""What runs inside Gradescope: one submission to `results/results.json`."""

import json
import os
import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime
from fractions import Fraction
from pathlib import Path
from typing import Any

from modgen.core.errors import CannotStartError
from modgen.core.files import write_atomically
from modgen.course.assignment import Assignment, read_assignment
from modgen.course.deadlines.calendar import Calendar
from modgen.course.homework import Homework, SetProblem, read_homework
from modgen.course.marks.decisions import StaffDecision
from modgen.course.marks.scoring import Grade, PartGrade, as_cell, as_number, score
from modgen.course.marks.versions import judge_on_best_version
from modgen.course.marks.wording import late_text
from modgen.course.people.students import Directory, Student
from modgen.course.platforms.carried import CARRIED_FILE, Carried
from modgen.course.rubric import headed
from modgen.course.self_check import checks_of_all
from modgen.course.settings import Terms
from modgen.grading.containment import assess
from modgen.grading.files.collection import Collection, collect
from modgen.grading.findings import Assessment, Status, Verdict, paragraphs
from modgen.grading.problem import Task
from modgen.grading.submission import Language
from modgen.languages import make_ready
from modgen.problems.setting.scenarios import Scenario

MANIFEST_FILE = "assignment.variants.json"
_SECONDS = 240  # of the processor; at half of one, still inside Gradescope's ten minutes
_NOT_FINAL = "NOT FINAL"


def folder_of(place: int) -> str:
    """Return the folder in the zip that holds one of a homework's problems."""
    return f"problems/{place + 1}/"


def _as_packed(assignment: Assignment) -> Assignment:
    """The game and the variants lie beside the file in the zip, and not where it says."""
    settings = assignment.settings
    if settings.variants_file:
        settings = settings.model_copy(update={"variants_file": MANIFEST_FILE})
    return replace(assignment, settings=settings, game_folder=assignment.path.parent / "game")


def _packed_homework(source: Path) -> Homework:
    homework = read_homework(
        source / "assignment.toml",
        lambda place, name: read_assignment(source / folder_of(place) / "assignment.toml"),
    )
    return replace(
        homework,
        problems={key: _as_packed(assignment) for key, assignment in homework.problems.items()},
    )


def _guard_for(root: Path, homework: Homework) -> Callable[[Task], Task]:
    """Gradescope's container may have no sandbox, but there root can keep its files to itself."""
    try:
        make_ready(homework.languages, print)
    except CannotStartError:
        if os.geteuid():
            raise
    else:
        return lambda task: task
    for path in root.iterdir():
        if path.name != "libraries":
            path.chmod(0o700)

    def as_nobody(languages: Iterable[Language]) -> tuple[Language, ...]:
        return tuple(
            replace(language, guard="nobody") if language.requirements else language
            for language in languages
        )

    make_ready(as_nobody(homework.languages), print)
    return lambda task: replace(task, languages=as_nobody(task.languages))


def _install(source: Path) -> None:
    """This runs as the image is built, on a machine that may differ from those that grade."""
    languages = _packed_homework(source).languages
    make_ready((replace(language, guard="none") for language in languages), print)


def _authors(problem: SetProblem, people: list[Student]) -> list[str]:
    """Return the keys under which these people were dealt their variants."""
    dealt = Directory(problem.manifest.students if problem.manifest else ())
    return [key for key in dealt.match(people) if key]


def _due_date(record: dict[str, Any]) -> datetime | None:
    written = (record.get("assignment") or {}).get("due_date")
    return datetime.fromisoformat(written) if written else None


def _own_deadline(settings: Terms, metadata: dict[str, Any]) -> datetime | None:
    """Gradescope's deadlines come first, as students see those."""
    deadlines = [due for due in map(_due_date, metadata.get("users", [])) if due]
    return max(deadlines) if deadlines else _due_date(metadata) or settings.due


def _days_late(settings: Terms, created: str | None, due: datetime | None) -> set[int]:
    """Return every count of days late that is possible."""
    if due is None:
        return {0}
    if not created:
        return set()
    return Calendar(settings).days_late(datetime.fromisoformat(created), due)


def _decisions(
    source: Path, people: list[Student], collection: Collection
) -> tuple[list[StaffDecision], str]:
    """Return the decisions that the zip carries for these files, or why some may yet apply."""
    path = source / CARRIED_FILE
    carried = Carried.model_validate_json(path.read_bytes()) if path.exists() else Carried()
    keys = Directory(carried.students).match(people)
    works = [carried.works[key] for key in keys if key]
    if not works:
        return [], ""
    if not all(work.is_about(collection) for work in works):
        return [], "The staff made a decision on other files, and have to look at these."
    if len(works) < len(people) or any(work.blocks != works[0].blocks for work in works):
        return [], "The staff's decisions differ between the members of this group."
    return works[0].decisions(), ""


def _status(status: Status) -> str:
    return "passed" if status == "pass" else "failed"


def _check_test(name: str, check: Verdict) -> dict[str, Any]:
    output = paragraphs(check.findings, hints=True)
    test = {"name": f"Check: {name}", "output": output, "visibility": "visible"}
    if check.status != "review":
        test["status"] = _status(check.status)
    return test


def _part_test(part: PartGrade) -> dict[str, Any]:
    """Gradescope has no attachments, so the files follow the feedback."""
    blocks = [paragraphs(part.findings, hints=False), part.credit]
    if part.decision:
        comment = part.decision.override.comment
        blocks.insert(0, f"Decided by the teaching staff. {comment}\nThe grader had found:")
    if (repair := part.verdict.repair) and repair.file:
        blocks.append(f"# {repair.file}\n{repair.text}")
    blocks += [finding.witness for finding in part.findings]
    test: dict[str, Any] = {
        "name": part.title,
        "output": "\n\n".join(filter(None, blocks)),
        "visibility": "after_published",
    }
    if part.points is None:
        test["name"] = f"{part.title}: NEEDS REVIEW, worth {as_number(part.possible)}"
        test["tags"] = ["review"]
    else:
        test["score"] = as_number(part.points)
        test["max_score"] = as_number(part.possible)
        test["status"] = _status(part.status)
    return test


def _checked(
    checks: dict[str, Task], graded: dict[str, Assessment], collection: Collection, seconds: float
) -> dict[str, Assessment]:
    """Return the assessments behind the checks that students see.

    Where the checker has tests of its own, those are run, since the grader's must stay hidden.
    """
    return {
        key: assess(task, collection, seconds) if task.definition else graded[key]
        for key, task in checks.items()
    }


def _tests(grade: Grade, checked: dict[str, Assessment]) -> list[dict[str, Any]]:
    """Before publication, students see only the checks that they can run themselves."""
    tests = [
        _check_test(headed(problem, name), check)
        for problem, checks in checks_of_all(checked).items()
        for name, check in checks.items()
    ]
    tests += map(_part_test, grade.parts.values())
    return [test | {"output_format": "text"} for test in tests]


def gradescope_user(user: dict[str, Any], prefix: str = "", fallback_key: str = "") -> Student:
    """Read one submitter. In an export, the name of each field has a colon for its prefix."""
    fields = {"id": f"{prefix}sid", "email": f"{prefix}email"}
    ids = {kind: str(user[field]) for kind, field in fields.items() if user.get(field)}
    return Student(
        next(iter(ids.values()), fallback_key), str(user.get(f"{prefix}name") or ""), ids
    )


def _open_parts_text(grade: Grade) -> str:
    if not grade.open_parts:
        return ""
    worth = sum(grade.parts[name].possible for name in grade.open_parts)
    return f"A person has to judge parts worth {as_cell(Fraction(worth))} points, not yet counted."


def run(root: Path) -> None:
    source, metadata_path = root / "source", root / "submission_metadata.json"
    homework = _packed_homework(source)
    settings, guarded = homework.terms, _guard_for(root, homework)
    problems = homework.to_grade()
    checks = dict(zip(problems, map(guarded, homework.checks().values()), strict=True))
    metadata = json.loads(metadata_path.read_bytes()) if metadata_path.exists() else {}
    people = [gradescope_user(user) for user in metadata.get("users", [])]
    collection = collect([(root / "submission").resolve()])
    seconds = _SECONDS / sum(2 if problem.first_version else 1 for problem in problems.values())

    def assess_on(version: SetProblem, scenario: Scenario) -> Assessment:
        return assess(guarded(version.task_on(scenario)), collection, seconds)

    assessments = {
        key: judge_on_best_version(problem, _authors(problem, people), assess_on).assessment
        for key, problem in problems.items()
    }
    due = _own_deadline(settings, metadata)
    days = _days_late(settings, metadata.get("created_at"), due)
    decisions, doubt = _decisions(source, people, collection)
    late = min(days, default=0)
    grade = score(Student(""), assessments, homework.rubric, "", late=late, decisions=decisions)

    doubts = [_open_parts_text(grade), doubt]
    is_decided = any(decision.override.days is not None for decision in decisions)
    if len(days) != 1 and settings.late.per_day and not is_decided:
        doubts.append("A person has to work out how late this is.")
    tests = _tests(grade, _checked(checks, assessments, collection, seconds))
    warning = " ".join(filter(None, doubts))
    if warning:
        warning = f"This score is {_NOT_FINAL}. {warning}"
        notice = {"name": f"{_NOT_FINAL}: waiting for the teaching staff", "output": warning}
        tests.insert(0, notice | {"visibility": "visible", "output_format": "text"})
    dates = {"due": due, "class_due": _due_date(metadata)}
    extra_data = {
        "under_review": grade.open_parts,
        "is_final": not warning,
        "days_late": late if len(days) == 1 else None,
        **{name: date.isoformat() for name, date in dates.items() if date and date.tzinfo},
    }
    results = {
        "score": as_number(grade.points_so_far),
        "output": f"{warning} {late_text(grade)}".strip(),
        "output_format": "text",
        "stdout_visibility": "hidden",
        "extra_data": extra_data,
        "tests": tests,
    }
    write_atomically(root / "results" / "results.json", json.dumps(results, indent=1))


if __name__ == "__main__":
    (_install if "--install" in sys.argv else run)(Path(sys.argv[-1]))
