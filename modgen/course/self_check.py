"""What a student may learn before the deadline. It says nothing about their payoffs."""

from dataclasses import dataclass
from pathlib import Path

from modgen.core.errors import InputError
from modgen.games.tree import Game
from modgen.grading.assessing import assess
from modgen.grading.collecting import collect
from modgen.grading.findings import Verdict, finding, verdict

_NOT_COMPILING = (
    "syntax-error",
    "data-error",
    "no-data",
    "ampl-syntax",
    "reads-a-table",
    "model-does-not-run",
)
_NOT_TESTED = ("no-model", "rival-models", "unreadable-file", "stopped", "grader-fault")
_NO_ANSWER = ("no-output", "no-solution", "no-strategies", "rival-outputs", "unreadable-file")


@dataclass(frozen=True)
class SelfCheck:
    checks: dict[str, Verdict]

    @property
    def is_clean(self) -> bool:
        return all(check.status == "pass" for check in self.checks.values())


def self_check(game: Game, paths: list[Path]) -> SelfCheck:
    for path in paths:
        if not path.exists():
            raise InputError(f"{path} does not exist. Give your model and its output.")
    assessment = assess(game, collect(path.resolve() for path in paths))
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
    return SelfCheck(
        {
            "format": Verdict(
                "fail" if problems else "pass", (listing, *dict.fromkeys(problems), *files.notes)
            ),
            "compile": Verdict(formulation.status, tuple(untested)) if untested else compiles,
            "formulation": formulation,
            "reproducible": reproducible,
        }
    )
