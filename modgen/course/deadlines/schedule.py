"""A class's deadlines: who was late, whose time is up, and who can still hand in."""

import math
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from typing import TypeVar

from modgen.core.numbers import percent
from modgen.course.deadlines.calendar import NO_TIME, Calendar
from modgen.course.deadlines.lateness import NO_STATUS, ON_TIME, Evidence, Lateness, lateness
from modgen.course.deadlines.timings import SheetStatus, Timing
from modgen.course.people.seating import Seat
from modgen.course.questions import NO_WORK, NOT_YET_DUE, WHICH_WORK, Question
from modgen.course.settings import Terms
from modgen.formats.text import shorten

LISTED = "listed"
Row = TypeVar("Row", Timing, SheetStatus)


def _shared(rows: Mapping[str, Row], seats: Sequence[Seat]) -> dict[str, Row]:
    """Give each partner without a row the row of a partner who has one."""
    works = {seat.student.key: seat.submission.work for seat in seats if seat.submission}
    by_work = {works[key]: row for key, row in rows.items() if key in works}
    return {key: by_work[work] for key, work in works.items() if work in by_work} | dict(rows)


def _written(due: datetime, extension: timedelta = NO_TIME) -> str:
    return f"{due + extension:%Y-%m-%d %H:%M}"


class Schedule:
    """`listed` is the instructor's list of late work, and None if there is no such list.

    Unless `lists_the_late`, it has only extensions.
    """

    def __init__(
        self,
        settings: Terms,
        now: datetime,
        seats: Sequence[Seat] = (),
        listed: Mapping[str, Timing] | None = None,
        in_sheet: Mapping[str, SheetStatus] | None = None,
        sheet_saved: datetime | None = None,
        *,
        lists_the_late: bool = False,
    ) -> None:
        self._settings, self._calendar, self._now = settings, Calendar(settings), now
        self._has_list, self._listed = listed is not None, _shared(listed or {}, seats)
        self._in_sheet, self._sheet_saved = in_sheet or {}, sheet_saved
        handed_in = {seat.student.key: seat.submission for seat in seats if seat.submission}
        on_platform = {key: sent for key, sent in handed_in.items() if sent.platform}
        timed = {key: row for key, row in self._in_sheet.items() if row.delays}
        self._timed = _shared(timed, seats)
        self._has_download, self._lists_the_late = bool(on_platform), lists_the_late
        self._on_gradescope = {key: sent.due for key, sent in on_platform.items() if sent.due}
        class_dates = (sent.class_due for sent in on_platform.values() if sent.class_due)
        self._class_due = max(class_dates, default=None)
        moments = (sent.downloaded or now for sent in on_platform.values())
        self._downloaded = min(now, max(moments, default=now))
        # In a language that modgen does not read, this is how the sheet says "submitted".
        statuses = (status for status in map(self._status, on_platform) if not status.says_absent)
        self._words_of_senders = {status.words for status in statuses if status.words}
        self._absent = {seat.student.key for seat in seats if not seat.submission}

    def _status(self, key: str) -> SheetStatus:
        return self._in_sheet.get(key, SheetStatus())

    def is_listed(self, key: str) -> bool:
        return key in self._listed

    def time_stated(self, seat: Seat) -> str:
        listed = self._listed.get(seat.student.key, Timing())
        if listed.handed_in or listed.days_late is not None:
            return f"{LISTED} {listed.handed_in} {listed.days_late}"
        is_from_moodle = seat.submission and seat.submission.platform == "Moodle"
        return self._status(seat.student.key).modified if is_from_moodle else ""

    def _is_in_time_on_moodle(self, key: str) -> bool:
        """Moodle calls a student overdue as soon as its own deadline for them has passed."""
        status = self._status(key)
        return status.says_absent and not (status.is_overdue or status.has_own_deadline)

    def _is_not_overdue(self, key: str) -> bool:
        """Tell whether Moodle held no deadline against a student after the class's had passed."""
        due, saved = self._settings.due, self._sheet_saved
        if due is None or saved is None:
            return False
        return self._is_in_time_on_moodle(key) and self._calendar.has_passed(due, NO_TIME, saved)

    def lateness(self, seat: Seat, in_hand_at: datetime) -> Lateness:
        submission, key = seat.submission, seat.student.key
        if not submission:
            return ON_TIME
        stated = self._timed.get(key) or self._status(key)
        if not submission.platform and (self._has_download or stated.says_absent):
            stated = SheetStatus()
        is_cleared = self._lists_the_late or (not submission.platform and self._is_not_overdue(key))
        listed = self._listed.get(key, Timing())
        evidence = Evidence(submission, listed, stated, in_hand_at, is_cleared, self._has_list)
        return lateness(self._calendar, self._settings, evidence)

    def questions(self, seat: Seat) -> Iterator[Question]:
        """Yield the questions that the times and statuses raise, apart from how late work is."""
        key = seat.student.key
        status, listed = self._status(key), self._listed.get(key, Timing())
        if seat.submission:
            if status.is_draft and seat.submission.platform:
                yield Question(WHICH_WORK, "Moodle has it as a draft, which was never submitted.")
            return
        if status.says_submitted or status.is_draft or status.words in self._words_of_senders:
            yield Question(
                NO_WORK,
                f"Moodle's status is {shorten(status.words)!r}, but the download has no work of "
                "theirs. Download the submissions again.",
            )
        if status.is_missing:
            yield Question(NO_WORK, f"They may have submitted. {NO_STATUS}")
        if listed.handed_in or listed.days_late:
            yield Question(NO_WORK, "The list of late work says that they handed in.")
        if reason := self.time_left(key):
            yield Question(NOT_YET_DUE, reason)

    def time_left(self, key: str) -> str:
        """Say why a student's deadline may not have passed when the work was collected."""
        status, listed = self._status(key), self._listed.get(key, Timing())
        due = listed.due or self._settings.due
        if listed.extension and not due:
            return "They have an extension, and the assignment has no `due` to count it from."
        if status.unread_deadline and not status.is_overdue:
            return f"Moodle's worksheet has {shorten(status.unread_deadline)!r}."
        moodle_deadline = None if status.is_overdue else status.deadline
        deadlines = (
            (due, listed.extension),
            (moodle_deadline, NO_TIME),
            (self._class_due, NO_TIME),
        )
        for deadline, extension in deadlines:
            if deadline and not self._calendar.has_passed(deadline, extension, self._downloaded):
                written = _written(deadline, extension)
                if self._calendar.has_passed(deadline, extension, self._now):
                    return f"The download is older than their deadline, {written}."
                return f"Their deadline is {written}."
        return "Moodle does not call them overdue." if self._is_in_time_on_moodle(key) else ""

    def _is_open(self, due: datetime | None, extension: timedelta = NO_TIME) -> bool:
        """Tell whether work that came now would be on time, or late but still worth something."""
        if due is None:
            return False
        per_day = self._settings.late.per_day
        days_of_worth = math.ceil(1 / per_day) - 1 if per_day else 0
        return min(self._calendar.days_late(self._now, due, extension)) <= days_of_worth

    def _has_time(self, key: str) -> bool:
        status, listed = self._status(key), self._listed.get(key, Timing())
        due = listed.due or self._settings.due
        if listed.has_extension and self._is_open(due, listed.extension):
            return True
        if listed.extension and not due and key in self._absent:
            return True
        if self._is_open(self._on_gradescope.get(key)):
            return True
        if key in self._absent and self._is_in_time_on_moodle(key):
            return True
        if status.cut_off:
            return not self._calendar.has_passed(status.cut_off, NO_TIME, self._now)
        return self._is_open(status.deadline) or bool(status.unread_deadline)

    def still_open(self) -> Iterator[str]:
        """Yield each reason why someone can still hand in, as a clause."""
        due, late = self._settings.due, self._settings.late
        if due and not self._calendar.has_passed(due, NO_TIME, self._now):
            yield f"the deadline is {_written(due)}"
        if due and late.per_day and late.at_most < 1:
            yield f"work can come at any time and lose no more than {percent(late.at_most)}"
        elif late.per_day and self._is_open(due):
            yield "late work still earns points"
        students = {*self._listed, *self._in_sheet, *self._on_gradescope}
        for key in sorted(filter(self._has_time, students)):
            yield f"{key} may still have time to hand in"
