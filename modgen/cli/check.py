"""`modgen check`."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from modgen.cli import console
from modgen.cli.flags import Force, Json
from modgen.core.files import write_new
from modgen.core.words import joined
from modgen.grading.findings import Verdict, paragraphs

if TYPE_CHECKING:
    from modgen.grading.problem import Task

FILES = "Your model, data and output, or their folder."
Counterexample = Annotated[
    Path | None, Option("--output", "-o", metavar="FILE", help="Save a counterexample's data.")
]
_WORDS = {
    "pass": "ok",
    "fail": "PROBLEM",
    "missing": "MISSING",
    "review": "UNSURE (a person would have to look)",
}


def problems_named(names: Collection[str]) -> str:
    return f"the {joined(names)} problem{'s' if len(names) > 1 else ''}"


def _save_counterexample(formulations: list[Verdict], output: Path | None, *, force: bool) -> None:
    """Save a counterexample's data to `output`, or say how to save it.

    Where problems in two languages fail, the file's ending tells which one is wanted.
    """
    shown = [finding for verdict in formulations for finding in verdict.findings if finding.witness]
    if shown and output:
        fitting = (
            finding for finding in shown if finding.witness_file.endswith(output.suffix.lower())
        )
        write_new(output, next(fitting, shown[0]).witness, force=force)
        console.warn(f"Wrote {output}")
    elif shown:
        flags = dict.fromkeys(f"-o {finding.witness_file}" for finding in shown)
        console.warn(f"Add {' or '.join(flags)} to save that data.")


def run_checks(
    tasks: Mapping[str, "Task"],
    files: Sequence[str],
    output: Path | None,
    *,
    as_json: bool,
    force: bool,
) -> None:
    from modgen.course.self_check import check_files

    found: dict[str, Verdict] = {}
    with console.progress() as progress:
        for problem, verdicts in check_files(tasks, list(map(Path, files)), progress).items():
            prefix = f"{problem}." if len(tasks) > 1 else ""
            found |= {prefix + name: verdict for name, verdict in verdicts.items()}
    formulations = [verdict for name, verdict in found.items() if name.endswith("formulation")]
    if as_json:
        checks = {
            name: {"status": verdict.status, "messages": [f.hint for f in verdict.findings]}
            for name, verdict in found.items()
        }
        console.emit_json({"problem": ", ".join(tasks), "checks": checks})
    else:
        for name, verdict in found.items():
            told = paragraphs(verdict.findings, hints=True)
            problem, _, check = name.rpartition(".")
            heading = f"{problem}, {check}" if problem else check.capitalize()
            console.say(f"{heading}: {_WORDS[verdict.status]}\n{told}\n")
        console.say(
            f"These checks are for {problems_named(tasks)}. Your data and your answer were not "
            "checked."
        )
        if any(verdict.status == "review" for verdict in formulations):
            console.say("If this work is for another assignment, name that one's file first.")
    _save_counterexample(formulations, output, force=force)
    if any(verdict.status != "pass" for verdict in found.values()):
        raise Exit(1)


def check(
    arguments: Annotated[list[str], Argument(metavar="[ASSIGNMENT] FILES...", help=FILES)],
    output: Counterexample = None,
    as_json: Json = False,
    force: Force = False,
) -> None:
    """Check your own work before handing it in. It does not check your data."""
    from modgen.course.self_check import default_checks
    from modgen.course.shipped import is_assignment

    tasks = default_checks()
    if is_assignment(arguments[0]):
        from modgen.course.homework import load_homework

        tasks = load_homework(arguments.pop(0)).checks()
    run_checks(tasks, arguments, output, as_json=as_json, force=force)
