"""The course's days and deadlines, in every time zone that the assignment leaves possible."""

import math
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache, cached_property
from zoneinfo import ZoneInfo, available_timezones

from modgen.course.settings import Terms

NO_TIME = timedelta(0)
_DAY = timedelta(days=1)


def now() -> datetime:
    return datetime.now(UTC)


@cache
def _every_zone() -> tuple[tzinfo, ...]:
    return tuple(ZoneInfo(name) for name in sorted(available_timezones()))


def _on_the_wall(moment: datetime, zone: tzinfo) -> datetime:
    """A time that was typed without an offset is the course's own."""
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


class Calendar:
    """A day runs from a time on the clock to the same time on the next, so it may have 25 hours.

    Where the zone is not known, a count of days is the set of all that it could be.
    """

    def __init__(self, settings: Terms) -> None:
        self._due, self._zone = settings.due, settings.zone
        self._grace = timedelta(minutes=float(settings.late.grace_minutes))

    @cached_property
    def _zones(self) -> list[tzinfo]:
        if self._zone:
            return [ZoneInfo(self._zone)]
        due, every = self._due, list(_every_zone())
        if due is None or due.tzinfo is None:
            return every
        fitting = [zone for zone in every if due.astimezone(zone).utcoffset() == due.utcoffset()]
        return [due.tzinfo, *fitting]

    def days_of(self, delay: timedelta) -> int:
        """Count the days late for a delay whose start is not known."""
        return 0 if delay <= self._grace else math.ceil(delay / _DAY)

    def _days_between(self, deadline: datetime, handed_in: datetime) -> int:
        # Python subtracts two times of one zone by their clocks, and two in UTC by real time.
        if handed_in.astimezone(UTC) - deadline.astimezone(UTC) <= self._grace:
            return 0
        return max(1, math.ceil((handed_in - deadline) / _DAY))

    def days_late(
        self, handed_in: datetime, due: datetime, extension: timedelta = NO_TIME
    ) -> set[int]:
        if handed_in.tzinfo and due.tzinfo and handed_in <= due:
            return {0}
        return {
            self._days_between(_on_the_wall(due, zone) + extension, _on_the_wall(handed_in, zone))
            for zone in self._zones
        }

    def days_after(
        self, delays: Iterable[timedelta], due: datetime, extension: timedelta
    ) -> set[int]:
        """Count the days after a student's own `due`, from delays after the class's deadline."""
        assert self._due
        found = set()
        for delay in delays:
            for zone in self._zones:
                handed_in = (_on_the_wall(self._due, zone).astimezone(UTC) + delay).astimezone(zone)
                found.add(self._days_between(_on_the_wall(due, zone) + extension, handed_in))
        return found

    def has_passed(self, due: datetime, extension: timedelta, moment: datetime) -> bool:
        """Tell whether work that came at that moment would surely have been late."""
        if due.tzinfo and not extension:
            return moment > due + self._grace
        return 0 not in self.days_late(moment, due, extension)
