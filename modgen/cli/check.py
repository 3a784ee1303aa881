"""`modgen check`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from modgen.cli import console
from modgen.cli.flags import Force, Json
from modgen.grading.findings import paragraphs
from modgen.problems import DEFAULT_PROBLEM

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


def run_checks(
    problem: str, files: Sequence[str], output: Path | None, *, as_json: bool, force: bool
) -> None:
    from modgen.core.files import write_new
    from modgen.course.self_check import check_files

    with console.progress() as progress:
        progress("Testing the model")
        found = check_files(problem, list(map(Path, files)))
    witness = next((f.witness for f in found["formulation"].findings if f.witness), "")
    if as_json:
        checks = {
            name: {"status": verdict.status, "messages": [f.hint for f in verdict.findings]}
            for name, verdict in found.items()
        }
        console.emit_json({"problem": problem, "checks": checks})
    else:
        for name, verdict in found.items():
            told = paragraphs(verdict.findings, hints=True)
            console.say(f"{name.capitalize()}: {_WORDS[verdict.status]}\n{told}\n")
        console.say(
            f"These checks are for the {problem} problem. Your payoffs and your answer were not "
            "checked."
        )
        if found["formulation"].status == "review":
            console.say(
                "For another assignment, use its own checker, or name it to `modgen check`."
            )
    if witness and output:
        write_new(output, witness, force=force)
        console.warn(f"Wrote {output}")
    elif witness:
        console.warn("Add -o counterexample.dat to save that game for glpsol.")
    if any(verdict.status != "pass" for verdict in found.values()):
        raise Exit(1)


def check(
    arguments: Annotated[list[str], Argument(metavar="[ASSIGNMENT] FILES...", help=FILES)],
    output: Counterexample = None,
    as_json: Json = False,
    force: Force = False,
) -> None:
    """Check your own work before handing it in. It does not check your payoffs."""
    from modgen.course.shipped import is_assignment

    problem = DEFAULT_PROBLEM
    if is_assignment(arguments[0]):
        from modgen.course.assignment import load_assignment

        problem = load_assignment(arguments.pop(0)).settings.problem.name
    run_checks(problem, arguments, output, as_json=as_json, force=force)
