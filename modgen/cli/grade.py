"""`modgen grade`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from modgen.cli import console
from modgen.cli.flags import Force, Json
from modgen.cli.options import AssignmentName, Encoding, OutputDir

_MOST_WARNINGS = 30


def grade(
    assignment: AssignmentName,
    output: OutputDir,
    submissions: Annotated[
        list[Path] | None,
        Argument(
            help="Folders, zips from Canvas, Moodle or Gradescope, or one student's files. For a "
            "student who is in several, the last counts. The output folder remembers them.",
            show_default=False,
        ),
    ] = None,
    roster: Annotated[
        Path | None, Option(metavar="FILE", help="A class list, with any groups.")
    ] = None,
    sheet: Annotated[
        Path | None, Option(metavar="FILE", help="Your Canvas or Moodle sheet, to fill in a copy.")
    ] = None,
    column: Annotated[
        str | None, Option(metavar="HEADING", help="The sheet's column for this assignment.")
    ] = None,
    late: Annotated[
        Path | None, Option(metavar="FILE", help="A CSV of times of submission and extensions.")
    ] = None,
    encoding: Encoding = None,
    drop: Annotated[
        list[str] | None,
        Option(metavar="INPUT", help="Forget a source, or the roster, sheet, column or late list."),
    ] = None,
    correction: Annotated[
        bool, Option("--correction", help="This corrects the assignment that the folder holds.")
    ] = False,
    hints: Annotated[
        bool | None,
        Option(
            "--hints/--fixes",
            help="What feedback gives. Unless you say, hints while anyone can still hand in.",
            show_default=False,
        ),
    ] = None,
    no_repair: Annotated[
        bool,
        Option("--no-repair", help="Skip the search for repairs, to grade faster."),
    ] = False,
    time_limit: Annotated[
        float, Option(min=1, metavar="SECONDS", help="Of processor time, for each submission.")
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
    from modgen.cli.grade_summary import print_summary
    from modgen.course.homework import load_homework
    from modgen.course.term.inputs import Inputs
    from modgen.course.term.run import GradingRun, Request
    from modgen.languages import make_ready

    chosen = load_homework(assignment)
    named = {"roster": roster, "sheet": sheet, "late": late}
    files = {flag: path for flag, path in named.items() if path}
    request = Request(
        output,
        Inputs(submissions or [], files, column, encoding),
        drop=drop or [],
        is_correction=correction,
        hints=hints,
        repairs=not no_repair,
        seconds=time_limit,
        jobs=jobs,
        force=force,
    )
    run = GradingRun(chosen, request)
    with console.progress() as progress:
        make_ready(chosen.languages, progress)
    with console.progress_bar("Grading") as tick:
        finished = run.grade(tick)
    written = finished.written
    if as_json:
        console.emit(written.files[0].read_text())
    else:
        for key, problem in run.problems.items():
            problem_file = chosen.problems[key]
            lead = f"The {problem_file.exercise.scenario_word}{f' of {key}' if key else ''}"
            if problem.manifest:
                console.say(f"{lead}: each student's variant in {problem_file.manifest_path}.")
            else:
                console.say(f"{lead}: {problem.scenario.title}, without variants.")
        if unnamed := finished.inputs.beyond(request.given):
            console.say(f"Also read, as before: {', '.join(unnamed)}. --drop forgets an input.")
        print_summary(finished, output)
    for warning in written.warnings[:_MOST_WARNINGS]:
        console.warn(warning)
    if len(written.warnings) > _MOST_WARNINGS:
        console.warn(
            f"{len(written.warnings) - _MOST_WARNINGS:,} more warnings are in {written.files[-1]}."
        )
    console.report_kept_edits(finished.kept)
