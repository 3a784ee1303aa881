"""Repair a script's formulation by its slips or by a whole statement, and say what changed."""

from collections.abc import Collection
from dataclasses import replace
from itertools import islice

from modgen.grading import diffs
from modgen.grading.findings import WHOLE_STATEMENT, WITHIN_A_STATEMENT, Repair, Verdict
from modgen.grading.running import Example
from modgen.grading.submission import RepairTests, Submission
from modgen.languages.python.restating import Restating, restatings
from modgen.languages.python.runner import ScriptRunner
from modgen.languages.python.slip_search import (
    MOST_VERIFIED,
    Editable,
    MendedScript,
    SlipSearch,
    counterexample,
    first_miss,
)
from modgen.languages.python.source import ScriptText
from modgen.languages.telling import led_by_repair
from modgen.programs.names import family_of

REPAIRED_FILE = "repaired.py"
Repaired = tuple[Verdict, Submission]


def _told(source: ScriptText, found: Verdict, mended: MendedScript) -> Repaired:
    text, slips = mended.draft
    lines = tuple(line for hunk in diffs.hunks(source.text, text) for line in hunk.lines)
    hint = f"Look again at {source.where(lines)}:{source.quoted(lines)}"
    paragraphs = [
        f"Change {source.where(lines)}:{diffs.shown(source.text, text)}",
        *dict.fromkeys(slip.why for slip in slips),
    ]
    causes = tuple(dict.fromkeys(slip.cause for slip in slips))
    size = WITHIN_A_STATEMENT * len(slips)
    repair = Repair(text, lines, causes, size, hint, mistakes=len(slips), file=REPAIRED_FILE)
    return led_by_repair(found, repair, paragraphs, source.name, lines), mended.script


def _told_in_words(
    script: Editable, found: Verdict, change: Restating, lines: Collection[int]
) -> Verdict:
    source, meaning = script.session.source, script.meanings.get(change.added, "")
    shown = f"{source.where(lines)}:{source.quoted(lines)}" if lines else ""
    if not change.added:
        cause, words = "A constraint too many", f"Remove the constraint in {shown}"
    elif change.is_objective:
        cause, words = "A wrong objective", f"The objective has to be {meaning}."
        if lines:
            words += f" Yours is in {shown}"
    elif change.dropped:
        cause = f"A wrong constraint that {meaning}"
        words = f"One constraint has to say that {meaning}. Rewrite {shown}"
    else:
        cause, words = f"No constraint that {meaning}", f"Add a constraint to say that {meaning}."
    hint = f"Look again at {shown}" if lines else "Something is missing from the model."
    repair = Repair("", tuple(sorted(lines)), (cause,), WHOLE_STATEMENT, hint, file="")
    return led_by_repair(found, repair, [words], source.name, repair.lines)


def _restated(
    script: Editable, found: Verdict, examples: list[Example], tests: RepairTests
) -> Repaired | None:
    session, own_run = script.session, script.own_run
    if not own_run or not examples or session.source.syntax_errors:
        return None
    lines = own_run.translated.lines
    families = dict.fromkeys(family_of(row.name) for row in own_run.program.rows)
    written = [family for family in families if lines[family]]
    objective = [line for file, line in own_run.model.objective_places[-1:] if file == session.file]
    changes = restatings(
        written, bool(own_run.program.objective), script.meanings, script.objective_name
    )
    likely = (
        change
        for change in changes
        if not first_miss(ScriptRunner(session.restated(change)), examples)
    )
    for change in islice(likely, MOST_VERIFIED):
        repaired = script.edited(session.restated(change))
        tested = tests.verdict(repaired)
        if tested.status == "pass":
            at_fault = objective if change.is_objective else lines[change.dropped]
            return _told_in_words(script, found, change, at_fault), repaired
        examples += counterexample(tested)
    return None


def with_repair(
    script: Editable, found: Verdict, tests: RepairTests
) -> tuple[Verdict, Submission | None]:
    """Search for a repair, and return the verdict that tells of it and the repaired script.

    Without a repair, the verdict says whether a longer search might have found one.
    """
    source, search = script.session.source, SlipSearch(script, found, tests)
    if mended := search.one_slip():
        return _told(source, found, mended)
    if not script.session.was_stopped:
        if restated := _restated(script, found, search.examples, tests):
            return restated
        if mended := search.two_slips():
            return _told(source, found, mended)
    return replace(found, is_interrupted=search.was_cut_short), None
