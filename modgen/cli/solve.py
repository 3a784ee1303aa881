"""`modgen solve` and `modgen dominance`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

from modgen.cli import console
from modgen.cli.flags import MODEL_SECONDS, Force, Json, Solver
from modgen.cli.options import Form, GameName, GameOptions, ObjectiveName, load, takes_game_options
from modgen.core.errors import InputError
from modgen.core.files import write_new
from modgen.games.families import refuse_options
from modgen.problems import DEFAULT_PROBLEM, PROBLEMS

if TYPE_CHECKING:
    from modgen.games.tree import Game


def _given(flags: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in flags.items() if value}


def _solve_one(
    game: "Game", settings: dict[str, Any], output: Path | None, *, as_json: bool, force: bool
) -> None:
    from modgen.cli.equilibria import as_csv, as_document, print_equilibrium
    from modgen.equilibria import solving
    from modgen.equilibria.objectives import objective_named

    if output and output.suffix.lower() not in (".csv", ".json"):
        raise InputError(f"{output}: an equilibrium is saved as .csv or .json. Change the ending.")
    with console.progress() as progress:
        found = solving.solve(game, **settings, progress=progress)
    document = {"equilibria": [as_document(found)]}
    if as_json:
        console.emit_json(document)
    else:
        goal = objective_named(settings["objective"])
        print_equilibrium(
            game, found, f"\nOf all equilibria, this has {goal.description}." if goal else ""
        )
    if output:
        is_csv = output.suffix.lower() == ".csv"
        text = as_csv(game, found) if is_csv else console.as_json(document)
        write_new(output, text, force=force)
        console.warn(f"Wrote {output}")


def _solve_problem(
    problem: str,
    game: "Game",
    target: str,
    solver: str | None,
    time_limit: float | None,
    output: Path | None,
    *,
    as_json: bool,
    force: bool,
) -> None:
    from modgen.core.deadline import Deadline
    from modgen.problems.setting.exercise import load_exercise

    if output and output.suffix.lower() != ".json":
        raise InputError(f"{output}: this answer is saved as .json. Change the ending.")
    found, legend = load_exercise(problem, target).optimum(game, solver, Deadline(time_limit))
    document = {"problem": problem} | {k: v for k, v in vars(found).items() if v is not None}
    if as_json:
        console.emit_json(document)
    else:
        console.say(f"{game.title or 'The game'}: the {problem} problem")
        console.say("Proved optimal in exact arithmetic, by the dual values.\n")
        for block in found.blocks():
            if isinstance(block, str):
                console.say(block)
            else:
                heading, *rows = block.worded()
                console.table(heading, rows, labels=block.labels)
        if legend:
            console.say(legend)
    if output:
        write_new(output, console.as_json(document), force=force)
        console.warn(f"Wrote {output}")


def _solve_all(game: "Game", time_limit: float | None, *, as_json: bool) -> None:
    from modgen.cli.equilibria import as_document, print_all
    from modgen.equilibria.analysis.enumeration import all_equilibria

    with console.progress() as progress:
        found = all_equilibria(game, time_limit=time_limit, progress=progress)
    if as_json:
        console.emit_json(
            vars(found)
            | {"equilibria": [as_document(equilibrium) for equilibrium in found.equilibria]}
        )
    else:
        print_all(game, found)
    if not found.complete:
        console.warn(f"The list is incomplete: {found.stopped_by} stopped the search.")
        raise Exit(1)


@takes_game_options
def solve(
    game: Annotated[
        str,
        Argument(metavar="GAME|MODEL", help="A game's name or file, or a .mod, .lp or .mps model."),
    ],
    data: Annotated[
        list[Path] | None, Argument(metavar="[DATA.dat]...", help="Data for a model.")
    ] = None,
    solver: Solver = None,
    problem: Annotated[
        str | None,
        Option(metavar="NAME", help=f"{', '.join(PROBLEMS)}. By default an assignment's, or nash."),
    ] = None,
    target: Annotated[
        str | None, Option(metavar="STRATEGY", help="For dominance: one of player 1's.")
    ] = None,
    form: Form = None,
    objective: ObjectiveName = None,
    every: Annotated[bool, Option("--all", help="List every extreme equilibrium.")] = False,
    undominated: Annotated[
        bool, Option("--undominated", help="Strategies that nothing weakly dominates.")
    ] = False,
    time_limit: Annotated[
        float | None,
        Option(
            metavar="SECONDS",
            help=f"Give up after this long. For a model it is {MODEL_SECONDS} unless given.",
        ),
    ] = None,
    output: Annotated[
        Path | None,
        Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Save the strategies (.csv, .json), or a model's report.",
        ),
    ] = None,
    as_json: Json = False,
    force: Force = False,
    *,
    options: GameOptions,
) -> None:
    """Solve a game exactly, for equilibria or another problem; or a MathProg, LP or MPS model."""
    from modgen.course.game_names import choose_problem
    from modgen.mathprog import MODEL_ENDINGS

    choices: dict[str, object] = {"--objective": objective, "--undominated": undominated}
    for_nash = choices | {"--form": form, "--all": every}
    if game.lower().endswith(MODEL_ENDINGS):
        from modgen.cli.solve_model import solve_model

        refuse_options(
            "A model", options | _given(for_nash | {"--problem": problem, "--target": target})
        )
        solve_model(
            Path(game),
            data or [],
            solver,
            time_limit,
            output,
            as_json=as_json,
            force=force,
        )
        return
    if data:
        raise InputError(
            f"{data[0]} is one argument too many: data files go with a .mod file, not with a game."
        )
    problem, target = choose_problem(game, problem, target)
    # The flags for equilibria are this command's main job, and no other problem takes them.
    if problem != DEFAULT_PROBLEM:
        refuse_options(f"Unlike --problem nash, {problem}", _given(for_nash))
        _solve_problem(
            problem,
            load(game, options),
            target,
            solver,
            time_limit,
            output,
            as_json=as_json,
            force=force,
        )
    elif every:
        unusable = {
            "--solver": solver,
            "--output": output,
            f"--form {form}": form not in (None, "normal"),
        }
        refuse_options("With --all, solve", _given(choices | unusable))
        _solve_all(load(game, options), time_limit, as_json=as_json)
    else:
        settings = {
            "solver": solver,
            "form": form,
            "objective": objective,
            "undominated": undominated,
            "time_limit": time_limit,
        }
        _solve_one(load(game, options), settings, output, as_json=as_json, force=force)


@takes_game_options
def dominance(
    game: GameName,
    weak: Annotated[
        bool, Option("--weak", help="Also remove weakly dominated strategies.")
    ] = False,
    mixed: Annotated[bool, Option("--mixed", help="Let mixed strategies dominate too.")] = False,
    as_json: Json = False,
    *,
    options: GameOptions,
) -> None:
    """Eliminate dominated strategies step by step."""
    from modgen.cli.convert import print_table
    from modgen.equilibria.analysis.dominance import eliminate_dominated

    chosen = load(game, options)
    with console.progress() as progress:
        found = eliminate_dominated(chosen, weak=weak, mixed=mixed, progress=progress)
    if as_json:
        remaining = {"strategies": found.remaining.strategies, "payoffs": found.remaining.payoffs}
        console.emit_json({"steps": [asdict(step) for step in found.steps], "remaining": remaining})
        return
    for number, step in enumerate(found.steps, 1):
        console.say(f"{number:>3}. {step}")
    kind = (
        f"{'weakly' if weak else 'strictly'} dominated by a "
        f"{'pure or mixed' if mixed else 'pure'} strategy"
    )
    console.say(f"{'Nothing more' if found.steps else 'Nothing'} is {kind}.")
    if weak:
        console.say(
            "Weak elimination can lose equilibria, and another order may leave other strategies."
        )
    console.say()
    print_table(found.remaining)
