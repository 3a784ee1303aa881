"""Whose feedback can go back through a platform's bulk upload, and under which names."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import product

from modgen.core.files import zip_of
from modgen.course.delivery.feedback import Feedback
from modgen.course.marks.cases import Case, canvas_groups
from modgen.course.people.rosters import RosterSheet
from modgen.course.people.students import Directory, goes_by
from modgen.course.platforms.canvas import reupload_name
from modgen.course.platforms.moodle import feedback_folder

ROUTES = {"canvas": "Canvas", "moodle": "Moodle", "moodle-group": "Moodle's groups"}
_OPEN = "Their score is still open"
_NOT_IN_UPLOAD = "Their score does not go into the sheet"
_STRANGER = "Their submission matches nobody on the class list"
_NOTHING_SENT = "They handed in nothing"
_NO_CANVAS_FILE = "Canvas can only answer a file, and none of theirs was graded from its download"
_NO_TEXT_FILE = "Canvas would show it under the name of a file that is neither text nor a zip"
_UNKNOWN_GROUP = "It would reach a group whose members are unknown. Give a roster with groups"
_DIFFERENT_MARKS = "It would reach their whole group, whose feedback differs"
_NO_PARTICIPANT = "Their number in Moodle is unknown. Give its worksheet as --sheet"
_NO_GROUP_NUMBER = "No work of their group's was graded from the download, which has its number"
_ANOTHERS_NUMBER = (
    "Their group's number in Moodle is also that of a student outside it, whom the file could reach"
)
_NO_WORKSHEET = "Give Moodle's worksheet as --sheet, to make sure that their number is theirs alone"


@dataclass
class Delivery:
    route: str
    not_sent: dict[str, str]
    """Each student whom the zip leaves out maps to the reason."""
    members: dict[str, list[str]] = field(default_factory=dict)
    """Each name in the zip maps to the students whom that file reaches."""

    @property
    def title(self) -> str:
        return ROUTES[self.route]

    @property
    def file_name(self) -> str:
        return f"{self.route}-feedback.zip"

    @property
    def sent(self) -> list[str]:
        return [key for keys in self.members.values() for key in keys]

    @property
    def reasons(self) -> dict[str, list[str]]:
        students = defaultdict(list)
        for key, reason in self.not_sent.items():
            students[reason].append(key)
        return students

    def send(self, name: str, keys: list[str]) -> None:
        self.members[name] = keys
        for key in keys:
            del self.not_sent[key]

    def zipped(self, feedback_of: Callable[[str], Feedback]) -> bytes:
        files: dict[str, str | bytes] = {}
        for name, (key, *others) in self.members.items():
            if self.route == "moodle":
                files[name] = feedback_of(key).page
            elif self.route == "moodle-group":
                files[name] = replace(feedback_of(key), for_group=True).page
            else:
                text = replace(feedback_of(key), for_group=bool(others)).text_with_attachments
                is_zip = name.lower().endswith(".zip")
                files[name] = zip_of({"feedback.txt": text}) if is_zip else text
        return zip_of(files)


def _participant(case: Case) -> str | None:
    """Return a student's number in Moodle. A folder's may be a group's, so the name must fit."""
    origin, student = case.origin, case.student
    if not origin.is_listed:
        return None
    if "moodle" in student.ids:
        return student.ids["moodle"]
    sender = origin.sender if origin.relation == "sender" and student.name else None
    return sender.ids.get("moodle") if sender and goes_by(student, sender.name) else None


def _answered_file(case: Case) -> str | None:
    """Canvas shows feedback under the name of the student's own file, so the ending matters."""
    attached, outputs = case.origin.attachments, case.files.outputs
    texts = [copy.name for copy in case.copies if copy.is_text and copy.name in attached]
    plain = [name for name in texts if not name.lower().endswith((".html", ".htm", ".svg"))]
    zips = [name for name in attached if name.lower().endswith(".zip")]
    return next(iter(sorted(plain, key=lambda name: name not in outputs) + zips), None)


@dataclass(frozen=True)
class DeliveryPlanner:
    cases: Mapping[str, Case]
    everyone: Directory
    feedback_of: Callable[[str], Feedback]
    in_upload: Container[str] | None
    """These students' scores go into the platform's sheet. It is None without a sheet."""

    def plan(self, sheet: RosterSheet | None) -> list[Delivery]:
        """Plan a zip for each platform that the work or the sheet came from."""
        origins = {(case.origin.platform, case.origin.relation) for case in self.cases.values()}
        platforms = {platform for platform, _ in origins}
        planned = []
        if "Canvas" in platforms:
            planned.append(self._to_canvas())
        # A Moodle that files a team's work under its members' numbers also reads those in a zip.
        numbers_members = ("Moodle", "sender") in origins
        has_teams = bool(sheet and sheet.is_for_moodle_teams)
        if ("Moodle", "member") in origins or (has_teams and not numbers_members):
            planned.append(self._to_moodle_groups())
        elif "Moodle" in platforms or (sheet and sheet.platform == "moodle"):
            planned.append(self._to_moodle())
        return planned

    def _held_back(self, key: str) -> str:
        """Feedback must not state a score that the platform's gradebook will not show."""
        grade = self.feedback_of(key).grade
        if self.cases[key].origin.relation == "stranger":
            return _STRANGER
        if grade.waits_for:
            return _OPEN
        if grade.left_out:
            return _NOT_IN_UPLOAD
        if self.in_upload is None:
            return "" if grade.is_earned else _NOTHING_SENT
        return "" if key in self.in_upload else _NOT_IN_UPLOAD

    def _not_sent(self, keys: Iterable[str], reason: str) -> dict[str, str]:
        """A student's own reason to be held back goes before the one that is given."""
        return {key: self._held_back(key) or reason for key in keys}

    def _canvas_audiences(self) -> Iterator[tuple[Case, list[str]]]:
        """Yield each submission, with all the students to whom Canvas shows an answer to it."""
        in_groups = {key: members for members in canvas_groups(self.cases) for key in members}
        # A group that is graded individually has a copy for each member, under the same ids.
        copies, former_holders = defaultdict(list), defaultdict(list)
        for key, case in self.cases.items():
            if case.origin.platform == "Canvas" and case.origin.relation != "partner":
                ids = tuple(sorted(case.origin.attachments.values())) or (key,)
                copies[ids, case.fingerprint].append(key)
            for held in product(case.origin.former_attachments, case.superseded):
                former_holders[held].append(key)
        for (ids, files), holders in copies.items():
            audience = [*holders, *in_groups.get(holders[0], ()), *former_holders[ids[0], files]]
            yield self.cases[holders[0]], list(dict.fromkeys(audience))

    def _reason_to_hold(self, audience: list[str]) -> str:
        """One file may reach several people only if it is all that each of them would get."""
        reasons = set(map(self._held_back, audience))
        if len(audience) == 1 or (len(reasons) == 1 and reasons != {""}):
            return reasons.pop()
        shared = (replace(self.feedback_of(key), for_group=True) for key in audience)
        versions = {
            (feedback.grade.fingerprint, feedback.text_with_attachments) for feedback in shared
        }
        return _DIFFERENT_MARKS if len(reasons) > 1 or len(versions) > 1 else ""

    def _to_canvas(self) -> Delivery:
        delivery = Delivery("canvas", self._not_sent(self.cases, _NO_CANVAS_FILE))
        for case, audience in self._canvas_audiences():
            origin, file = case.origin, _answered_file(case)
            reason = self._reason_to_hold(audience)
            if not reason and origin.relation == "unknown group":
                reason = _UNKNOWN_GROUP
            if not reason and file and origin.sender:
                name = reupload_name(origin.sender, origin.attachments[file], file)
                delivery.send(name, audience)
            elif reason or origin.attachments:
                delivery.not_sent |= self._not_sent(audience, reason or _NO_TEXT_FILE)
        return delivery

    def _to_moodle_groups(self) -> Delivery:
        delivery = Delivery("moodle-group", self._not_sent(self.cases, _NO_GROUP_NUMBER))
        senders = {
            case.student.group: case.origin.sender
            for case in self.cases.values()
            if case.origin.relation == "member" and case.origin.platform == "Moodle"
        }
        for name, group in senders.items():
            assert group
            audience, number = self.everyone.groups[name], group.ids["moodle"]
            reason = self._reason_to_hold(audience)
            # Some versions read the number as a group's, and others as a participant's.
            if any("moodle" not in self.everyone.students[key].ids for key in audience):
                reason = reason or _NO_WORKSHEET
            elif self.everyone.holder("moodle", number) not in (None, *audience):
                reason = reason or _ANOTHERS_NUMBER
            if reason:
                delivery.not_sent |= self._not_sent(audience, reason)
            else:
                delivery.send(f"{feedback_folder(group, number)}/feedback.html", audience)
        return delivery

    def _to_moodle(self) -> Delivery:
        delivery = Delivery("moodle", self._not_sent(self.cases, _NO_PARTICIPANT))
        for key, case in self.cases.items():
            if not self._held_back(key) and (number := _participant(case)):
                delivery.send(f"{feedback_folder(case.student, number)}/feedback.html", [key])
        return delivery
