"""Read a class record of format 1, which had a warning wherever there is now a question."""

from collections.abc import Iterator
from typing import Any

from modgen.course import questions as ask
from modgen.course.deadlines import calendar
from modgen.course.deadlines.schedule import Schedule
from modgen.course.marks.cases import NOTHING_HANDED_IN
from modgen.course.questions import Question
from modgen.course.rubric import ONLY_PROBLEM
from modgen.course.settings import Terms

Stored = dict[str, Any]

_ABOUT_THE_WORK = (
    "Moodle has this as a draft",
    "Handed in more than once, in an order",
    "Graded on a submission of their own",
)
_NOW_ASKED = ("Graded on the submission of", "Submitted, says the sheet", "This submission matches")


def _about_time(case: Stored) -> list[str]:
    return [warning for warning in case["about_time"] if not warning.startswith(_ABOUT_THE_WORK)]


def _questions(case: Stored, sender: str, settings: Terms) -> Iterator[Question]:
    for warning in (*case["warnings"], *case["about_time"]):
        if warning.startswith(_ABOUT_THE_WORK):
            yield Question(ask.WHICH_WORK, warning)
    for warning in _about_time(case) if settings.late.per_day else ():
        if warning.startswith("Marked late") and case["origin"]["platform"] == "Canvas":
            yield Question(ask.LATE_ON_CANVAS, ask.CANVAS_SAYS_LATE)
        elif settings.due or case["origin"]["platform"]:
            yield Question(ask.HOW_LATE, "It is not known when it was handed in.")
    if case["origin"]["relation"] == "stranger":
        yield Question(ask.UNMATCHED_WORK, ask.MATCHES_NOBODY)
    if sender:
        facts = f"{sender}, who is also in {case['student']['group']}, handed in."
        yield Question(ask.NO_WORK, facts, partner=sender)
    if case["is_expected"]:
        yield Question(ask.NO_WORK, "The sheet says that they submitted.")
    if case["doubt"] and not case["fingerprint"]:
        yield Question(ask.NO_WORK, f"Some work may be theirs, since {case['doubt']}.")


def upgraded(record: Stored, settings: Terms) -> Stored:
    cases: dict[str, Stored] = record["assessed"]["cases"]
    senders = {c["team"]: key for key, c in cases.items() if c["origin"]["relation"] != "partner"}
    schedule = Schedule(settings, calendar.now())
    for key, case in cases.items():
        sender = senders[case["team"]] if case["origin"]["relation"] == "partner" else ""
        case["questions"] = list(_questions(case, sender, settings))
        if not case["fingerprint"]:
            case["assessment"] = NOTHING_HANDED_IN
            if reason := schedule.time_left(key):
                case["questions"].append(Question(ask.NOT_YET_DUE, reason))
        problem_case = {"assessment": case["assessment"], "scenario": case["game"]}
        case["problems"] = {ONLY_PROBLEM: problem_case | {"judged_on": case["judged_on"]}}
        asked = (*_NOW_ASKED, *_ABOUT_THE_WORK)
        case["notes"] += [warning for warning in case["warnings"] if not warning.startswith(asked)]
        case["work_of"], case["is_lateness_known"] = sender, not _about_time(case)
    still_open = next(schedule.still_open(), "")
    return record | {
        "hints": record["hints"] or bool(still_open),
        "still_open": still_open,
        "has_variants": len({case["game"] for case in cases.values()}) > 1,
    }
