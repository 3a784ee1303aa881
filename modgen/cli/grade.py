"""`modgen grade` and `modgen check`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from modgen.cli import console
from modgen.cli.options import AssignmentName, Force, Json, OutputDir


def grade(
    assignment: AssignmentName,
    submissions: Annotated[
        Path, Argument(help="A folder of students' folders or archives, or one student's files.")
    ],
    output: OutputDir,
    hints: Annotated[
        bool, Option("--hints", help="Write feedback that gives no answers away.")
    ] = False,
    force: Force = False,
) -> None:
    """Grade a class."""
    from modgen.core.files import OutputFolder
    from modgen.course.assignment import load_assignment
    from modgen.course.class_grading import grade_class
    from modgen.course.intake import find_submissions

    chosen, found = load_assignment(assignment), find_submissions(submissions)
    folder = OutputFolder(output, force=force)
    grades = grade_class(chosen, found, folder, hints=hints)
    console.say(f"Graded {len(grades)} submissions into {output}.")
    console.report_kept_edits(folder)


def check(
    assignment: AssignmentName,
    files: Annotated[list[Path], Argument(help="Your model, data and output, or their folder.")],
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="Save a counterexample's data.")
    ] = None,
    as_json: Json = False,
    force: Force = False,
) -> None:
    """Check your own work before handing it in. It does not check your payoffs."""
    from modgen.core.files import write_new
    from modgen.course.assignment import load_assignment
    from modgen.course.feedback import paragraphs
    from modgen.course.self_check import self_check

    with console.progress() as progress:
        progress("Testing the model")
        found = self_check(load_assignment(assignment).game(), files)
    witness = next((f.witness for f in found.checks["formulation"].findings if f.witness), "")
    if as_json:
        checks = {
            name: {"status": one.status, "messages": [f.hint for f in one.findings]}
            for name, one in found.checks.items()
        }
        console.emit_json({"checks": checks})
    else:
        words = {
            "pass": "ok",
            "fail": "PROBLEM",
            "missing": "MISSING",
            "review": "UNSURE (a person would have to look)",
        }
        for name, one in found.checks.items():
            console.say(
                f"{name.capitalize()}: {words[one.status]}\n"
                f"{paragraphs(one.findings, hints=True)}\n"
            )
        console.say("Your payoffs and your equilibrium were not checked.")
    if witness and output:
        write_new(output, witness, force=force)
        console.warn(f"Wrote {output}")
    elif witness:
        console.warn("Add -o counterexample.dat to save that game for glpsol.")
    if not found.is_clean:
        raise Exit(1)
