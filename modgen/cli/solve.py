"""`modgen solve`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from modgen.cli import console
from modgen.cli.options import (
    Ante,
    Bets,
    Cards,
    Force,
    Json,
    KingProbability,
    Rake,
    TimeLimit,
    game_options,
    load,
)
from modgen.core.errors import InputError


def solve(
    game: Annotated[
        str, Argument(metavar="GAME|MODEL.mod", help="A game's name or file, or a MathProg model.")
    ],
    data: Annotated[
        list[Path] | None, Argument(metavar="[DATA.dat]...", help="Data for a model.")
    ] = None,
    solver: Annotated[str | None, Option(metavar="NAME", help="cbc, highs or glpk.")] = None,
    form: Annotated[
        str | None, Option(metavar="NAME", help="normal or sequence; chosen by size unless given.")
    ] = None,
    time_limit: TimeLimit = None,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="Save a model's report, like glpsol -o."),
    ] = None,
    as_json: Json = False,
    force: Force = False,
    cards: Cards = None,
    ante: Ante = None,
    bets: Bets = None,
    rake: Rake = None,
    king_probability: KingProbability = None,
) -> None:
    """Find an exact equilibrium of a game, or solve a MathProg model."""
    from modgen.core.deadline import Deadline
    from modgen.games.families import refuse_options
    from modgen.programs.solvers import check_solver

    options = game_options(cards, ante, bets, rake, king_probability)
    if game.lower().endswith(".mod"):
        from modgen.cli.solve_model import solve_model

        refuse_options("A model", options | ({"--form": form} if form else {}))
        solve_model(
            Path(game),
            data or [],
            check_solver(solver or "cbc"),
            Deadline(time_limit),
            output,
            as_json=as_json,
            force=force,
        )
        return
    if data:
        raise InputError(
            f"{data[0]} is one argument too many: data files go with a .mod file, not with a game."
        )
    from modgen.cli.equilibria import as_document, print_equilibrium
    from modgen.equilibria import solving

    chosen = load(game, options)
    with console.progress() as progress:
        found = solving.solve(
            chosen, solver=solver, form=form, time_limit=time_limit, progress=progress
        )
    if as_json:
        console.emit_json({"equilibria": [as_document(found)]})
    else:
        print_equilibrium(chosen, found)
