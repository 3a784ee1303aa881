"""All that is known of a class before the staff's decisions."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from modgen.course.marks.copies import Copy
from modgen.course.marks.shared_work import Resemblance
from modgen.course.people.seating import Origin
from modgen.course.people.students import Student
from modgen.course.questions import Question
from modgen.grading.findings import Assessment, Exhibit, all_parts

NOTHING_HANDED_IN = all_parts("missing", "nothing-handed-in", "Nothing was handed in.")


@dataclass(frozen=True)
class Case:
    """One student. No decision changes any of it."""

    student: Student
    assessment: Assessment
    fingerprint: str
    """Of their files; empty if there are none."""
    copies: tuple[Copy, ...]
    unread: tuple[str, ...]
    """A sentence for each thing that they handed in and of which there is no copy."""
    game: str
    """The digest of their own game."""
    judged_on: str
    """That of the game on which the work was judged, if one is known. It may be a partner's."""
    days_late: int
    """The least that they can be, if the lateness is not known."""
    team: int | None
    """The same for partners; None for someone who handed in nothing."""
    origin: Origin
    sheet_line: int | None
    notes: tuple[str, ...]
    questions: tuple[Question, ...]
    is_lateness_known: bool = True
    is_in_late_list: bool = False
    is_cell_ours: bool = False
    """Whether the grade that the sheet has for them came from an upload of modgen's."""
    cell: tuple[str, str] = ("", "")
    """That grade, and when the first of the exports that have had it since was saved."""
    time_stated: str = ""
    """What the late list or else the sheet says of when they handed in, to see it change."""
    downloaded: datetime | None = None
    work_of: str = ""
    """The key of the student on whose work they were graded, by an answer of the staff's."""
    source: int | None = None
    """The place of their work's source among all the sources."""
    superseded: tuple[str, ...] = ()
    """The fingerprints of their work in other sources."""
    in_hand_at: datetime | None = None
    """The first moment at which the instructor is known to have had these files."""

    @property
    def has_own_work(self) -> bool:
        return bool(self.fingerprint) and not self.work_of


class Truth(NamedTuple):
    table: Exhibit | None
    answer: Exhibit | None


@dataclass(frozen=True)
class AssessedClass:
    cases: dict[str, Case]
    truths: dict[str, Truth]
    """By the digest of the game."""
    resemblances: list[Resemblance]
    warnings: list[str]
    repairs: bool
    """Whether repairs were searched for."""
    submissions: int
    assessed: int
    """How many submissions were not in the cache."""


def teams(cases: Mapping[str, Case]) -> dict[int | None, list[str]]:
    """Return the keys of each team's students. Someone who handed in nothing is in no team."""
    members: dict[int | None, list[str]] = {}
    for key, case in cases.items():
        if case.team is not None:
            members.setdefault(case.team, []).append(key)
    return members


def canvas_groups(cases: Mapping[str, Case]) -> list[list[str]]:
    """The known members of each group under whose name Canvas has filed some work."""
    by_group, by_team = defaultdict(list), teams(cases)
    for key, case in cases.items():
        by_group[case.student.group].append(key)
    groups = set()
    for case in (case for case in cases.values() if case.origin.platform == "Canvas"):
        if case.origin.relation == "member":
            groups.add(tuple(by_group[case.student.group]))
        elif case.origin.relation == "unknown group":
            groups.add(tuple(by_team[case.team]))
    return sorted(map(list, groups))
