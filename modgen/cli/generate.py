"""`modgen generate`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from modgen.cli import console
from modgen.cli.options import (
    Force,
    Form,
    GameOptions,
    ObjectiveName,
    OutputDir,
    TimeLimit,
    load,
    takes_game_options,
)

_SOLVABLE_BINARIES = 130


@takes_game_options
def generate(
    assignment: Annotated[
        str, Argument(metavar="ASSIGNMENT|GAME", help="An assignment, or any game.")
    ],
    output: OutputDir = Path(),
    form: Form = None,
    objective: ObjectiveName = None,
    time_limit: TimeLimit = None,
    force: Force = False,
    *,
    options: GameOptions,
) -> None:
    """Write the reference model and its solution; for an assignment, also the handout and key."""
    from modgen.core.files import OutputFolder
    from modgen.course.assignment import is_assignment, load_assignment
    from modgen.course.materials import default_stem, reference_files
    from modgen.course.variants import read_manifest
    from modgen.games.sizes import sizes

    game = load(assignment, options)
    # `kuhn` names both a game and an assignment, and only the game takes options.
    chosen = load_assignment(assignment) if is_assignment(assignment) and not options else None
    manifest = read_manifest(chosen.manifest_path) if chosen else None
    stem = chosen.settings.file_stem if chosen else default_stem(game, Path(assignment).stem)
    form = (form or "normal").lower()
    with console.progress() as progress:
        files = reference_files(
            game, stem, form=form, objective=objective, time_limit=time_limit, progress=progress
        )
        folder = OutputFolder(output, force=force)
        written = [str(folder.write(name, content)) for name, content in files.items()]
        if chosen and form == "normal":
            from modgen.course.handouts import write_documents

            written += write_documents(chosen, manifest, files[f"{stem}.mod"], folder, progress)
    for line in written:
        console.say(f"Wrote {line}")
    if chosen and manifest:
        console.say(
            f"Students get the games in {chosen.manifest_path}. [game] sets only the reference "
            "files and the key."
        )
    if chosen and form == "normal":
        console.say(
            f"Only {output / 'student'} is for students. Everything else gives the answer away."
        )
    if form == "normal" and sum(sizes(game).reduced_strategies) > _SOLVABLE_BINARIES:
        console.warn(
            f"Solvers stall on a MIP this large, so {stem}.out was found on a growing subgame. "
            "For a tree, --form sequence gives a model that they solve at once."
        )
    console.report_kept_edits(folder)
