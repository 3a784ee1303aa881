"""`modgen grade` and `modgen check`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from modgen.cli import console
from modgen.cli.options import AssignmentName, Force, Json, OutputDir
from modgen.core.errors import InputError
from modgen.grading.findings import PART_TITLES, Status

if TYPE_CHECKING:
    from modgen.course.class_grading import GradedClass


def _refuse_output_among_submissions(submissions: Path, output: Path) -> None:
    source, target = submissions.resolve(), output.resolve()
    is_ours = target.parent == source and (not target.exists() or (target / ".modgen").is_dir())
    if target.is_relative_to(source) and not is_ours:
        raise InputError(
            f"{output} is among the submissions, which modgen never changes. Choose another folder."
        )


def _print_summary(graded: "GradedClass", platform: str, written: list[Path]) -> None:
    grades = graded.grades
    handed_in = sum(bool(one.fingerprint) for one in grades)
    console.say(
        f"Graded {handed_in:,} submission{'s' * (handed_in != 1)} from {platform} "
        f"({graded.assessed:,} new or changed).\n"
    )
    counts = {part: Counter(one.parts[part].status for one in grades) for part in PART_TITLES}
    statuses: tuple[Status, ...] = ("pass", "fail", "missing", "review")
    console.table(
        ["Part", *statuses],
        ([PART_TITLES[part], *(str(own[s]) for s in statuses)] for part, own in counts.items()),
    )
    waiting = [one for one in grades if one.open_parts]
    console.say(
        f"Parts under review: {sum(len(one.open_parts) for one in waiting):,}."
        + (
            f" The scores of {len(waiting):,} of the students are left open until you decide them "
            "in overrides.toml."
            if waiting
            else ""
        )
    )
    for words, count in {
        "Students who handed in nothing": len(grades) - handed_in,
        "Late submissions": sum(bool(one.days_late) for one in grades),
        "Signs of shared work, for you to judge": len(graded.resemblances),
    }.items():
        if count:
            console.say(f"{words}: {count:,}.")
    for path in written:
        console.say(f"Wrote {path}")


def grade(
    assignment: AssignmentName,
    submissions: Annotated[
        Path,
        Argument(help="A folder, a zip from Canvas, Moodle or Gradescope, or one student's files."),
    ],
    output: OutputDir,
    roster: Annotated[
        Path | None, Option(metavar="FILE", help="A class list, to find who handed in nothing.")
    ] = None,
    sheet: Annotated[
        Path | None, Option(metavar="FILE", help="Your Canvas or Moodle sheet, to fill in a copy.")
    ] = None,
    column: Annotated[
        str | None, Option(metavar="HEADING", help="The sheet's column for this assignment.")
    ] = None,
    hints: Annotated[
        bool, Option("--hints", help="Write feedback that gives no answers away.")
    ] = False,
    time_limit: Annotated[
        float, Option(min=1, metavar="SECONDS", help="For each submission.")
    ] = 30,
    jobs: Annotated[
        int | None,
        Option(
            min=1, max=256, metavar="N", help="Submissions at a time; one per core unless given."
        ),
    ] = None,
    as_json: Json = False,
    force: Force = False,
) -> None:
    """Grade a class, and write a gradebook, feedback and a report."""
    from modgen.core.files import OutputFolder
    from modgen.course.assignment import load_assignment
    from modgen.course.class_grading import ClassGrader
    from modgen.course.intake import open_download
    from modgen.course.platform_sheets import PlatformSheet
    from modgen.course.results import write_results
    from modgen.course.rosters import read_roster
    from modgen.course.variants import read_manifest

    chosen = load_assignment(assignment)
    settings, manifest = chosen.settings, read_manifest(chosen.manifest_path)
    if column and not sheet:
        raise InputError("--column names a column of the sheet. Give --sheet too.")
    filling = PlatformSheet(sheet, column, settings.title, settings.points.total) if sheet else None
    students = read_roster(roster).students if roster else []
    _refuse_output_among_submissions(submissions, output)
    with open_download(submissions) as download:
        folder = OutputFolder(output, force=force)
        with console.progress_bar("Grading") as tick:
            graded = ClassGrader(
                chosen, folder, manifest, students, filling, time_limit, jobs
            ).grade(download, tick)
        written = write_results(settings.title, graded, folder, filling, hints=hints)
    if as_json:
        console.emit(written[0].read_text())
    else:
        variants = f"each student's variant in {chosen.manifest_path}"
        console.say(
            f"The game: {variants if manifest else f'{chosen.game().title}, without variants'}."
        )
        _print_summary(graded, download.platform, [*written, output / "feedback"])
    for warning in graded.warnings:
        console.warn(warning)
    console.report_kept_edits(folder)


def check(
    arguments: Annotated[
        list[str],
        Argument(
            metavar="[ASSIGNMENT] FILES...", help="Your model, data and output, or their folder."
        ),
    ],
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="Save a counterexample's data.")
    ] = None,
    as_json: Json = False,
    force: Force = False,
) -> None:
    """Check your own work before handing it in. It does not check your payoffs."""
    from modgen.core.files import write_new
    from modgen.course.assignment import is_assignment, load_assignment
    from modgen.course.feedback import paragraphs
    from modgen.course.self_check import check_files

    # No check is about the payoffs, so any assignment will do for a student who has no file of it.
    assignment, *files = arguments if is_assignment(arguments[0]) else ["poker-game", *arguments]
    with console.progress() as progress:
        progress("Testing the model")
        found = check_files(load_assignment(assignment).game(), list(map(Path, files)))
    witness = next((f.witness for f in found["formulation"].findings if f.witness), "")
    if as_json:
        checks = {
            name: {"status": one.status, "messages": [f.hint for f in one.findings]}
            for name, one in found.items()
        }
        console.emit_json({"checks": checks})
    else:
        words = {
            "pass": "ok",
            "fail": "PROBLEM",
            "missing": "MISSING",
            "review": "UNSURE (a person would have to look)",
        }
        for name, one in found.items():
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
    if any(one.status != "pass" for one in found.values()):
        raise Exit(1)
