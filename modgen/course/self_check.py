"""What a student may learn before the deadline. It says nothing about their payoffs."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from modgen.core.errors import InputError
from modgen.grading.containment import assess
from modgen.grading.files.claims import Claim
from modgen.grading.files.collection import collect
from modgen.grading.findings import Assessment, Finding, Verdict, all_files, finding
from modgen.grading.problem import Task
from modgen.grading.submission import Language
from modgen.languages import MATHPROG, make_ready
from modgen.problems import DEFAULT_PROBLEM, problem_path


def default_checks() -> dict[str, Task]:
    """Return the check for a student who names no assignment."""
    claim = Claim("poker_game", is_integer=True)
    return {DEFAULT_PROBLEM: Task(problem_path(DEFAULT_PROBLEM), (MATHPROG,), claim=claim)}


def stored_checks(stored: Mapping[str, Mapping[str, Any]]) -> dict[str, Task]:
    """Read tasks that went into the students' checker as plain data."""

    def with_tuples(fields: Mapping[str, Any]) -> dict[str, Any]:
        return {
            key: tuple(value) if isinstance(value, list) else value for key, value in fields.items()
        }

    def task_of(fields: Mapping[str, Any]) -> Task:
        claim, *others = (
            Claim(**with_tuples(c)) for c in (fields["claim"], *fields["other_claims"])
        )
        languages = tuple(Language(**with_tuples(language)) for language in fields["languages"])
        return replace(Task(**fields), claim=claim, other_claims=tuple(others), languages=languages)

    return {name: task_of(fields) for name, fields in stored.items()}


def check_files(
    tasks: Mapping[str, Task], paths: list[Path], progress: Callable[[str], None]
) -> dict[str, dict[str, Verdict]]:
    """A task has no true data and no seed, so that the grader's own tests stay hidden."""
    if not paths:
        raise InputError("No files were given. Name your model and its output.")
    for path in paths:
        if not path.exists():
            raise InputError(f"{path} does not exist. Name your model and its output.")
    collection, assessments = collect(path.resolve() for path in paths), {}
    for problem, task in tasks.items():
        make_ready(task.languages, progress)
        progress("Testing the model")
        assessments[problem] = assess(task, collection)
    return checks_of_all(assessments)


def checks_of_all(assessments: Mapping[str, Assessment]) -> dict[str, dict[str, Verdict]]:
    """No problem's checks say that a file was left alone if another problem has judged it."""
    true_notes, checks = all_files(assessments.values()).notes, {}
    for problem, assessment in assessments.items():
        notes = tuple(note for note in assessment.files.notes if note in true_notes)
        checks[problem] = checks_of(
            replace(assessment, files=replace(assessment.files, notes=notes))
        )
    return checks


def _format(assessment: Assessment) -> Verdict:
    """Judge whether there is one model to compile and one answer to read."""
    files, answer = assessment.files, assessment.parts["equilibrium"]
    problems: list[Finding] = []
    if assessment.compiles.status in ("missing", "review"):
        problems += assessment.compiles.findings
    if answer.lacks:
        problems += answer.findings
    names = ", ".join(files.models + files.outputs)
    listing = finding("files", f"Found {names or 'nothing to judge'}.")
    findings = (listing, *dict.fromkeys(problems), *files.notes)
    return Verdict("fail" if problems else "pass", findings)


def checks_of(assessment: Assessment) -> dict[str, Verdict]:
    compiles, formulation = assessment.compiles, assessment.parts["formulation"]
    if compiles.status == "fail" and formulation.findings[0].code == compiles.findings[0].code:
        # GLPK's complaint is shown once, with the lines that a repair found at fault.
        if formulation.repair:
            compiles = compiles.adding(finding("repair", formulation.repair.hint))
        untested = finding("untested", "It cannot be tested until it compiles.")
        formulation = replace(formulation, findings=formulation.findings[1:] or (untested,))
    return {
        "format": _format(assessment),
        "compile": compiles,
        "formulation": formulation,
        "reproducible": assessment.parts["reproducible"],
    }
