"""What the last run knew of a student, and the questions that today's differences raise."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from modgen.course.deadlines.schedule import LISTED
from modgen.course.marks.cases import Case
from modgen.course.people.students import Student
from modgen.course.questions import HOW_LATE, NO_WORK, WHICH_WORK, Question
from modgen.formats.text import plural

_GONE = "An earlier run graded work of theirs, which is now in none of the sources."
_WENT_BACK = "An earlier run graded other work of theirs, which is now in none of the sources."
_OVERTAKEN = "Newer work of theirs has appeared in a source that comes before the one that counts."
_OLD_TIME = "Their files have changed, but their row in the late list or the worksheet has not."
_OLD_FILES = "Moodle has a newer submission of theirs than the download has. Download it again."


@dataclass(frozen=True)
class EarlierCase:
    student: Student
    fingerprint: str
    superseded: tuple[str, ...] = ()
    in_hand_at: datetime | None = None
    questions: tuple[Question, ...] = ()
    cell: tuple[str, str] = ("", "")
    time_stated: str = ""
    downloaded: datetime | None = None
    is_dropped: bool = False
    """This is true if the instructor has now dropped the source of that work."""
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


def _about_times(earlier: EarlierCase, case: Case) -> Iterator[Question]:
    """A time and the files that it describes change together, or one of them is out of date."""
    if not (earlier.time_stated and case.time_stated and earlier.fingerprint and case.fingerprint):
        return
    had = {question.facts for question in earlier.questions}
    has_new_files = earlier.fingerprint != case.fingerprint
    are_files_ahead = _OLD_TIME in had or (has_new_files and _OLD_FILES not in had)
    if earlier.time_stated == case.time_stated and are_files_ahead:
        yield Question(HOW_LATE, _OLD_TIME)
    are_moodles = not (
        earlier.time_stated.startswith(LISTED) or case.time_stated.startswith(LISTED)
    )
    if has_new_files or earlier.downloaded != case.downloaded or not are_moodles:
        return
    if _OLD_FILES in had or (earlier.time_stated != case.time_stated and _OLD_TIME not in had):
        yield Question(WHICH_WORK, _OLD_FILES)


def _about_a_lost_list(earlier: EarlierCase, case: Case) -> Iterator[Question]:
    if case.is_lateness_known and (earlier.days_late or 0) > case.days_late:
        facts = f"An earlier run counted {plural(earlier.days_late or 0, 'day')} late."
        yield Question(HOW_LATE, facts, is_from_earlier_run=True)


def questions_since(earlier: EarlierCase, case: Case, *, has_late_list: bool) -> list[Question]:
    lasting = list(_about_files(earlier, case))
    if earlier.fingerprint == case.fingerprint:
        lasting += _about_a_lost_list(earlier, case)
        lasting += [question for question in earlier.questions if question.is_from_earlier_run]
    if has_late_list:
        lasting = [question for question in lasting if question.kind != HOW_LATE]
    return [*dict.fromkeys(lasting), *_about_times(earlier, case)]
