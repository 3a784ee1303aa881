"""What the desk's forms say, and what they are given to show."""

import json
import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from modgen.core.errors import InputError
from modgen.course.marks.overrides import Award
from modgen.course.marks.scoring import as_cell
from modgen.course.marks.wording import points_text, ruling_text, score_text
from modgen.course.people.students import Student
from modgen.course.questions import KINDS, SHARE, partner_named_in
from modgen.course.reports.results import Results
from modgen.course.review.desk import Target, target_now
from modgen.formats.game_options import amount
from modgen.formats.text import plural, printable, shorten
from modgen.grading.findings import PARTS

MOST_CHARACTERS = 5_000
_POINTS = re.compile(r"\d{1,6}(\.\d{1,6})?%?|\.\d{1,6}")


def read_targets(form: "MultiDict[str, str]") -> list[Target]:
    try:
        targets = [Target(*map(str, json.loads(text))) for text in form.getlist("target")]
    except (ValueError, TypeError, RecursionError):
        raise InputError("The form was damaged. Try again.") from None
    subjects = {target.subject for target in targets}
    if not targets:
        raise InputError("Nobody is ticked. Tick those whom the decision is for.")
    answerable = {kind for kind in KINDS if KINDS[kind].answers}
    is_one_matter = len(subjects) == 1 and subjects <= {"days_late", *answerable}
    if not is_one_matter and not {name.rpartition(".")[2] for name in subjects} <= set(PARTS):
        raise InputError("The form was damaged. Try again.")
    return list(dict.fromkeys(targets))


def _points(typed: str, targets: Sequence[Target], results: Results) -> str:
    written = "".join(typed.split()).replace(",", ".")
    if not _POINTS.fullmatch(written):
        raise InputError(f"{shorten(typed, 40)!r} is not a number of points. Type 10, 7.5 or 50%.")
    subjects = {target.subject for target in targets}
    for key, part in results.course.rubric.parts.items():
        if key in subjects and Award(amount(written), written).out_of(part.points) > part.points:
            most = as_cell(part.points)
            raise InputError(f"{part.title} is worth {most} points. Give no more than that.")
    return written


def _days(form: Mapping[str, str]) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", days := form.get("days_late", "").strip()):
        raise InputError("Type the days late as a whole number, such as 0 or 2.")
    return int(days)


def _owner(typed: str, targets: Sequence[Target], results: Results) -> str | None:
    """Return whose work the students are to be graded on, or None if it is a partner's."""
    cases = results.course.cases
    asked = (cases[target.student].questions for target in targets if target.student in cases)
    if not typed and all(map(partner_named_in, asked)):
        return None
    key = results.course.everyone.student_called(typed)
    if not key or not cases[key].has_own_work:
        raise InputError("Say whose work it is: type the key or name under which it was graded.")
    return printable(key)


def _answer(
    form: Mapping[str, str], targets: Sequence[Target], results: Results
) -> dict[str, object]:
    kind, answer = KINDS[targets[0].subject], form.get("answer", "")
    if kind.takes_days and answer == "days":
        return {"answer": _days(form)}
    if answer not in kind.answers:
        raise InputError("Choose an answer.")
    if answer == SHARE and (owner := _owner(form.get("work_of", "").strip(), targets, results)):
        return {"answer": answer, "work_of": owner}
    return {"answer": answer}


def read_ruling(
    form: Mapping[str, str], targets: Sequence[Target], results: Results
) -> dict[str, object]:
    """Return what the form decides, as the keys of a block in `overrides.toml`."""
    comment = "\n".join(form.get("comment", "").strip().splitlines())
    if len(comment) > MOST_CHARACTERS:
        raise InputError(f"The comment is past the limit of {MOST_CHARACTERS:,} characters.")
    decision, points = form.get("decision"), form.get("points", "").strip()
    if targets[0].subject == "days_late":
        return {"days_late": _days(form), "comment": comment}
    if targets[0].subject in KINDS:
        return _answer(form, targets, results) | {"comment": comment}
    if decision == "points":
        return {"points": _points(points, targets, results), "comment": comment}
    if decision not in ("pass", "fail"):
        raise InputError("Choose Pass, Fail or Points.")
    if points:
        raise InputError(f"You chose {decision.title()} and also typed points. Keep one of them.")
    return {"decision": decision, "comment": comment}


class Notice(NamedTuple):
    text: str
    undo: Sequence[Target] = ()
    """The notice's button takes these decisions back."""
    origin: str = ""
    """They were made at this address, to which an undo returns."""
    is_refusal: bool = False


class Change(NamedTuple):
    words: str
    is_grave: bool
    """This is true if a score falls, or a decision is replaced."""


def changes(before: Results, after: Results, targets: Sequence[Target]) -> list[Change]:
    """Describe what a decision would do to each student, gravest first."""
    found = []
    for key in after.course.cases:
        old, new = before.graded.grade(key), after.graded.grade(key)
        subjects = [subject for student, subject, _ in targets if student == key]
        if not subjects and old.score == new.score:
            continue
        earlier = (before.graded.decision(key, subject) for subject in subjects)
        blocks = [decision.override for decision in earlier if decision]
        falls = new.points_so_far < old.points_so_far
        falls |= old.score is not None and new.score is not None and new.score < old.score
        scores = (as_cell(grade.score) or "open" for grade in (old, new))
        words = "{}: {} \u2192 {}".format(after.course.name_of(key), *scores)
        if falls:
            words += ", lower"
        for block in blocks:
            whose = f"{block.by}'s" if block.by else "the earlier"
            words += f". It replaces {whose} decision ({ruling_text(block)})"
        found.append(Change(f"{words}.", falls or bool(blocks)))
    return sorted(found, key=lambda change: not change.is_grave)


def notice_of(verb: str, targets: Sequence[Target], results: Results) -> str:
    if len(targets) > 1:
        students = plural(len({target.student for target in targets}), "student")
        return f"{verb} {plural(len(targets), 'decision')}, for {students}."
    [(key, subject, _)] = targets
    grade = results.graded.grade(key)
    if subject in KINDS:
        return f"{verb} the answer for {grade.student.name or key}. Score: {score_text(grade)}."
    stands = f"{plural(grade.days_late, 'day')} late"
    if part := grade.parts.get(subject):
        stands = f"{part.title} is now {points_text(part)}"
    return f"{verb} the decision for {grade.student.name or key}: {stands}."


@dataclass(frozen=True)
class Forms:
    """The templates know this object as `desk`."""

    results: Results
    alerts: Sequence[str] = ()
    vanished: Sequence[str] = ()
    notice: Notice | None = None
    staff_member: str = ""
    folder: str = ""
    """This is a digest of the output folder, by which the browser keeps its drafts apart."""
    nonce: str = field(default_factory=secrets.token_urlsafe)
    most_characters: int = MOST_CHARACTERS

    @property
    def owners(self) -> list[Student]:
        """Return the students whose work can be given to another, with unmatched work first."""
        cases = [case for case in self.results.course.cases.values() if case.has_own_work]
        cases.sort(key=lambda case: case.origin.relation != "stranger")
        return [case.student for case in cases]

    def target(self, student: str, subject: str) -> str:
        return json.dumps(target_now(self.results, student, subject))
