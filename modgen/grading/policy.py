"""The thresholds on which verdicts turn, and all that one part's result means for another's."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING

from modgen.grading.findings import Finding, Verdict, finding, verdict
from modgen.mathprog.outputs.reader import Output

if TYPE_CHECKING:
    from modgen.languages.mathprog.binding.inference import Binding
    from modgen.languages.mathprog.models.compiling import Compiled
    from modgen.languages.mathprog.reproduction import Reproduction

SURE_AGREEMENT = 0.85
"""With this share of right cells, chance cannot have matched the strategies to the game's."""
NAMEABLE_AGREEMENT = 0.7
"""From this share, the wrong cells are slips that can be named. Below it, the table is wrong."""
SAME_GAME_AGREEMENT, SAME_GAME_CELLS = 0.5, 6
"""With less than either, data is taken for a practice game. Any 2 x 2 table half agrees."""
HARMLESS_ROUNDING = 1e-3
"""Payoffs that are rounded by no more than this may move the answer at no cost."""
SOLVER_NOISE = 2e-6
"""CBC's answers are off by this much, whatever it prints."""
INTEGER_TOLERANCE = 1e-5
"""Solvers count a number this close to a whole one as whole."""
LARGEST_UNPRINTED = 0.005
"""A probability up to this prints as 0.00, so a model's own text may leave it out."""
NOTICEABLE = 1e-6
"""A smaller fault on a hidden instance, whose payoffs span 1, is the solver's noise."""
DELIBERATE_TOLERANCE = Fraction(1, 500)
"""A smaller fault may be a tolerance of 0.001 that the student chose, so a person decides."""
SWAMPING = 1e11
"""Beside a number this large, floating point cannot keep the digits that an output prints."""
EQUAL_PAYOFFS = 1e-9
"""Payoffs this close, as a share of the largest, differ only by floating point."""
SAME_OBJECTIVE = 1e-5
"""Objectives this close, as a share of their size, are within a solver's gap."""
SHRINK = Fraction(1, 1000)
"""Payoffs scaled by this fit any constant limit, so a fault that goes away was such a limit."""
FOLLOWED_CELLS = 0.5
"""A table with less than this share of the game's cells is too easy for its answer to count."""
MOST_STRATEGIES_SEARCHED = 12
"""In a larger game, trying every pattern of a model's indicators would take too long."""


def is_this_game(binding: "Binding", data: Verdict) -> bool:
    match = binding.match
    if match is None:
        return data.status == "pass"
    is_large = match.tables.payoffs[0].size >= min(SAME_GAME_CELLS, match.truth.numerators[0].size)
    return is_large and match.alignment.agreement >= SAME_GAME_AGREEMENT


def data_verdict(binding: "Binding", data: Verdict, formulation: Verdict | None) -> Verdict:
    """Right tables do not fail for a fault that may be the formulation's, or is not yet known."""
    complaint, trouble = binding.compiled.complaint, binding.compiled.trouble
    if complaint and binding.match is None and data.status == "review":
        if trouble == "data":
            return Verdict("fail", (complaint,))
        if trouble == "no data":
            return Verdict("missing", (complaint,), lacks="data")
        return data.adding(complaint)
    if not binding.match or not binding.misused:
        return data
    if not binding.match.misreads_rules and (formulation is None or formulation.status == "fail"):
        message = (
            "The right tables are in the data, but a faulty formulation uses them wrongly, so it "
            "is unclear which part is to blame."
        )
        return data.doubted("tables-misused", message)
    if binding.source == "nudging" and binding.reaches_constraints:
        return data
    message = "The data holds the right tables, but other payoffs reach the constraints."
    return data.adding(finding("tables-misused", message))


def is_the_datas_fault(compiled: "Compiled", data: Verdict) -> bool:
    """Whether the model's not running says nothing against its formulation."""
    if compiled.trouble == "mismatch":
        return data.status in ("fail", "missing")
    return compiled.trouble in ("data", "no data")


def formulation_verdict(compiled: "Compiled", tested: Verdict | None) -> Verdict:
    """`tested` is the verdict on the model as it is or mended; None if neither runs."""
    if compiled.complaint is None:
        assert tested
        return tested
    # Other trouble than syntax may be the data's, or may be right in AMPL.
    refused = Verdict("fail" if compiled.trouble == "syntax" else "review", (compiled.complaint,))
    if tested is None:
        return refused
    findings = tested.findings
    if tested.status == "pass":
        message = "The grader found no other fault in the formulation."
        findings = (finding("otherwise-right", message),)
    status = "fail" if tested.status == "fail" else refused.status
    return replace(tested, status=status, findings=(compiled.complaint, *findings))


def reproduction(compiled: "Compiled", compiles: Verdict, run: "Reproduction") -> "Reproduction":
    """A model that does not run can have given only an error message."""
    if compiles.status == "pass" or (compiled.trouble == "ampl" and compiled.program):
        return run
    if compiled.trouble in ("ampl", "table"):
        message = "The grader cannot run this model, so it cannot compare the output."
        return replace(run, verdict=verdict("review", "cannot-rerun", message))
    if run.output.outcome == "error":
        message = "The output is an error message, and the model does stop with an error."
        return replace(run, verdict=verdict("pass", "reproduced", message))
    failure = compiles.findings[0].after(
        "model-does-not-run",
        "The model as it was handed in does not run, so the output cannot come from it.",
    )
    return replace(run, verdict=Verdict("fail", (failure,)))


def without_practice_runs(runs: dict[str, "Reproduction"]) -> dict[str, "Reproduction"]:
    """Beside an output of this game, one of a practice game is no rival."""
    if any(run.verdict.status == "pass" for run in runs.values()):
        return {name: run for name, run in runs.items() if not run.is_of_other_game}
    return runs


def answer_verdict(output: Output, answer: Verdict, others: Sequence[Verdict]) -> Verdict:
    """Where the other three parts show no fault, a bad answer may be the solver's doing."""
    statuses = {other.status for other in others}
    was_cut_short = output.outcome == "stopped" and answer.status == "missing"
    if (was_cut_short or output.outcome == "unsolved") and "fail" not in statuses:
        message = (
            "The solver stopped before it found a solution, and the grader found no fault in the "
            "model. It may just have run out of time."
        )
        return answer.doubted("out-of-time", message)
    if answer.status == "fail" and statuses == {"pass"} and not output.impossible_probability:
        message = (
            "The model and its payoffs are right and the output comes from them, yet its answer "
            "is wrong. The likely cause is rounding: a solver treats 0.00001 as 0, which a huge "
            "big M or bound turns into a real error, and rounded payoffs move the answer."
        )
        return answer.doubted("solver-tolerance", message)
    return answer


def _is_an_attempt(binding: "Binding") -> bool:
    match = binding.match
    if match is None:
        return True
    return bool(match.tables.payoffs[0].size >= FOLLOWED_CELLS * match.truth.numerators[0].size)


def may_follow_from_table(binding: "Binding", data: Verdict, answer: Verdict) -> bool:
    return data.status == answer.status == "fail" and not answer.lacks and _is_an_attempt(binding)


def following_from_slip(
    verdicts: dict[str, Verdict], binding: "Binding", repaired: "Binding", *, repaired_was_run: bool
) -> dict[str, Verdict]:
    """Mark the parts that fail only because of what the repair mends."""
    formulation, following = verdicts["formulation"], set()
    is_one_slip = bool(formulation.repair and len(formulation.repair.causes) == 1)
    if binding.misused and repaired.holds_the_game:
        message = (
            "The right tables are in the data, but the formulation uses them wrongly. Its repair "
            "leaves the data alone, and then the payoffs are the game's."
        )
        data = verdicts["normal_form"]
        if data.status == "review":
            data = replace(data, findings=())  # doubts about the tables, which the repair settles
        data = data.adding(finding("tables-misused", message))
        verdicts, following = verdicts | {"normal_form": data}, {"normal_form"}
    if is_one_slip and "reproducible" in verdicts:
        if repaired_was_run:
            following.add("reproducible")
        if verdicts["reproducible"].status == "pass" and _is_an_attempt(repaired):
            following.add("equilibrium")
    for part in following:
        if formulation.status == verdicts[part].status == "fail":
            verdicts = verdicts | {part: replace(verdicts[part], follows_from="slip")}
    return verdicts


def agreed(verdicts: dict[str, Verdict]) -> Verdict:
    """One verdict for several outputs. One that was not understood stands against a fail."""
    has_pass = any(one.status == "pass" for one in verdicts.values())
    telling = ("pass", "fail") if has_pass else ("fail", "review")
    decided = {name: one for name, one in verdicts.items() if one.status in telling} or verdicts
    if len({one.status for one in decided.values()}) == 1:
        return next(iter(decided.values()))
    listing = ", ".join(f"{name}: {one.status}" for name, one in decided.items())
    rivals = finding("rival-outputs", "Several outputs were handed in, and they differ.")
    each = Finding("rival-outputs", f"Each on its own: {listing}.", "Hand in one output.")
    return Verdict("review", (rivals, each), lacks="output")
