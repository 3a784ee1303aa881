"""Who handed in what. Work counts for several students only where the download says so."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal

from modgen.course.people.students import Directory, Student, free_key, goes_by, is_test_student
from modgen.course.people.submissions import Arrival, Download
from modgen.course.questions import MATCHES_NOBODY, UNMATCHED_WORK, WHICH_WORK, Question

_GROUP_NAME = re.compile(r"team|group|\d")
_OWN_WORK_IN_A_GROUP = Question(
    WHICH_WORK, "Work of their own was graded, for them alone, and not the work of their group."
)

Relation = Literal["sender", "member", "partner", "stranger", "unknown group"]
"""A student is a submission's sender, a member of the group that sent it, the sender's partner, a
stranger who is on no list, or the one known member of an unknown group that sent it."""


@dataclass(frozen=True)
class Origin:
    """An origin says how a student's work arrived, and so how feedback can go back."""

    is_listed: bool
    """A student is listed if a class list names them, and not only a download."""
    relation: Relation = "sender"
    platform: str = ""
    sender: Student | None = None
    attachments: dict[str, str] = field(default_factory=dict)
    former_attachments: tuple[str, ...] = ()
    """These are the platform's ids for the student's files that a later source has replaced."""


@dataclass(frozen=True)
class Seat:
    """A seat holds a student, and what they handed in if anything."""

    student: Student
    submission: Arrival | None = None
    notes: tuple[str, ...] = ()
    questions: tuple[Question, ...] = ()
    remarks: tuple[str, ...] = ()
    """Remarks are notes that `grade` also prints."""
    superseded: tuple[Arrival, ...] = ()
    """The student has this other work in sources that were given earlier."""
    work_of: str = ""
    """The staff have said that the work of the student with this key counts here too."""
    relation: Relation = "sender"

    @property
    def is_stranger(self) -> bool:
        return self.relation == "stranger"

    @property
    def is_of_unknown_group(self) -> bool:
        """Canvas files a group's work under the group's name and one member's id."""
        if not self.submission or self.submission.platform != "Canvas" or self.relation != "sender":
            return False
        name = self.submission.sender.name
        if self.student.name:
            return not goes_by(self.student, name)
        return bool(_GROUP_NAME.search(name))

    def origin(self, directory: Directory) -> Origin:
        is_listed, sent = self.student.key in directory.students, self.submission
        if not sent:
            return Origin(is_listed)
        relation = "unknown group" if self.is_of_unknown_group else self.relation
        former = tuple(number for old in self.superseded for number in old.attachments.values())
        return Origin(is_listed, relation, sent.platform, sent.sender, sent.attachments, former)

    def noted(self, note: str) -> "Seat":
        return replace(self, notes=(*self.notes, note))

    def remarked(self, *remarks: str) -> "Seat":
        return replace(self, remarks=(*self.remarks, *remarks))

    def asked(self, *questions: Question) -> "Seat":
        return replace(self, questions=(*self.questions, *questions))


def _group_behind(submission: Arrival, directory: Directory) -> str | None:
    sender = submission.sender
    group = directory.group_named(sender.name)
    if not group or submission.platform == "Gradescope":
        return None
    student = directory.find(sender)
    if submission.platform and student and goes_by(directory.students[student], sender.name):
        return None if directory.students[student].name else group
    return group


def _seat_of_member(student: Student, submission: Arrival, relation: Relation) -> Seat:
    note = f"Handed in by the group {student.group}."
    return Seat(student, submission, (note,), relation=relation)


def _seat_of_sender(student: Student, submission: Arrival, directory: Directory) -> Seat:
    sender, seat = submission.sender, Seat(student, submission)
    seat = seat.asked(*submission.questions).remarked(*submission.remarks)
    if submission.partners:
        seat = seat.noted(f"Handed in together with {', '.join(submission.partners)}.")
    if directory.by_id(sender) != student.key:
        return seat.noted(f"Matched to {sender.name!r} by name alone.")
    if not submission.platform or goes_by(student, sender.name):
        return seat
    other_name = f"It was handed in under their id, but with the name {sender.name!r}."
    # On Gradescope students type their own ids, so only the address is beyond doubt.
    by_address = directory.holder("email", sender.ids.get("email", ""))
    if submission.platform == "Gradescope" and by_address != student.key:
        return seat.asked(Question(WHICH_WORK, other_name))
    return seat.remarked(other_name)


def _seat_one_source(
    submissions: Sequence[Arrival], directory: Directory
) -> tuple[dict[str, Seat], list[Arrival]]:
    """Return the seats that one source fills, and the submissions that are left."""
    groups = [_group_behind(submission, directory) for submission in submissions]
    times_named = Counter(groups)
    seats: dict[str, Seat] = {}
    left, single = [], []
    for submission, group in zip(submissions, groups, strict=True):
        if not group:
            single.append(submission)
            continue
        members = directory.groups[group]
        # Canvas names one member's id, and a folder's name may be a student's id as well.
        named = directory.by_id(submission.sender)
        if times_named[group] > 1 or (named and named not in members):
            left.append(submission)
            continue
        for member in members:
            seats[member] = _seat_of_member(directory.students[member], submission, "member")
    keys = directory.match([submission.sender for submission in single])
    for submission, key in zip(single, keys, strict=True):
        if not key:
            left.append(submission)
            continue
        seat = _seat_of_sender(directory.students[key], submission, directory)
        if key in seats:
            seat = seat.asked(_OWN_WORK_IN_A_GROUP)
        seats[key] = seat
    return seats, left


def _is_older_download(new: Arrival, old: Arrival) -> bool:
    if not (new.platform and old.platform and new.downloaded and old.downloaded):
        return False
    return new.downloaded < old.downloaded


def _latest(found: Sequence[Seat]) -> Seat:
    """The last source counts, unless it only repeats work that was already replaced."""
    in_order = sorted(found, key=lambda seat: seat.submission.source if seat.submission else 0)
    latest, *later = in_order
    for seat in later:
        old, new, superseded = latest.submission, seat.submission, latest.superseded
        assert old and new
        replaced = {submission.work.fingerprint for submission in superseded}
        if new.work.is_empty or new.work.fingerprint in replaced:
            continue
        if new.work.fingerprint != old.work.fingerprint and not old.work.is_empty:
            if latest.relation == "member" and seat.relation != "member":
                seat = seat.asked(_OWN_WORK_IN_A_GROUP)
            if _is_older_download(new, old):
                facts = "It is from an older download than their other work, but was given later."
                seat = seat.asked(Question(WHICH_WORK, facts))
            latest = replace(seat, superseded=(*superseded, old))
        elif new.platform or not old.platform:
            latest = replace(seat, superseded=superseded)
    if latest.superseded:
        return latest.remarked("Found in more than one source. The work that came last was graded.")
    return latest


def _share_moodle_teams(seats: dict[str, Seat], directory: Directory) -> None:
    """Before 4.1, Moodle files a team's work under the team's name and then a member's."""
    for group, members in directory.groups.items():
        sent = (seats[key].submission for key in members)
        of_team = [work for work in sent if work and work.sender.name.startswith(f"{group}-")]
        if of_team and of_team[0].platform == "Moodle":
            for key in (key for key in members if not seats[key].submission):
                seats[key] = _seat_of_member(seats[key].student, of_team[0], "partner")


def _seat_of_stranger(submission: Arrival, key: str, has_list: bool) -> Seat:
    sender = submission.sender
    student = replace(sender, key=key, name="" if sender.name == sender.key else sender.name)
    seat = _seat_of_sender(student, submission, Directory([student]))
    if submission.platform == "Canvas" and is_test_student(sender.name):
        return replace(seat, notes=("This is Canvas's Test Student.",))
    if has_list:
        return replace(seat.asked(Question(UNMATCHED_WORK, MATCHES_NOBODY)), relation="stranger")
    if key != sender.key:
        return seat.remarked(f"Another submission is also called {sender.key}. Both were graded.")
    return seat


def _seat_unmatched(unmatched: Sequence[Arrival], directory: Directory) -> dict[str, list[Seat]]:
    """Seat the senders who match no listed student. Each may be in several sources.

    Without a class list, the senders are the class.
    """
    found: dict[str, list[Seat]] = defaultdict(list)
    keys: dict[tuple[str, str, str], str] = {}
    taken, has_list = set(directory.students), bool(directory.students)

    def seat(submission: Arrival, key: str | None) -> None:
        sender = submission.sender
        who = (submission.platform, sender.key.casefold(), sender.name.casefold())
        key = key or keys.get(who)
        earlier = found.get(key or "", ())
        sources = {other.submission.source for other in earlier if other.submission}
        if key is None or submission.source in sources:
            key = keys[who] = free_key(sender.key, taken)
            taken.add(key)
            found[key].append(_seat_of_stranger(submission, key, has_list))
        else:
            again = _seat_of_stranger(submission, sender.key, has_list)
            found[key].append(replace(again, student=found[key][0].student))

    for submission in (submission for submission in unmatched if submission.platform):
        seat(submission, None)
    senders = Directory(() if has_list else (seats[0].student for seats in found.values()))
    for submission in (submission for submission in unmatched if not submission.platform):
        seat(submission, senders.student_called(submission.sender.name))
    return found


def seat_students(directory: Directory, download: Download) -> list[Seat]:
    found: dict[str, list[Seat]] = defaultdict(list)
    unmatched = []
    for _, same_source in groupby(download.submissions, lambda submission: submission.source):
        filled, left = _seat_one_source(list(same_source), directory)
        unmatched += left
        for key, seat in filled.items():
            # An empty folder neither replaces work nor stands in the way of a partner's.
            if seat.submission and not seat.submission.work.is_empty:
                found[key].append(seat)
    found |= _seat_unmatched(unmatched, directory)
    seats = {key: Seat(student) for key, student in directory.students.items()}
    seats |= {key: _latest(candidates) for key, candidates in found.items()}
    _share_moodle_teams(seats, directory)
    return [seat for _, seat in sorted(seats.items())]
