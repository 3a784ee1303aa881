"""All that is known of a class before the staff's decisions."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from modgen.core.files import digest
from modgen.course.marks.copies import Copy
from modgen.course.marks.shared_work import Resemblance
from modgen.course.people.seating import Origin
from modgen.course.people.students import Student
from modgen.course.questions import Question
from modgen.grading.findings import Assessment, Chosen, Exhibit, all_files, all_parts

NOTHING_HANDED_IN = all_parts("missing", "nothing-handed-in", "Nothing was handed in.")


@dataclass(frozen=True)
class ProblemCase:
    """This is how a student fared on one problem."""

    assessment: Assessment
    scenario: str
    """This is the digest of the student's own game or data."""
    judged_on: str
    """This is the digest of the one that judged the work, if known. It may be a partner's."""


@dataclass(frozen=True)
class Case:
    """A case is all that is known of one student. No decision changes any of it."""

    student: Student
    problems: dict[str, ProblemCase]
    fingerprint: str
    """The fingerprint is that of the student's files, and empty if there are none."""
    copies: tuple[Copy, ...]
    unread: tuple[str, ...]
    """There is a sentence for each thing that was handed in and of which there is no copy."""
    days_late: int
    """If the lateness is not known, this is the least number of days that is possible."""
    team: int | None
    """Partners have the same number, and someone who handed in nothing has None."""
    origin: Origin
    sheet_line: int | None
    notes: tuple[str, ...]
    questions: tuple[Question, ...]
    is_lateness_known: bool = True
    is_in_late_list: bool = False
    is_cell_ours: bool = False
    """This is true if the student's grade in the sheet came from an upload of modgen's."""
    cell: tuple[str, str] = ("", "")
    """This holds the sheet's grade, and when the first export with that grade was saved."""
    time_stated: str = ""
    """The late list, or else the sheet, gives this time for the work. A change is noticed."""
    downloaded: datetime | None = None
    work_of: str = ""
    """By an answer of the staff's, the work of the student with this key was graded."""
    source: int | None = None
    """This is the place of the work's source among all the sources."""
    superseded: tuple[str, ...] = ()
    """These are the fingerprints of the student's work in other sources."""
    in_hand_at: datetime | None = None
    """The instructor is known to have had these files since this moment."""

    @property
    def assessments(self) -> dict[str, Assessment]:
        return {key: problem_case.assessment for key, problem_case in self.problems.items()}

    @property
    def files(self) -> Chosen:
        return all_files(self.assessments.values())

    def fingerprint_for(self, problem: str) -> str:
        """Return a digest of the files, without those that only other problems judged.

        Their names do not count, since Canvas renames a file that is handed in again.
        """
        problem_files, every = self.problems[problem].assessment.files, self.files
        others = {*every.models, *every.outputs} - {*problem_files.models, *problem_files.outputs}
        kept = sorted(copy.content_digest for copy in self.copies if copy.name not in others)
        return digest(repr([kept, self.unread]).encode(errors="replace"))[:16]

    @property
    def has_own_work(self) -> bool:
        return bool(self.fingerprint) and not self.work_of


class TrueWork(NamedTuple):
    table: Exhibit | None
    answer: Exhibit | None


@dataclass(frozen=True)
class AssessedClass:
    cases: dict[str, Case]
    truths: dict[str, TrueWork]
    """The digest of each scenario, within its problem, maps to its true data and answer."""
    resemblances: list[Resemblance]
    warnings: list[str]
    repairs: bool
    """This is true if the grader searched for repairs."""
    submissions: int
    assessed: int
    """This many submissions were not in the cache."""


def teams(cases: Mapping[str, Case]) -> dict[int | None, list[str]]:
    """Return the keys of each team's students. Someone who handed in nothing is in no team."""
    members: dict[int | None, list[str]] = {}
    for key, case in cases.items():
        if case.team is not None:
            members.setdefault(case.team, []).append(key)
    return members


def canvas_groups(cases: Mapping[str, Case]) -> list[list[str]]:
    """Return the known members of each group under whose name Canvas has filed some work."""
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
