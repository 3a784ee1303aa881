"""Search for the slips of one token whose mending makes a script pass every test."""

import contextlib
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from modgen.formats.notebooks import syntax_error
from modgen.grading.findings import Verdict
from modgen.grading.policy import can_be_tested
from modgen.grading.running import Example
from modgen.grading.screening import ALL_MISSED, Misses, example_of, misses
from modgen.grading.submission import RepairTests, SelfContained
from modgen.languages.python.edits import ScriptEdit, applied
from modgen.languages.python.layout_slips import syntax_edits
from modgen.languages.python.runner import PythonRun, ScriptRunner
from modgen.languages.python.session import Session
from modgen.languages.python.slips import slip_edits
from modgen.programs.optimal_set import InconclusiveError

MOST_VERIFIED = 6
_MOST_SCREENED = 600
_FOLLOWED_UP, _SCREENED_FOR_A_SECOND = 3, 60
"""Most scripts that get this far have no repair, so a second slip has to be a likely one."""


class Editable(SelfContained):
    """A script, with all that the search for a repair needs of it."""

    session: Session
    own_run: PythonRun | None
    meanings: Mapping[str, str]
    """This says what each statement means that a repair may add."""

    @property
    def objective_name(self) -> str:
        """Name the reference's objective, if there is a reference."""
        return ""

    @abstractmethod
    def edited(self, session: Session) -> "Editable": ...


class ScriptDraft(NamedTuple):
    text: str
    slips: tuple[ScriptEdit, ...] = ()
    """This has one edit for each mistake, even if the mistake was made in several places."""

    def after(self, edits: Sequence[ScriptEdit]) -> "ScriptDraft":
        return ScriptDraft(applied(self.text, edits), (*self.slips, edits[0]))


class MendedScript(NamedTuple):
    draft: ScriptDraft
    script: Editable


class Miss(NamedTuple):
    """How many examples a script passes before its first miss, and how it misses that one."""

    examples_passed: int
    points: Misses

    @property
    def distance(self) -> tuple[int, Misses]:
        return -self.examples_passed, self.points


def first_miss(runner: ScriptRunner, examples: Sequence[Example]) -> Miss | None:
    for passed, example in enumerate(examples):
        try:
            points = misses(runner.run_again(example.data_text).program, example)
        except InconclusiveError:
            points = ALL_MISSED
        if any(points):
            return Miss(passed, points)
    return None


def counterexample(found: Verdict) -> list[Example]:
    return [example_of(finding) for finding in found.findings[:1] if finding.witness]


def _candidates(session: Session) -> Iterator[Sequence[ScriptEdit]]:
    """Yield each edit alone, and then like edits together.

    The same slip is often made for both players, or everywhere.
    """
    edits = slip_edits(session.source, session.signature.arguments)
    alike = defaultdict(list)
    for edit in edits:
        alike[edit.why].append(edit)
    yield from ([edit] for edit in edits)
    yield from (group for group in alike.values() if len(group) > 1)
    yield from (
        pair for group in alike.values() if len(group) > 2 for pair in combinations(group, 2)
    )


class SlipSearch:
    def __init__(
        self,
        script: Editable,
        found: Verdict,
        tests: RepairTests,
        slips: tuple[ScriptEdit, ...] = (),
    ) -> None:
        """`slips` were mended to make this script."""
        self._script, self._session, self._tests = script, script.session, tests
        self._start = ScriptDraft(script.session.source.text, slips)
        self.examples = counterexample(found)
        """Each candidate that fails the whole test adds what refuted it."""
        self._screened_out: dict[ScriptDraft, Miss] = {}
        self._refuted: list[ScriptDraft] = []
        self._sessions = [self._session]

    @property
    def was_cut_short(self) -> bool:
        return any(session.was_stopped for session in self._sessions)

    def one_slip(self, most_screened: int = _MOST_SCREENED) -> MendedScript | None:
        for draft in islice(self._likely(most_screened), MOST_VERIFIED):
            edited, tested = self._tested(draft)
            if tested.status == "pass" and edited.own_run:
                return MendedScript(draft, edited)
            self.examples += counterexample(tested)
            self._session.instances |= edited.session.instances
            self._refuted.append(draft)
            edited.session.close()
        return None

    def two_slips(self) -> MendedScript | None:
        """Go on from the few edits that came nearest in `one_slip`."""
        for draft in self._promising()[:_FOLLOWED_UP]:
            edited, tested = self._tested(draft)
            with contextlib.closing(edited.session):
                if tested.status != "fail":
                    continue
                onward = SlipSearch(edited, tested, self._tests, draft.slips)
                mended = onward.one_slip(_SCREENED_FOR_A_SECOND)
            self._sessions += onward._sessions
            if mended:
                return mended
        return None

    def _likely(self, most_screened: int) -> Iterator[ScriptDraft]:
        script, session = self._script, self._session
        if session.source.syntax_errors:
            drafts = (self._start.after([edit]) for edit in syntax_edits(session.source))
            yield from (draft for draft in drafts if not syntax_error(draft.text))
            return
        with contextlib.suppress(InconclusiveError):  # the counterexample alone then screens them
            if script.program:
                self.examples += self._tests.examples(script, ScriptRunner(session))
        for edits in islice(_candidates(session), most_screened if self.examples else 0):
            if session.was_stopped and not session.errors:
                return
            draft = self._start.after(edits)
            if miss := first_miss(ScriptRunner(session, draft.text), self.examples):
                self._screened_out[draft] = miss
            else:
                yield draft

    def _promising(self) -> list[ScriptDraft]:
        """Return each line's best edit that does no harm, since one slip can hide another."""
        running = (
            screened for screened in self._screened_out.items() if screened[1].points != ALL_MISSED
        )
        ranked = sorted(running, key=lambda screened: screened[1].distance)
        before = first_miss(ScriptRunner(self._session), self.examples) if ranked else None
        harmless = (draft for draft, miss in ranked if before and miss.distance <= before.distance)
        by_line: dict[int, ScriptDraft] = {}
        for draft in (*self._refuted, *harmless):
            by_line.setdefault(draft.slips[-1].start.line, draft)
        return list(by_line.values())

    def _tested(self, draft: ScriptDraft) -> tuple[Editable, Verdict]:
        """An edited text is tested as a script of its own, from the top and by the whole test."""
        edited = self._script.edited(self._session.anew(draft.text))
        self._sessions.append(edited.session)
        return edited, self._tests.verdict(edited) if can_be_tested(edited) else Verdict("review")
