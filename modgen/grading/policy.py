"""What one part's result means for another's, in any problem."""

from collections.abc import Sequence
from dataclasses import replace

from modgen.grading.findings import Finding, Verdict, finding, verdict
from modgen.grading.problem import Attempt, DataFit
from modgen.grading.submission import DATA_TROUBLES, Reproduction, Submission
from modgen.programs.output import Output


def data_verdict(attempt: Attempt, data: Verdict, formulation: Verdict | None) -> Verdict:
    """Return the data's verdict in the light of the formulation's, which is None until judged.

    Right data does not fail for a fault that may be the formulation's.
    """
    complaint, trouble = attempt.submission.complaint, attempt.submission.trouble
    if complaint and not attempt.fit.is_read and data.status == "review":
        if trouble == "data":
            return Verdict("fail", (complaint,))
        if trouble == "no data":
            return Verdict("missing", (complaint,), lacks="data")
        return data.adding(complaint)
    return attempt.with_blame_shared(data, formulation)


def can_be_tested(submission: Submission) -> bool:
    """Whether the formulation can be given other data, even if it does not run on its own."""
    if submission.program:
        return True
    return not submission.needs_own_data and submission.trouble in DATA_TROUBLES


def _is_the_datas_fault(submission: Submission, data: Verdict) -> bool:
    """Whether the model's not running says nothing against its formulation."""
    if submission.needs_own_data:
        return False
    if submission.trouble == "mismatch":
        return data.status in ("fail", "missing")
    return submission.trouble in DATA_TROUBLES


def formulation_verdict(submission: Submission, tested: Verdict | None, data: Verdict) -> Verdict:
    """`tested` is the verdict on the model as it is or mended; None if neither runs."""
    complaint = submission.complaint
    if complaint is None or _is_the_datas_fault(submission, data):
        assert tested
        return tested
    # Other trouble than syntax may be the data's, or may be right in another dialect.
    refused = Verdict("fail" if submission.trouble == "syntax" else "review", (complaint,))
    if tested is None:
        return refused
    findings = tested.findings
    if tested.status == "pass":
        message = "The grader found no other fault in the formulation."
        findings = (finding("otherwise-right", message),)
    status = "fail" if tested.status == "fail" else refused.status
    return replace(tested, status=status, findings=(complaint, *findings))


def judged_by_compiling(
    submission: Submission, compiles: Verdict, reproduction: Reproduction
) -> Reproduction:
    """A model that does not run can have given only an error message."""
    if compiles.status == "pass" or (submission.trouble == "dialect" and submission.program):
        return reproduction
    if submission.trouble in ("dialect", "opens files"):
        message = "The grader cannot run this model, so it cannot compare the output."
        return replace(reproduction, verdict=verdict("review", "cannot-rerun", message))
    if reproduction.output.outcome == "error":
        message = "The output is an error message, and the model does stop with an error."
        return replace(reproduction, verdict=verdict("pass", "reproduced", message))
    failure = compiles.findings[0].after(
        "model-does-not-run",
        "The model as it was handed in does not run, so the output cannot come from it.",
    )
    return replace(reproduction, verdict=Verdict("fail", (failure,)))


def without_practice_runs(reproductions: dict[str, Reproduction]) -> dict[str, Reproduction]:
    """Beside an output of the task's data, one of a practice run is no rival."""
    if any(reproduction.verdict.status == "pass" for reproduction in reproductions.values()):
        return {
            name: reproduction
            for name, reproduction in reproductions.items()
            if not reproduction.is_of_other_data
        }
    return reproductions


def answer_verdict(output: Output, answer: Verdict, others: Sequence[Verdict]) -> Verdict:
    """Send a bad or absent answer to review if it may be the solver's doing.

    That is so only where the other three parts show no fault.
    """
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
            "The model and its data are right and the output comes from them, yet its answer "
            "is wrong. Rounding can do that: a solver treats 0.00001 as 0, which a huge "
            "big M or bound turns into a real error, and rounded numbers move the answer."
        )
        return answer.doubted("solver-tolerance", message)
    return answer


def may_follow_from_data(
    fit: DataFit, data: Verdict, formulation: Verdict, answer: Verdict
) -> bool:
    """Whether the data is the one mistake, in an attempt at this task, behind a wrong answer."""
    is_alone = data.status == "fail" and formulation.status != "fail"
    return is_alone and fit.is_near_enough and answer.status == "fail" and not answer.lacks


def marked_if_trivial(
    reproducible: Verdict, submission: Submission, formulation: Verdict
) -> Verdict:
    """Mark a pass as worth nothing if the model is wrong and uses none of the task's numbers."""
    is_empty = formulation.status == "fail" and submission.ignores_data
    return replace(reproducible, is_trivial=reproducible.status == "pass" and is_empty)


def following_from_repair(
    verdicts: dict[str, Verdict], before: DataFit, after: DataFit, *, repaired_was_run: bool
) -> dict[str, Verdict]:
    """Mark the parts that fail only because of what the repair mends."""
    formulation, following = verdicts["formulation"], set()
    has_one_cause = bool(formulation.repair and formulation.repair.mistakes == 1)
    if before.is_misused and after.is_right:
        message = (
            "The right tables are in the data, but the formulation uses them wrongly. Its repair "
            "leaves the data alone, and then the payoffs are the game's."
        )
        data = verdicts["normal_form"]
        if data.status == "review":
            data = replace(data, findings=())  # doubts about the tables, which the repair settles
        data = data.adding(finding("tables-misused", message))
        verdicts, following = verdicts | {"normal_form": data}, {"normal_form"}
    if has_one_cause and "reproducible" in verdicts:
        if repaired_was_run:
            following.add("reproducible")
        is_alone = (
            verdicts["normal_form"].status in ("pass", "review") or "normal_form" in following
        )
        is_honest = verdicts["reproducible"].status == "pass" or repaired_was_run
        if is_honest and after.is_near_enough and is_alone:
            following.add("equilibrium")
    for part in following:
        if formulation.status == verdicts[part].status == "fail":
            verdicts = verdicts | {part: replace(verdicts[part], follows_from="slip")}
    return verdicts


def agreed(verdicts: dict[str, Verdict]) -> Verdict:
    """Merge the verdicts on several outputs.

    A pass beats a review. A fail beside a pass or a review makes the whole a review.
    """
    has_pass = any(found.status == "pass" for found in verdicts.values())
    telling = ("pass", "fail") if has_pass else ("fail", "review")
    decided = {name: found for name, found in verdicts.items() if found.status in telling}
    decided = decided or verdicts
    if len({found.status for found in decided.values()}) == 1:
        return next(iter(decided.values()))
    listing = ", ".join(f"{name}: {found.status}" for name, found in decided.items())
    rivals = finding("rival-outputs", "Several outputs were handed in, and they differ.")
    separately = Finding("rival-outputs", f"Each on its own: {listing}.", "Hand in one output.")
    return Verdict("review", (rivals, separately), lacks="output")
