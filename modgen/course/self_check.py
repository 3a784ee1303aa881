"""What a student may learn before the deadline. It says nothing about their payoffs."""

from pathlib import Path

from modgen.core.errors import InputError
from modgen.games.tree import Game
from modgen.grading.containment import assess
from modgen.grading.files.collection import collect
from modgen.grading.findings import Assessment, Verdict, finding, verdict
from modgen.grading.problem import Task
from modgen.problems import PROBLEMS

_NOT_COMPILING = (
    "syntax-error",
    "data-error",
    "no-data",
    "ampl-syntax",
    "reads-a-table",
    "model-does-not-run",
)
_NOT_TESTED = (
    "no-model",
    "rival-models",
    "unreadable-file",
    "stopped",
    "grader-fault",
    "no-variant",
)
_NO_ANSWER = ("no-output", "no-solution", "no-strategies", "rival-outputs", "unreadable-file")


def check_files(game: Game, paths: list[Path]) -> dict[str, Verdict]:
    if not paths:
        raise InputError("No files were given. Name your model and its output.")
    for path in paths:
        if not path.exists():
            raise InputError(f"{path} does not exist. Name your model and its output.")
    return checks_of(
        assess(Task(PROBLEMS["nash"], game), collect(path.resolve() for path in paths))
    )


def checks_of(assessment: Assessment) -> dict[str, Verdict]:
    parts, files = assessment.parts, assessment.files
    formulation, reproducible = parts["formulation"], parts["reproducible"]
    untested = [f for f in formulation.findings if f.code in _NOT_TESTED]
    problems = untested + [f for f in parts["equilibrium"].findings if f.code in _NO_ANSWER]
    listing = finding(
        "files", f"Found {', '.join(files.models + files.outputs) or 'nothing to judge'}."
    )
    errors = [f for f in formulation.findings + reproducible.findings if f.code in _NOT_COMPILING]
    compiles = (
        Verdict("fail", tuple(errors[:1]))
        if errors
        else verdict("pass", "compiles", "GLPK accepts the model and its data.")
    )
    if errors and errors[0] in formulation.findings:
        rest = formulation.findings[1:] or (
            finding("untested", "It cannot be tested until it compiles."),
        )
        formulation = Verdict(formulation.status, rest)
    return {
        "format": Verdict(
            "fail" if problems else "pass", (listing, *dict.fromkeys(problems), *files.notes)
        ),
        "compile": Verdict(formulation.status, tuple(untested)) if untested else compiles,
        "formulation": formulation,
        "reproducible": reproducible,
    }
