"""The scores that a run has moved, and why."""

from collections.abc import Iterator

from modgen.course.reports.results import Results
from modgen.course.reports.results_file import MovedScore, StudentResult, student_result
from modgen.course.term.last_run import LastRun
from modgen.formats.text import plural


def _about_parts(before: StudentResult, after: StudentResult, is_corrected: bool) -> Iterator[str]:
    for name, part in after.parts.items():
        earlier = before.parts.get(name)
        if earlier is None or earlier.points == part.points:
            continue
        if part.override and not part.override.stale:
            yield f"{name} was decided by the staff"
        elif earlier.override and not earlier.override.stale:
            yield f"the decision on {name} no longer applies"
        elif before.submission != after.submission:
            continue
        elif is_corrected:
            yield "the assignment changed"
        else:
            yield f"the grader's verdict on {name} changed"


def _reasons(before: StudentResult, after: StudentResult, is_corrected: bool) -> Iterator[str]:
    if after.submission and not before.submission:
        yield "work of theirs was found"
    elif before.submission != after.submission:
        yield "their files changed" if after.submission else "their work is in no source now"
    yield from _about_parts(before, after, is_corrected)
    if before.days_late != after.days_late and not (before.questions or after.questions):
        yield f"it is {plural(after.days_late, 'day')} late, and was {before.days_late}"
    yield from (f"{kind} is asked" for kind in after.questions if kind not in before.questions)
    yield from (f"{kind} is settled" for kind in before.questions if kind not in after.questions)
    if before.left_out != after.left_out:
        yield "they are left out" if after.left_out else "they are no longer left out"


def moved_scores(last: LastRun, results: Results) -> list[MovedScore]:
    if last.results is None:
        return []
    graded, earlier = results.graded, last.results.submissions
    is_corrected = bool(last.record and last.record.rubric() != results.course.rubric)
    students = [last.student(key, result) for key, result in earlier.items()]
    keys = results.course.everyone.find_again(students)
    before_by_key, moved = dict(zip(keys, earlier.values(), strict=True)), []
    for key, marked in graded.marked.items():
        before, after = before_by_key.get(key), student_result(marked, {})
        old_score = before.score if before else None
        if old_score != after.score:
            reasons = _reasons(before, after, is_corrected) if before else ["they are new here"]
            why = list(dict.fromkeys(reasons)) or ["the assignment changed"]
            moved.append(MovedScore(key, after.name, old_score, after.score, why))
    for new_key, (old_key, before) in zip(keys, earlier.items(), strict=True):
        if new_key is None and before.score is not None:
            why = ["they are in no source and on no list now"]
            moved.append(MovedScore(old_key, before.name, before.score, None, why))
    return moved
