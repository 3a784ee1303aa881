"""Search for a token or a statement whose change makes a script's formulation pass every test."""

import contextlib
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, islice
from typing import Protocol, Self

from modgen.formats.notebooks import syntax_error
from modgen.grading import diffs
from modgen.grading.findings import WHOLE_STATEMENT, WITHIN_A_STATEMENT, Place, Repair, Verdict
from modgen.grading.running import Example
from modgen.grading.screening import example_of, misses
from modgen.grading.submission import RepairTests, Submission
from modgen.languages.python.edits import Edit, applied
from modgen.languages.python.layout_slips import syntax_edits
from modgen.languages.python.restating import Restating, restatings
from modgen.languages.python.runner import PythonRun, ScriptRunner
from modgen.languages.python.session import Session
from modgen.languages.python.slips import slip_edits
from modgen.languages.telling import after_the_change, leading
from modgen.programs.names import family_of
from modgen.programs.optimal_set import InconclusiveError

REPAIRED_FILE = "repaired.py"
_MOST_SCREENED, _MOST_VERIFIED = 600, 6


class Editable(Protocol):
    session: Session
    own_run: PythonRun | None
    meanings: Mapping[str, str]
    """This says what each statement means that a repair may add."""

    @property
    def objective_name(self) -> str: ...

    def edited(self, session: Session) -> Self: ...

    def runner(self, text: str | None = None) -> ScriptRunner: ...


def _candidates(session: Session) -> Iterator[Sequence[Edit]]:
    """The same slip is often made for both players, or everywhere."""
    edits = slip_edits(session.source, session.signature.arguments)
    alike = defaultdict(list)
    for edit in edits:
        alike[edit.why].append(edit)
    yield from ([edit] for edit in edits)
    yield from (group for group in alike.values() if len(group) > 1)
    yield from (
        pair for group in alike.values() if len(group) > 2 for pair in combinations(group, 2)
    )


def _seems_right(runner: ScriptRunner, examples: Sequence[Example]) -> bool:
    try:
        programs = ((runner.run_again(own.data_text).program, own) for own in examples)
        return not any(any(misses(*pair)) for pair in programs)
    except InconclusiveError:
        return False


def _screened(
    script: Editable, examples: list[Example], tests: RepairTests
) -> Iterator[Sequence[Edit]]:
    """The caller may add to `examples` between two candidates."""
    session, source = script.session, script.session.source
    if source.syntax_errors:
        edits = syntax_edits(source)
        yield from ([edit] for edit in edits if not syntax_error(applied(source.text, [edit])))
        return
    assert isinstance(script, Submission)
    with contextlib.suppress(InconclusiveError):  # the counterexample alone then screens them
        examples += tests.examples(script, script.runner()) if script.program else []
    for candidate in islice(_candidates(session), _MOST_SCREENED if examples else 0):
        if session.was_stopped and not session.errors:
            return
        if _seems_right(script.runner(applied(source.text, candidate)), examples):
            yield candidate


def _counterexample(found: Verdict) -> list[Example]:
    return [example_of(own) for own in found.findings[:1] if own.witness]


def _led_by(repair: Repair, message: str, found: Verdict, file: str) -> Verdict:
    places = (Place(file, line) for line in repair.lines)
    return replace(leading(found, message, repair.hint, places), repair=repair)


def _told(session: Session, found: Verdict, edits: Sequence[Edit]) -> Verdict:
    source = session.source
    text = applied(source.text, edits)
    lines = tuple(line for hunk in diffs.hunks(source.text, text) for line in hunk.lines)
    hint = f"Look again at {source.where(lines)}:{source.quoted(lines)}"
    paragraphs = [
        f"Change {source.where(lines)}:{diffs.shown(source.text, text)}",
        edits[0].why,
        after_the_change(REPAIRED_FILE),
    ]
    repair = Repair(text, lines, (edits[0].cause,), WITHIN_A_STATEMENT, hint, file=REPAIRED_FILE)
    return _led_by(repair, "\n".join(paragraphs), found, source.name)


def _told_in_words(
    script: Editable, found: Verdict, change: Restating, lines: Collection[int]
) -> Verdict:
    source, meaning = script.session.source, script.meanings.get(change.added, "")
    shown = f"{source.where(lines)}:{source.quoted(lines)}" if lines else ""
    if not change.added:
        cause, words = "A constraint too many", f"Remove the constraint in {shown}"
    elif change.is_objective:
        cause, words = "A wrong objective", f"The objective has to be {meaning}."
        words += f" Yours is in {shown}" * bool(lines)
    elif change.dropped:
        cause = f"A wrong constraint that {meaning}"
        words = f"One constraint has to say that {meaning}. Rewrite {shown}"
    else:
        cause, words = f"No constraint that {meaning}", f"Add a constraint to say that {meaning}."
    hint = f"Look again at {shown}" if lines else "Something is missing from the model."
    message = f"{words}\n{after_the_change()}"
    repair = Repair("", tuple(sorted(lines)), (cause,), WHOLE_STATEMENT, hint, file="")
    return _led_by(repair, message, found, source.name)


def _restated(
    script: Editable, own: PythonRun, found: Verdict, examples: list[Example], tests: RepairTests
) -> tuple[Verdict, Submission] | None:
    session, lines = script.session, own.translated.lines
    families = dict.fromkeys(family_of(row.name) for row in own.program.rows)
    written = [family for family in families if lines[family]]
    objective = [line for file, line in own.model.objective_places[-1:] if file == session.file]
    changes = restatings(
        written, bool(own.program.objective), script.meanings, script.objective_name
    )
    likely = (
        change
        for change in changes
        if _seems_right(ScriptRunner(session.restated(change), session.variant()), examples)
    )
    for change in islice(likely, _MOST_VERIFIED):
        repaired = script.edited(session.restated(change))
        assert isinstance(repaired, Submission)
        tested = tests.verdict(repaired)
        if tested.status == "pass":
            at_fault = objective if change.is_objective else lines[change.dropped]
            return _told_in_words(script, found, change, at_fault), repaired
        examples += _counterexample(tested)
    return None


def with_repair(
    script: Editable, found: Verdict, tests: RepairTests
) -> tuple[Verdict, Submission] | None:
    """An edited text is verified as a script of its own, from the top and by the whole test."""
    session = script.session
    examples = _counterexample(found)
    for edits in islice(_screened(script, examples, tests), _MOST_VERIFIED):
        repaired = script.edited(session.anew(applied(session.source.text, edits)))
        assert isinstance(repaired, Submission)
        tested = tests.verdict(repaired) if repaired.program else Verdict("review")
        if tested.status == "pass":
            return _told(session, found, edits), repaired
        # What refutes one candidate is likely to refute the next.
        examples += _counterexample(tested)
        session.instances |= repaired.session.instances
        repaired.session.close()
    own = script.own_run
    if own and examples and not (session.source.syntax_errors or session.was_stopped):
        return _restated(script, own, found, examples, tests)
    return None
