"""`modgen play` and `modgen plot`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from modgen.cli import console
from modgen.cli.flags import Force
from modgen.cli.options import GameName, GameOptions, load, takes_game_options
from modgen.core.errors import InputError
from modgen.core.files import OutputFolder, write_new
from modgen.course.shipped import is_assignment
from modgen.games.families import FAMILIES


@takes_game_options
def play(
    game: GameName = "one-card",
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="Only write the page, here.")
    ] = None,
    force: Force = False,
    *,
    options: GameOptions,
) -> None:
    """Play against the equilibrium in your browser."""
    import webbrowser

    from modgen.course.game_names import game_arguments
    from modgen.games.poker.game import Poker
    from modgen.pages.curves import model_play
    from modgen.pages.play import play_page

    chosen = load(game, options)
    if not isinstance(chosen, Poker):
        raise InputError(
            "play needs cards and bets. Choose one-card, kuhn, king-queen, poker or optimal-play."
        )
    with console.progress() as progress:
        page = play_page(chosen, model_play(chosen, progress), game_arguments(game, options))
    if game.lower() not in FAMILIES and is_assignment(game):
        console.warn("The page shows an equilibrium, which is this assignment's answer.")
    if output:
        write_new(output, page, force=force)
        console.say(f"Wrote {output}")
        return
    # Not a temporary folder, which browsers in a sandbox cannot read.
    path = OutputFolder(Path(), force=force).write("modgen-play.html", page).resolve()
    console.say(f"Wrote {path}")
    if not webbrowser.open(path.as_uri()):
        console.warn("No browser could be started. Open that file in one.")


@takes_game_options
def plot(
    game: GameName = "one-card",
    output: Annotated[
        Path,
        Option(
            "--output",
            "-o",
            metavar="FILE|DIR",
            help="An .svg, .png or .pdf file, or a folder for both figures.",
        ),
    ] = Path(),
    tree: Annotated[bool, Option("--tree", help="Draw only the game tree.")] = False,
    kind: Annotated[
        str | None,
        Option("--format", metavar="FORMAT", help="For a folder: svg (the default), png or pdf."),
    ] = None,
    force: Force = False,
    *,
    options: GameOptions,
) -> None:
    """Save the equilibrium's betting curves and the game tree as figures."""
    from modgen.games.poker.game import Poker
    from modgen.games.tree import require_tree
    from modgen.pages.curves import model_play
    from modgen.pages.figures import check_format, figure_bytes
    from modgen.pages.plots import plot_equilibrium, plot_tree

    is_file = bool(output.suffix) and not output.is_dir()
    if is_file and kind and f".{kind}".lower() != output.suffix.lower():
        console.warn(f"--format {kind} is for a folder. The ending of {output} sets its format.")
    kind = check_format(output.suffix[1:] if is_file else kind or "svg")
    chosen = require_tree(load(game, options), "plot")
    figures = {}
    if isinstance(chosen, Poker) and not tree:
        with console.progress() as progress:
            figures["betting"] = plot_equilibrium(chosen, model_play(chosen, progress))
    if not figures or not is_file:
        figures["tree"] = plot_tree(chosen)
    if is_file:
        write_new(output, figure_bytes(figures.popitem()[1], kind), force=force)
        console.say(f"Wrote {output}")
        return
    folder = OutputFolder(output, force=force)
    for name, figure in figures.items():
        console.say(f"Wrote {folder.write(f'{name}.{kind}', figure_bytes(figure, kind))}")
    console.report_kept_edits(folder.kept)
