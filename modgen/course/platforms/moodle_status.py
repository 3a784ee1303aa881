"""What a row of Moodle's worksheet says of the work and its deadline."""

import re
from datetime import datetime, timedelta

from modgen.course.deadlines import calendar
from modgen.course.deadlines.timings import SheetStatus
from modgen.course.people.students import plain_words
from modgen.course.settings import END_OF_DAY
from modgen.formats.dates import parse_moment

# These are matched against words without case or accents: English, German, French and Spanish.
_DRAFT = re.compile(r"draft|entwurf|brouillon|borrador")
_SUBMITTED = re.compile(r"submitted|zur bewertung abgegeben|remis pour|enviado para")
_NOT_SUBMITTED = re.compile(r"no submission|keine abgabe|pas de travail|aucun|sin entrega")
_OVERDUE = re.compile(r"overdue|uberfallig|devoir est en retard|retrasad|vencid")
_EXTENSION = re.compile(r"extension|verlanger|prolongation|prorroga|ampliacion")
_YEAR = re.compile(r"(?<!\d)2\d{3}(?!\d)")
_UNITS = {
    "years?|jahre?|ans?|annees?|anos?": timedelta(days=365),
    "days?|tage?|jours?|dias?": timedelta(days=1),
    "hours?|stunden?|heures?|horas?": timedelta(hours=1),
    "mins?|minuten?|minutes?|minutos?": timedelta(minutes=1),
    "secs?|sekunden?|seconde?s?|segundos?|s": timedelta(seconds=1),
}
_DURATION = rf"(?:\d{{1,4}} (?:{'|'.join(_UNITS)}) )+"
_LATE = re.compile(
    rf"({_DURATION})(?:late|zu spat|verspatet|en retard|tarde|despues)\b|en retard de ({_DURATION})"
)
_EARLY = re.compile(rf"{_DURATION}early")
_SECOND = timedelta(seconds=1)


def _delays(duration: str) -> tuple[timedelta, timedelta]:
    """Moodle shows the largest unit and the next, so `1 day` is anything up to 25 hours."""
    units = list(_UNITS.values())
    counts = [sum(map(int, re.findall(rf"(\d+) (?:{words}) ", duration))) for words in _UNITS]
    least = sum((count * unit for count, unit in zip(counts, units, strict=True)), timedelta(0))
    largest = next((place for place, count in enumerate(counts) if count), len(units))
    return least, least + units[min(largest + 1, len(units) - 1)] - _SECOND


def _lateness(words: str) -> tuple[timedelta, ...]:
    if not words or _NOT_SUBMITTED.match(words):
        return ()
    if late := _LATE.search(f"{words} "):
        return _delays(late[1] or late[2])
    # A status that is on time holds no number, apart from the date of an extension.
    has_number = re.search(r"\d", _EARLY.sub("", _EXTENSION.split(words)[0]))
    return () if has_number else (timedelta(0),)


def _moment(text: str) -> datetime | None:
    """Read the date after any label, in a status that may go on after it."""
    for piece in re.split(r": | [-\u2013] |\n", text):
        if moment := parse_moment(piece, END_OF_DAY):
            return moment
    return None


def _may_be_to_come(text: str) -> bool:
    years = map(int, _YEAR.findall(text))
    return max(years, default=calendar.now().year) >= (calendar.now() - timedelta(days=1)).year


def read_status(status: str, own_due: str, cut_off: str, modified: str) -> SheetStatus:
    """Read what a row of Moodle's worksheet says of the submission and its deadline.

    In any language, only an extension puts a year into the status.
    """
    words = plain_words(status)
    has_extension = bool(_EXTENSION.search(words) or _YEAR.search(status))
    is_overdue = bool(_OVERDUE.search(words))
    about_deadline = status if has_extension else own_due.strip("- ")
    deadline = _moment(about_deadline)
    is_unread = bool(about_deadline) and deadline is None and _may_be_to_come(about_deadline)
    return SheetStatus(
        words=status,
        says_submitted=bool(_SUBMITTED.match(words)),
        says_absent=bool(_NOT_SUBMITTED.match(words)),
        is_draft=bool(_DRAFT.match(words)),
        modified=modified.strip("- "),
        is_overdue=is_overdue,
        delays=_lateness(words),
        has_own_deadline=bool(about_deadline),
        deadline=deadline,
        unread_deadline=about_deadline if is_unread else "",
        cut_off=_moment(cut_off),
    )
