"""How late one submission is: known, or a question."""

import math
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

from modgen.course.deadlines.calendar import Calendar
from modgen.course.deadlines.timings import SheetStatus, Timing
from modgen.course.people.submissions import Arrival
from modgen.course.questions import CANVAS_SAYS_LATE, HOW_LATE, LATE_ON_CANVAS, Question
from modgen.course.settings import Terms
from modgen.formats.text import plural, shorten

_NEEDS_ZONE = 'It depends on the time zone. Name yours in the assignment: zone = "America/Chicago".'
NO_STATUS = "modgen finds no status in the worksheet. Download it with Moodle set to English."


class Lateness(NamedTuple):
    days: int
    """If there is a question, this is the least number of days that is possible."""
    question: Question | None = None


ON_TIME = Lateness(0)


def _unknown(facts: str, least: int = 0) -> Lateness:
    return Lateness(least, Question(HOW_LATE, facts))


def _one_of(days: Collection[int], reason: str = _NEEDS_ZONE) -> Lateness:
    """Return the one count of days, or a question. `reason` says why there are several."""
    if len(days) == 1:
        return Lateness(min(days))
    return _unknown(
        f"It is from {min(days)} to {plural(max(days), 'day')} late. {reason}", min(days)
    )


class Evidence(NamedTuple):
    """The evidence is all that is known of when one student handed in."""

    submission: Arrival
    listed: Timing
    stated: SheetStatus
    """The platform's sheet says this of the work. It knows nothing of work that came by email."""
    in_hand_at: datetime
    """The instructor is known to have had these files since this moment."""
    is_cleared: bool
    """Work is cleared if someone who would know of any lateness has stated none."""
    has_late_list: bool


def _by_the_clock(
    calendar: Calendar, evidence: Evidence, handed_in: datetime, due: datetime
) -> Lateness:
    listed = evidence.listed
    found = _one_of(calendar.days_late(handed_in, due, listed.extension))
    if found.days and not (found.question or evidence.has_late_list):
        return _unknown(
            f"It is {plural(found.days, 'day')} late unless they had an extension, which "
            "Gradescope's export does not show.",
            found.days,
        )
    return found


def _by_the_sheet(calendar: Calendar, settings: Terms, evidence: Evidence) -> Lateness:
    listed, stated = evidence.listed, evidence.stated
    status = f"Moodle's status is {shorten(stated.words)!r}."
    if not any(stated.delays):
        return ON_TIME
    if stated.has_own_deadline and listed.has_extension:
        return _unknown(f"{status} Both Moodle and the list of late work give them a deadline.")
    if stated.has_own_deadline:
        days = set(map(calendar.days_of, stated.delays))
    elif settings.due:
        days = calendar.days_after(stated.delays, listed.due or settings.due, listed.extension)
    elif listed.due:
        return _unknown(f"{status} The assignment has no `due` to compare their own with.")
    else:
        days = {calendar.days_of(delay - listed.extension) for delay in stated.delays}
    return _one_of(days, status)


def _marked_late(settings: Terms, listed: Timing, is_early: bool) -> Lateness:
    if listed.has_extension and is_early:
        return ON_TIME
    least = 0 if listed.has_extension or settings.late.grace_minutes else 1
    return Lateness(least, Question(LATE_ON_CANVAS, CANVAS_SAYS_LATE))


def lateness(calendar: Calendar, settings: Terms, evidence: Evidence) -> Lateness:
    submission, listed, stated = evidence.submission, evidence.listed, evidence.stated
    due, handed_in = listed.due or settings.due, listed.handed_in or submission.handed_in

    # 1. Someone has counted the days, or has given the time.
    if listed.days_late is not None:
        return Lateness(max(0, math.ceil(listed.days_late - listed.extension / timedelta(days=1))))
    if submission.days_late is not None and listed == Timing():
        return Lateness(submission.days_late)
    if handed_in and due:
        return _by_the_clock(calendar, evidence, handed_in, due)
    if handed_in:
        return _unknown("The assignment has no `due` to compare the time of the work with.")
    if stated.delays:
        return _by_the_sheet(calendar, settings, evidence)

    # 2. There is no time, but the platform may have marked it, or it was in hand before it was due.
    is_early = any(
        deadline and calendar.days_late(evidence.in_hand_at, deadline, listed.extension) == {0}
        for deadline in (due, settings.due)
    )
    if submission.platform == "Canvas":
        return _marked_late(settings, listed, is_early) if submission.marked_late else ON_TIME
    if is_early:
        return ON_TIME
    if stated.words:
        return _unknown(f"Moodle's status, {shorten(stated.words)!r}, does not say how late.")
    if evidence.is_cleared:
        return ON_TIME
    if stated.is_missing:
        return _unknown(NO_STATUS)
    if submission.platform == "Moodle":
        return _unknown("Moodle's download has no times. Its worksheet has: give it as --sheet.")
    return _unknown("Nothing says when it was handed in.") if due else ON_TIME
