"""What `modgen grade` prints: the class, what waits for a person, what moved, and the uploads."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from modgen.cli import console
from modgen.course.marks.marker import GradedClass
from modgen.course.questions import KINDS
from modgen.course.reports.results import Results
from modgen.course.reports.results_file import MovedScore
from modgen.course.term.run import FinishedRun
from modgen.formats.text import plural, some
from modgen.grading.findings import Status

_MOST_MOVES, _MOST_FACTS = 20, 3


def _print_class(results: Results, platform: str) -> None:
    grades, assessed = results.graded.grades, results.course.record.assessed
    handed_in, count = sum(bool(grade.fingerprint) for grade in grades), assessed.submissions
    by_whom = f" by {handed_in:,} students" if handed_in != count else ""
    console.say(
        f"Graded {plural(count, 'submission')}{by_whom} from {platform} "
        f"({assessed.assessed:,} new or changed).\n"
    )
    counts = {
        part.title: Counter(grade.parts[name].status for grade in grades)
        for name, part in grades[0].parts.items()
    }
    statuses: tuple[Status, ...] = ("pass", "fail", "missing", "review")
    console.table(
        ["Part", *statuses],
        ([title, *(str(tally[s]) for s in statuses)] for title, tally in counts.items()),
    )
    console.say(f"Parts under review: {sum(len(grade.open_parts) for grade in grades):,}.")
    for words, count in {
        "Students with no submission": len(grades) - handed_in,
        "Late submissions": sum(bool(grade.days_late) for grade in grades),
        "Signs of shared work, for you to judge": len(results.graded.resemblances),
    }.items():
        if count:
            console.say(f"{words}: {count:,}.")


def _print_moves(moved: Sequence[MovedScore]) -> None:
    console.say(f"\nScores that moved: {len(moved):,}." if moved else "No score moved.")
    for move in moved[:_MOST_MOVES]:
        console.say(f"  {move.called}: {move.text}")
    if len(moved) > _MOST_MOVES:
        console.say(f"  The other {len(moved) - _MOST_MOVES:,} are in the report.")


def _print_questions(graded: GradedClass) -> None:
    for kind, asked in graded.questions.items():
        console.say(f"\nQuestion {kind}, about {plural(len(asked), 'student')}. {KINDS[kind].asks}")
        by_facts: dict[str, list[str]] = {}
        for key, question in asked.items():
            by_facts.setdefault(question.facts, []).append(graded.grade(key).student.called)
        for facts, students in list(by_facts.items())[:_MOST_FACTS]:
            console.say(f"  {some(students)}: {facts}")
        if len(by_facts) > _MOST_FACTS:
            console.say("  The others are in the report.")
        answers = f"Answer {KINDS[kind].choices}. " if KINDS[kind].answers else ""
        console.say(f"  {answers}{KINDS[kind].remedy}".rstrip())


def _print_uploads(results: Results) -> None:
    graded, record = results.graded, results.course.record
    if sheet := results.filled_sheet:
        console.say(f"{sheet.file_name} has {plural(sheet.new_rows, 'row')} with something new.")
    for delivery in results.planned:
        reach = f"{len(delivery.sent):,} of {plural(len(graded.grades), 'student')}"
        console.say(f"Feedback through {delivery.title} reaches {reach}.")
        for reason, keys in delivery.reasons.items():
            console.say(f"  Not {some([graded.grade(k).student.called for k in keys])}. {reason}.")
    if record.still_open:
        console.say(
            f"The feedback has hints and no fixes, since {record.still_open}. Once you accept no "
            "more work, grade again with --fixes."
        )


def print_summary(finished: FinishedRun, output: Path) -> None:
    results = finished.written.results
    _print_class(results, finished.platform)
    if finished.is_rerun:
        _print_moves(results.course.record.moved)
    _print_questions(results.graded)
    if results.waiting:
        console.say(
            f"\nOpen, and in no upload: {plural(len(results.waiting), 'score')}. Settle that in "
            f"{output / 'overrides.toml'}, or with: modgen review {output}"
        )
    console.say()
    for path in (*finished.written.files, output / "feedback"):
        console.say(f"Wrote {path}")
    _print_uploads(results)
