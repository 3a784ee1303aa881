"""`modgen generate`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from modgen.cli import console
from modgen.cli.flags import Force
from modgen.cli.options import (
    Form,
    GameOptions,
    ObjectiveName,
    OutputDir,
    TimeLimit,
    load,
    takes_game_options,
)


@takes_game_options
def generate(
    assignment: Annotated[
        str, Argument(metavar="ASSIGNMENT|GAME", help="An assignment, or any game.")
    ],
    output: OutputDir = Path(),
    form: Form = None,
    objective: ObjectiveName = None,
    eliminate: Annotated[
        bool, Option("--eliminate", help="Write only what iterated weak dominance leaves.")
    ] = False,
    time_limit: TimeLimit = None,
    force: Force = False,
    *,
    options: GameOptions,
) -> None:
    """Write the reference model and its solution; for an assignment, also its handout and key."""
    from modgen.core.files import OutputFolder
    from modgen.course.assignment import load_assignment
    from modgen.course.game_names import default_stem
    from modgen.course.shipped import is_assignment
    from modgen.problems import DEFAULT_PROBLEM
    from modgen.problems.setting.exercise import GenerateRequest, load_exercise

    # `kuhn` names both a game and an assignment, and only the game takes options.
    chosen = load_assignment(assignment) if is_assignment(assignment) and not options else None
    game = chosen.game_to_set() if chosen else load(assignment, options)
    manifest = chosen.manifest_to_set() if chosen else None
    exercise = chosen.settings.problem.load() if chosen else load_exercise(DEFAULT_PROBLEM)
    stem = chosen.settings.stem if chosen else default_stem(game, Path(assignment).stem)
    departure = chosen.departure_from(manifest) if chosen and manifest else ""
    with console.progress() as progress:
        request = GenerateRequest(
            stem, output, bool(chosen), form, objective, eliminate, time_limit, progress
        )
        reference = exercise.reference_files(game, request)
        folder = OutputFolder(output, force=force)
        written = [str(folder.write(name, content)) for name, content in reference.files.items()]
        warnings = [*reference.warnings, departure]
        if chosen:
            from modgen.course.delivery.handouts import write_handout_delivery
            from modgen.course.documents.handouts import write_documents

            documents = write_documents(
                chosen, manifest, reference.solution, objective, folder, progress
            )
            in_moodle = manifest.moodle_numbers if manifest else {}
            paths, unreached = write_handout_delivery(documents.personal, in_moodle, folder)
            written += [*documents.lines, *map(str, paths)]
            warnings += [*documents.warnings, *unreached]
        elif is_assignment(assignment):
            warnings.append(
                f"With options, {assignment} is a game, which has no handout. For one, run "
                f"`modgen init --from {assignment}` and set the options in that file."
            )
    for line in written:
        console.say(f"Wrote {line}")
    if chosen and manifest:
        console.say(
            f"Students get the games in {chosen.manifest_path}. [game] sets only the reference "
            "files and the key."
        )
        console.say(f"Each handout in {output / 'personal'} is for its own student alone.")
    if chosen:
        console.say(
            f"Only {output / 'student'} is for the whole class. Everything else gives answers away."
        )
    for remark in reference.remarks:
        console.say(remark)
    for warning in filter(None, warnings):
        console.warn(warning)
    console.report_kept_edits(folder.kept)
