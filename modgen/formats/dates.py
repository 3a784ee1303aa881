"""Dates and times as people and platforms write them."""

import re
from datetime import datetime, time, timedelta, timezone

from dateutil import parser

_YEAR_FIRST = re.compile(r"\d{4}\D")
_YEAR = re.compile(r"(?<![\d:+])(19|2\d)\d\d(?!\d)")
_ZONE_WITH_SIGN = re.compile(r"(UTC|GMT) ?(?=[+-]\d)")
"""dateutil reads the sign in GMT-5 the other way round, so the name is taken off."""
_FILLERS = (datetime(2000, 1, 1, 0), datetime(2004, 3, 2, 1))
"""A field that the text leaves out is taken from these, which differ in every such field."""


def _zone(name: str | None, offset: int | None) -> timezone | None:
    """Take only an offset from UTC, since an abbreviation such as CST names several zones."""
    if offset is not None:
        return timezone(timedelta(seconds=offset))
    if name:
        raise ValueError(f"{name} is no offset from UTC")
    return None


def parse_moment(text: str, default: time | None) -> datetime | None:
    """Return None unless the text has one reading. A date alone gets the `default` time."""
    if not _YEAR.search(text):
        return None
    text = _ZONE_WITH_SIGN.sub("", text.strip())
    orders = (False,) if _YEAR_FIRST.match(text) else (False, True)
    try:
        readings = {
            parser.parse(text, default=filler, dayfirst=is_day_first, tzinfos=_zone)
            for filler in _FILLERS
            for is_day_first in orders
        }
    except (ValueError, OverflowError):
        return None
    if len(readings) == 1:
        return readings.pop()
    days = {reading.date() for reading in readings}
    return datetime.combine(days.pop(), default) if len(days) == 1 and default else None
