"""A student counts as absent only if no submission could be theirs. If one could, that is asked."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from modgen.course.people.seating import Seat
from modgen.course.people.students import Directory, folded
from modgen.course.people.submissions import Arrival, Download
from modgen.course.questions import NO_WORK, Question, partner_named_in
from modgen.formats.text import some

_STAFF_FILE = re.compile(r"(read ?me.*|index\.html|.*\.(json|toml|csv|tsv|xlsx|ya?ml))", re.I)


def _named_inside(submissions: Sequence[Arrival], directory: Directory) -> set[str | None]:
    names = {
        name
        for submission in submissions
        for entry in submission.work.entries
        for name in (*entry.parts[:-1], entry.parts[-1].removesuffix(".zip"))
    }
    return set(map(directory.student_called, names))


def _may_be_work(stray: str, directory: Directory) -> bool:
    name = stray.rpartition("/")[2]
    stem = name.rpartition(".")[0]
    return not _STAFF_FILE.fullmatch(name) or any(map(directory.knows, [stem, *folded(stem)]))


def _for_everyone(
    seats: Sequence[Seat], strays: Sequence[str], directory: Directory
) -> Iterator[Question]:
    if strangers := [seat.student.key for seat in seats if seat.is_stranger]:
        facts = f"Some work matches nobody on the class list: {some(strangers)}."
        yield Question(NO_WORK, facts, is_about_strangers=True)
    if unowned := [stray for stray in strays if _may_be_work(stray, directory)]:
        yield Question(NO_WORK, f"Some files are in no student's folder: {some(unowned)}.")
    if senders := [seat.student.key for seat in seats if seat.is_of_unknown_group]:
        yield Question(
            NO_WORK,
            f"Canvas has the work of {some(senders)} under other names, which may be those of "
            "groups. A roster with those names in a `group` column settles that.",
        )


def _from_the_group(group: str, members: Sequence[Seat]) -> Iterator[Question]:
    """A roster's group may be a team for which one hands in, or only a tutorial."""
    senders = {seat.submission.work: seat.student.key for seat in members if seat.submission}
    if len(senders) == 1:
        [sender] = senders.values()
        yield Question(NO_WORK, f"{sender}, who is also in {group}, handed in.", partner=sender)
    elif senders:
        yield Question(NO_WORK, f"Others in {group} handed in: {some([*senders.values()])}.")


def _on_one_list_only(
    seats: Sequence[Seat], in_roster: Collection[str], in_sheet: Collection[str]
) -> set[str]:
    """Return those whom only one list has, if a sender on the other may be the same person."""
    senders = {seat.student.key for seat in seats if seat.submission}
    apart = ({*in_roster} - {*in_sheet}, {*in_sheet} - {*in_roster})
    return {
        key for this_list, other in (apart, apart[::-1]) if senders & other for key in this_list
    }


def with_absence_questioned(
    seats: Sequence[Seat],
    download: Download,
    directory: Directory,
    in_roster: Collection[str],
    in_sheet: Collection[str],
) -> list[Seat]:
    by_key = {seat.student.key: seat for seat in seats}
    for_everyone = list(_for_everyone(seats, download.strays, directory))
    named = _named_inside(download.submissions, directory)
    on_one_list = _on_one_list_only(seats, in_roster, in_sheet)
    has_teams = any(seat.relation in ("member", "partner") for seat in seats)

    def questions(seat: Seat) -> Iterator[Question]:
        key, group = seat.student.key, seat.student.group
        if group:
            members = [by_key[member] for member in directory.groups[group]]
            yield from _from_the_group(group, members)
        elif has_teams:
            yield Question(NO_WORK, "The class works in groups, and the list puts them in none.")
        if key in named:
            yield Question(NO_WORK, "A folder with their name is inside someone else's work.")
        if key in on_one_list:
            yield Question(NO_WORK, "The roster and the sheet do not list the same people.")
        yield from for_everyone

    return [seat if seat.submission else seat.asked(*questions(seat)) for seat in seats]


def with_work_shared(seats: Sequence[Seat], answers: Mapping[str, str]) -> list[Seat]:
    """Give students the work of the owner that `answers` names, or else of their partner."""
    by_key = {seat.student.key: seat for seat in seats}

    def shared(seat: Seat) -> Seat:
        if seat.submission or seat.student.key not in answers:
            return seat
        owner = by_key.get(answers[seat.student.key] or partner_named_in(seat.questions))
        if owner is None or owner.submission is None:
            return seat
        # The question stays, so that it opens again if its answer is taken back.
        seat = seat.asked(Question(NO_WORK, "They have no work of their own."))
        seat = seat.noted(f"Graded on the work of {owner.student.key}, as the staff answered.")
        return replace(
            seat, submission=owner.submission, relation="partner", work_of=owner.student.key
        )

    return list(map(shared, seats))
