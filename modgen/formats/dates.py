"""Dates and times as people and platforms write them."""

import re
from datetime import date, datetime, time

_YEAR_FIRST = re.compile(r"\d{4}\D")
_YEAR = re.compile(r"(?<![\d:+])(19|2\d)\d\d(?!\d)")
_ZONE_WITH_SIGN = re.compile(r"(UTC|GMT) ?(?=[+-]\d)")
"""dateutil reads the sign in GMT-5 the other way round, so the name is taken off."""
_FILLERS = (datetime(2000, 1, 1, 0), datetime(2004, 3, 2, 1))
"""A field that the text leaves out is taken from these, which differ in every such field."""


def _in_any_spelling(text: str, default: time | None) -> datetime | None:
    from dateutil import parser

    if not _YEAR.search(text):
        return None
    text = _ZONE_WITH_SIGN.sub("", text)
    orders = (False,) if _YEAR_FIRST.match(text) else (False, True)
    readings = {
        parser.parse(text, default=filler, dayfirst=is_day_first, tzinfos=_only_offsets)
        for filler in _FILLERS
        for is_day_first in orders
    }
    if len(readings) == 1:
        return readings.pop()
    days = {reading.date() for reading in readings}
    return datetime.combine(days.pop(), default) if len(days) == 1 and default else None


def _only_offsets(name: str | None, offset: int | None) -> int | None:
    """An abbreviation such as CST or IST names several zones."""
    if name and offset is None:
        raise ValueError(f"{name} is no offset from UTC")
    return offset


def parse_moment(text: str, default: time | None) -> datetime | None:
    """None unless there is just one reading, as for `2/3/2027`. A date alone needs a `default`."""
    text = text.strip()
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return datetime.combine(date.fromisoformat(text), default) if default else None
        if re.fullmatch(r"\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-][\d:]+)?", text):
            return datetime.fromisoformat(text)
        return _in_any_spelling(text, default)
    except (ValueError, OverflowError):
        return None
