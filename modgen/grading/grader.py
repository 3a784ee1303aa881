"""The order in which one submission is judged. It runs in a worker.

Each result is sent as soon as it is reached, so a crash loses only the rest. A later result
of the same name replaces an earlier one.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ParamSpec

from modgen.formats.text import some
from modgen.grading import policy
from modgen.grading.answers import judge_output
from modgen.grading.files.claims import others_files
from modgen.grading.files.collection import Collection
from modgen.grading.findings import (
    PARTS,
    Chosen,
    Exhibit,
    Finding,
    Lack,
    Verdict,
    finding,
    grader_fault,
    verdict,
)
from modgen.grading.own_optima import judge_optima
from modgen.grading.problem import Attempt, Problem, Task, load_problem
from modgen.grading.running import Example, Runner
from modgen.grading.submission import HandIn, Language, Reproduction, SelfContained, Submission
from modgen.programs.output import Output

Results = Iterator[tuple[str, Verdict | Chosen | Exhibit]]
Outputs = Mapping[str, Output]
Arguments = ParamSpec("Arguments")


def grade(task: Task, collection: Collection) -> Results:
    """Yield each stage's result. A part stays missing only if no unjudged file could hold it."""
    read = [_own_files(task, language, collection) for language in task.languages]
    if len(read) > 1:
        written = [reading for reading in read if reading[0].has_model]
        if not written:
            written = [reading for reading in read if reading[0].models]
        if len(written) > 1:
            yield from _rivals("models", [name for rival, _ in written for name in rival.models])
            return
        read = written or read
    (hand_in, notes), chosen = read[0], Chosen()
    for name, result in _stages(load_problem(task.problem, task.definition), task, hand_in):
        if isinstance(result, Chosen):
            result = chosen = replace(result, notes=(*result.notes, *notes))
        elif isinstance(result, Verdict):
            result = hand_in.unless_elsewhere(result, chosen)
        yield name, result


def _own_files(
    task: Task, language: Language, collection: Collection
) -> tuple[HandIn, list[Finding]]:
    """Set aside the files for other problems. Outside a homework, a note says which they were."""
    hand_in = language.read(collection)
    if not task.other_claims and len(hand_in.models) < 2:
        return hand_in, []
    sketches = list(hand_in.sketches(collection))
    others = others_files(sketches, task.claim, task.other_claims, hand_in.names_in, language.name)
    kept = replace(
        collection,
        files=[file for file in collection.files if file.name not in others],
        aside=[file for file in collection.files if file.name in others],
    )
    note = finding("file-unused", f"Taken for another problem's, and not judged: {some(others)}.")
    return language.read(kept), [note] if others and not task.other_claims else []


def _stages(problem: Problem[Any], task: Task, hand_in: HandIn) -> Results:
    # 1. Is there one model, and an output?
    outputs = hand_in.outputs
    yield "files", hand_in.chosen(None)
    if len(hand_in.models) > 1:
        yield from _rivals("models", hand_in.models)
        return
    if not outputs and hand_in.takes_outputs:
        yield from _absent("output", "equilibrium", "reproducible")
    if not hand_in.models:
        yield from _absent("model", "compiles", "normal_form", "formulation", "reproducible")
        if outputs:
            yield "equilibrium", _guarded(_judge_answers_without_model, problem, task, outputs)
        elif not hand_in.takes_outputs:
            yield from _absent("model", "equilibrium")
        return

    # 2. Which of the student's data is meant?
    submissions = hand_in.submissions(problem.contract(task.given))
    attempts = _meant([problem.attempt(task.given, version) for version in submissions], outputs)
    if len(attempts) > 1 and (hand_in.takes_outputs or _was_right_earlier(attempts)):
        yield from _rivals(
            "data sets", list(dict.fromkeys(rival.submission.data_name for rival in attempts))
        )
        return
    attempt, submission = attempts[0], attempts[0].submission
    chosen = hand_in.chosen(submission)
    yield "files", chosen
    yield "compiles", submission.judge_compiling()

    # 3. The data and the formulation are judged apart. The policy then shares the blame.
    data = _guarded(attempt.judge_data)
    # This verdict is provisional, and stands if testing the formulation crashes.
    yield "normal_form", policy.data_verdict(attempt, data, formulation=None)
    yield "files", replace(chosen, traces=replace(chosen.traces, tables=attempt.fit.trace))
    can_be_tested = policy.can_be_tested(submission)
    tested = _guarded(attempt.judge_formulation, task.seed) if can_be_tested else None
    formulation = policy.formulation_verdict(submission, tested, data)
    data = policy.data_verdict(attempt, data, formulation)
    yield "formulation", formulation
    yield "normal_form", data

    # 4. The model's own printing runs last, since it is the likeliest thing to crash.
    compiles = submission.judge_compiling(with_printing=True)
    yield "compiles", compiles
    verdicts = {"normal_form": data, "formulation": formulation}
    reproductions = _reproduce_all(attempt, compiles, outputs)
    if outputs:
        agreed = policy.agreed(
            {name: reproduction.verdict for name, reproduction in reproductions.items()}
        )
        verdicts["reproducible"] = policy.marked_if_trivial(agreed, submission, formulation)
        yield "reproducible", verdicts["reproducible"]
        verdicts["equilibrium"] = _guarded(
            _judge_answers, attempt, reproductions, data, formulation
        )
        yield "equilibrium", verdicts["equilibrium"]
    elif isinstance(submission, SelfContained):
        running = submission.judge_running()
        verdicts["reproducible"] = policy.marked_if_trivial(running, submission, formulation)
        yield "reproducible", verdicts["reproducible"]
        answer = verdict("review", "answer-unclear", "The answer was not checked.")
        if task.given is not None:
            answer = _guarded(judge_optima, attempt, data, formulation)
        verdicts["equilibrium"] = answer
        yield "equilibrium", answer

    # 5. A repair explains the verdicts and may earn credit, but it changes no status.
    if attempt.may_be_repaired(formulation):
        yield from _with_repair(_RepairTests(problem, task, attempt), outputs, verdicts).items()

    # 6. What the model itself gives is shown to the staff, and decides nothing.
    if task.exhibits and submission.program:
        shown = next((reproduction.values for reproduction in reproductions.values()), {})
        yield "rerun", submission.solution_exhibit(shown)


@dataclass(frozen=True)
class _RepairTests:
    problem: Problem[Any]
    task: Task
    original: Attempt

    def attempt(self, edited: Submission) -> Attempt:
        return self.problem.attempt(self.task.given, edited)

    def examples(self, edited: Submission, runner: Runner) -> list[Example]:
        return self.attempt(edited).examples(runner)

    def verdict(self, edited: Submission) -> Verdict:
        """Judge an edited model, which must also not spoil data that was right."""
        attempt = self.attempt(edited)
        found = attempt.judge_as_a_repair(self.task.seed)
        if found.status == "pass" and self.original.fit.is_right and not attempt.fit.is_right:
            return Verdict("review")
        return found


def _with_repair(
    tests: _RepairTests, outputs: Outputs, verdicts: dict[str, Verdict]
) -> dict[str, Verdict]:
    submission, searched = tests.original.submission, tests if tests.task.repairs else None
    formulation, edited = submission.explain_and_repair(verdicts["formulation"], searched)
    if edited is None:
        return {"formulation": formulation}
    repaired = tests.attempt(edited)
    if isinstance(edited, SelfContained):
        was_run = edited.judge_running().status == "pass"
    else:
        was_run = submission.complaint is not None and _was_run(repaired, outputs)
    return policy.following_from_repair(
        verdicts | {"formulation": formulation},
        tests.original.fit,
        repaired.fit,
        repaired_was_run=was_run,
    )


def _guarded(
    judge: Callable[Arguments, Verdict], *arguments: Arguments.args, **named: Arguments.kwargs
) -> Verdict:
    try:
        return judge(*arguments, **named)
    except MemoryError:
        raise
    except Exception as error:
        return grader_fault(f"{type(error).__name__}: {error}")


def _absent(what: Lack, *names: str) -> Results:
    for name in names:
        yield name, verdict("missing", f"no-{what}", f"No {what} was handed in.", lacks=what)


def _rivals(what: str, file_names: Sequence[str]) -> Results:
    message = (
        f"There are rival {what} ({', '.join(file_names)}), and the grader does not guess which "
        "one is meant."
    )
    for name in ("compiles", *PARTS):
        yield name, verdict("review", "rival-models", message)


def _meant(attempts: list[Attempt], outputs: Outputs) -> list[Attempt]:
    """Drop the data of practice runs, and then data that no output came from."""
    if len(attempts) > 1:
        attempts = [attempt for attempt in attempts if attempt.fit.is_recognised] or attempts
    if len(attempts) > 1:
        attempts = [attempt for attempt in attempts if _was_run(attempt, outputs)] or attempts
    return attempts


def _was_right_earlier(attempts: Sequence[Attempt]) -> bool:
    """A script's last data counts, unless it is wrong and an earlier run had the right data."""
    last, *earlier = (_guarded(attempt.judge_data).status == "pass" for attempt in attempts)
    return any(earlier) and not last


def _was_run(attempt: Attempt, outputs: Outputs) -> bool:
    reproductions = _reproduce_all(attempt, attempt.submission.judge_compiling(), outputs)
    return any(reproduction.verdict.status == "pass" for reproduction in reproductions.values())


def _reproduce_all(
    attempt: Attempt, compiles: Verdict, outputs: Outputs
) -> dict[str, Reproduction]:
    reproductions = {}
    for name, output in outputs.items():
        reproduction = attempt.submission.reproduce(output, attempt.other_optima)
        reproductions[name] = policy.judged_by_compiling(attempt.submission, compiles, reproduction)
    return policy.without_practice_runs(reproductions)


def _judge_answers(
    attempt: Attempt, reproductions: dict[str, Reproduction], data: Verdict, formulation: Verdict
) -> Verdict:
    verdicts = {}
    for name, reproduction in reproductions.items():
        answer = judge_output(reproduction, attempt.judge_answer)
        answer = policy.answer_verdict(
            reproduction.output, answer, [data, formulation, reproduction.verdict]
        )
        if policy.may_follow_from_data(
            attempt.fit, data, formulation, answer
        ) and attempt.suits_own_data(reproduction):
            answer = replace(answer, follows_from="table")
        verdicts[name] = answer
    return policy.agreed(verdicts)


def _judge_answers_without_model(problem: Problem[Any], task: Task, outputs: Outputs) -> Verdict:
    def judge(reproduction: Reproduction) -> Verdict:
        return problem.judge_answer_without_model(task.given, reproduction)

    reproductions = {
        name: Reproduction(output, Verdict("missing")) for name, output in outputs.items()
    }
    return policy.agreed(
        {name: judge_output(reproduction, judge) for name, reproduction in reproductions.items()}
    )
