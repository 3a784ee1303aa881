"""What the last run knew of a student, and the questions that today's differences raise."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from modgen.course.marks.cases import Case
from modgen.course.people.students import Student
from modgen.course.questions import HOW_LATE, NO_WORK, WHICH_WORK, Question
from modgen.formats.text import plural

_GONE = "An earlier run graded work of theirs, which is now in none of the sources."
_WENT_BACK = "An earlier run graded other work of theirs, which is now in none of the sources."
_OVERTAKEN = "Newer work of theirs has appeared in a source that comes before the one that counts."


@dataclass(frozen=True)
class EarlierCase:
    student: Student
    fingerprint: str
    superseded: tuple[str, ...] = ()
    in_hand_at: datetime | None = None
    questions: tuple[Question, ...] = ()
    is_dropped: bool = False
    """Whether the instructor has now dropped the source of that work."""
    # These are set only for a run that did not record its inputs, so that one may be missing now.
    had_several_sources: bool = False
    days_late: int | None = None
    score: str = ""


def _about_files(earlier: EarlierCase, case: Case) -> Iterator[Question]:
    was_replaced = earlier.had_several_sources or case.fingerprint in earlier.superseded
    if earlier.fingerprint == case.fingerprint:
        if set(case.superseded) - set(earlier.superseded) and not earlier.had_several_sources:
            yield Question(WHICH_WORK, _OVERTAKEN, is_from_earlier_run=True)
    elif earlier.fingerprint and not earlier.is_dropped:
        if not case.fingerprint:
            yield Question(NO_WORK, _GONE, is_from_earlier_run=True)
        elif was_replaced and earlier.fingerprint not in case.superseded:
            yield Question(WHICH_WORK, _WENT_BACK, is_from_earlier_run=True)


def questions_since(earlier: EarlierCase, case: Case, *, lacks_times: bool) -> list[Question]:
    """`lacks_times` says that lateness costs points, and that no list of late work is given."""
    found = list(_about_files(earlier, case))
    if earlier.fingerprint != case.fingerprint:
        return found
    if case.is_lateness_known and (earlier.days_late or 0) > case.days_late:
        facts = f"An earlier run counted {plural(earlier.days_late or 0, 'day')} late."
        found.append(Question(HOW_LATE, facts, is_from_earlier_run=True))
    found += [one for one in earlier.questions if one.is_from_earlier_run and one not in found]
    return [one for one in found if lacks_times or one.kind != HOW_LATE]
