"""What modgen may not know about a score, and the answers that a person can give.

A score with an open question is in no upload and no zip.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

LATE_ON_CANVAS, HOW_LATE = "late-on-canvas", "how-late"
NOT_YET_DUE, NO_WORK = "not-yet-due", "no-work"
UNMATCHED_WORK, WHICH_WORK = "unmatched-work", "which-work"
EARLIER_DECISION, CREDIT_UNKNOWN = "earlier-decision", "credit-unknown"
TYPED_GRADE, CANVAS_GROUP = "typed-grade", "canvas-group"
GRADE_AGAIN = "grade-again"

LEAVE_OUT, SHARE, KEEP = "leave-out", "share", "keep"
CANVAS_SAYS_LATE = "Canvas says only that it is late."
MATCHES_NOBODY = "It matches nobody on the class list, or someone who has other work."


@dataclass(frozen=True)
class QuestionKind:
    """Questions of one kind can be answered together."""

    asks: str
    answers: Mapping[str, str]
    """Each word that `overrides.toml` takes as an answer maps to its meaning."""
    remedy: str = ""
    """The remedy says how the question goes away without an answer."""
    takes_days: bool = False
    """This is true if a number of days late is an answer too."""

    @property
    def choices(self) -> str:
        """List the answers as they are written in `overrides.toml`."""
        words = [f'"{word}"' for word in self.answers]
        return " or ".join([*words, "a number of days"] if self.takes_days else words)


_LEAVE_OUT = {LEAVE_OUT: "Give no score, and leave them out of the uploads"}
_ZERO = {"zero": "They handed in nothing, and get zero"}

KINDS = {
    LATE_ON_CANVAS: QuestionKind(
        "How late is the work that Canvas marks as late?",
        {"leave-to-canvas": "Take nothing off, and leave the penalty to Canvas"},
        "Or list the times or the days in a file, and grade again with --late FILE.",
        takes_days=True,
    ),
    HOW_LATE: QuestionKind(
        "How late is this work?",
        {"on-time": "It is on time"},
        "Or list the times or the days in a file, and grade again with --late FILE.",
        takes_days=True,
    ),
    NOT_YET_DUE: QuestionKind(
        "Nothing was handed in, but has their deadline passed?",
        _ZERO | _LEAVE_OUT,
        "Or download the submissions after their deadline, and grade again.",
    ),
    NO_WORK: QuestionKind(
        "No work was found, but is some of it theirs?",
        _ZERO | {SHARE: "Grade them on the work of another"} | _LEAVE_OUT,
        "Or put their work in a folder named for them, and grade again with that folder.",
    ),
    UNMATCHED_WORK: QuestionKind(
        "Whose is the work that matches nobody on the class list?",
        {"nobody": "It is from nobody in this class"},
        "If it is a student's, answer that student's question with it, or add its sender or group "
        "to the roster and grade again.",
    ),
    WHICH_WORK: QuestionKind(
        "Is this the work to grade?",
        {"accept": "Yes, let its score stand"} | _LEAVE_OUT,
        "Or put the right work in a folder named for them, and grade again with that folder last.",
    ),
    EARLIER_DECISION: QuestionKind(
        "Does an earlier decision still hold?",
        {KEEP: "It still holds", "drop": "Set it aside, and take what the grader finds"},
        "Or decide that part again.",
    ),
    CREDIT_UNKNOWN: QuestionKind(
        "May a score stand without the search for a repair, which can earn credit?",
        {"accept": "Yes, without that credit"},
        "Or grade again without --no-repair, and with a higher --time-limit if it was cut short.",
    ),
    TYPED_GRADE: QuestionKind(
        "Should modgen's score replace a grade that is already in the sheet?",
        {KEEP: "Keep the grade in the sheet", "replace": "Replace it"},
    ),
    CANVAS_GROUP: QuestionKind(
        "Canvas gives one member's grade to the whole group. Is this group graded individually?",
        {"individually": "Yes, that is set in Canvas, so upload each score"} | _LEAVE_OUT,
        "Or give all members the same score.",
    ),
    GRADE_AGAIN: QuestionKind(
        "An answer has changed whose work counts.",
        {},
        "Run `modgen grade` again, which grades them as you answered.",
    ),
}


@dataclass(frozen=True)
class Question:
    kind: str
    facts: str
    """Whole sentences say what is known of this student. An answer lapses if they change."""
    partner: str = ""
    """If exactly one student's work may be this student's too, this is that student's key."""
    is_about_strangers: bool = False
    """Such a question goes away once all work that matches nobody has been accounted for."""
    is_from_earlier_run: bool = False
    """Today's inputs alone would not raise such a question, so each run hands it to the next."""


def partner_named_in(questions: Iterable[Question]) -> str:
    """Return the key of the student whose work may count for this one too, if there is one."""
    return next((question.partner for question in questions if question.partner), "")


def by_kind(questions: Iterable[Question]) -> dict[str, Question]:
    """Return one question of each kind, with all the facts that raise it."""
    merged: dict[str, Question] = {}
    for question in questions:
        if first := merged.get(question.kind):
            facts, partner = f"{first.facts} {question.facts}", first.partner or question.partner
            merged[question.kind] = replace(first, facts=facts, partner=partner)
        else:
            merged[question.kind] = question
    return merged
