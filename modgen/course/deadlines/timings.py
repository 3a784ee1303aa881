"""What the instructor's list and the platform's sheet say about one student's times."""

from dataclasses import dataclass
from datetime import datetime, timedelta


@dataclass(frozen=True)
class Timing:
    """A timing is one row of the instructor's list of late work."""

    handed_in: datetime | None = None
    due: datetime | None = None
    extension: timedelta = timedelta(0)
    days_late: int | None = None

    @property
    def has_extension(self) -> bool:
        return bool(self.due or self.extension)


@dataclass(frozen=True)
class SheetStatus:
    """A status is what a row of the platform's sheet says. Only Moodle's says any of this."""

    words: str = ""
    """These are the words of the status, as they stand in the sheet."""
    is_missing: bool = False
    """The status is missing if Moodle's worksheet has no column for it that modgen knows."""
    says_submitted: bool = False
    says_absent: bool = False
    is_draft: bool = False
    modified: str = ""
    """This says when the submission was last changed, in the sheet's words."""
    is_overdue: bool = False
    delays: tuple[timedelta, ...] = ()
    """The sheet rounds, so these are the least and the greatest delay, if it gives one."""
    has_own_deadline: bool = False
    """If the student has a deadline of their own, the delays are counted from it."""
    deadline: datetime | None = None
    unread_deadline: str = ""
    """These words could not be read, and may give a deadline which is still to come."""
    cut_off: datetime | None = None
    """The platform takes the student's work until this moment."""
