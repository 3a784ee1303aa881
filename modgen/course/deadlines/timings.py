"""What the instructor's list and the platform's sheet say about one student's times."""

from dataclasses import dataclass
from datetime import datetime, timedelta


@dataclass(frozen=True)
class Timing:
    """A row of the instructor's list."""

    handed_in: datetime | None = None
    due: datetime | None = None
    extension: timedelta = timedelta(0)
    days_late: int | None = None

    @property
    def has_extension(self) -> bool:
        return bool(self.due or self.extension)


@dataclass(frozen=True)
class SheetStatus:
    """A row of the platform's sheet. Only Moodle's says any of this."""

    words: str = ""
    """The status as it stands in the sheet."""
    is_missing: bool = False
    """Whether Moodle's worksheet has no column that modgen knows for the status."""
    says_submitted: bool = False
    says_absent: bool = False
    is_draft: bool = False
    modified: str = ""
    """When the submission was last changed, in the sheet's words."""
    is_overdue: bool = False
    delays: tuple[timedelta, ...] = ()
    """The least and the most by which the work was late, as the sheet rounds; none if unknown."""
    has_own_deadline: bool = False
    """If so, the delays are counted from that."""
    deadline: datetime | None = None
    unread_deadline: str = ""
    """Words that may give them a deadline which is still to come."""
    cut_off: datetime | None = None
    """Until when the platform takes their work."""
