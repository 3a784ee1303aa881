"""`modgen generate`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from modgen.cli import console
from modgen.cli.options import (
    Ante,
    Bets,
    Cards,
    Force,
    Form,
    KingProbability,
    ObjectiveName,
    OutputDir,
    Rake,
    TimeLimit,
    game_options,
    load,
)


def generate(
    assignment: Annotated[
        str, Argument(metavar="ASSIGNMENT|GAME", help="An assignment, or any game.")
    ],
    output: OutputDir = Path(),
    form: Form = None,
    objective: ObjectiveName = None,
    time_limit: TimeLimit = None,
    force: Force = False,
    cards: Cards = None,
    ante: Ante = None,
    bets: Bets = None,
    rake: Rake = None,
    king_probability: KingProbability = None,
) -> None:
    """Write the reference model, its data and its solved output."""
    from modgen.core.files import OutputFolder
    from modgen.course.assignment import is_assignment, load_assignment
    from modgen.course.materials import default_stem, reference_files

    game = load(assignment, game_options(cards, ante, bets, rake, king_probability))
    stem = (
        load_assignment(assignment).settings.file_stem
        if is_assignment(assignment)
        else default_stem(game, Path(assignment).stem)
    )
    with console.progress() as progress:
        files = reference_files(
            game,
            stem,
            form=form or "normal",
            objective=objective,
            time_limit=time_limit,
            progress=progress,
        )
    folder = OutputFolder(output, force=force)
    for name, content in files.items():
        console.say(f"Wrote {folder.write(name, content)}")
    console.report_kept_edits(folder)
