"""`modgen-check`, the command in the students' wheel."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from modgen.cli.check import FILES, Counterexample, problems_named, run_checks
from modgen.cli.flags import MODEL_SECONDS, Force, Json, Solver
from modgen.cli.running import new_application, run
from modgen.core.errors import InputError
from modgen.core.words import joined
from modgen.course.check_files import CHECKS_ENDING, tasks_in
from modgen.mathprog import MODEL_ENDINGS

_NAME = "modgen-check"


def solve(
    model: Annotated[Path, Argument(metavar="MODEL", help="Your .mod file.")],
    data: Annotated[
        list[Path] | None, Argument(metavar="[DATA.dat]...", help="Its data, if that is apart.")
    ] = None,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="Save the output to hand in.")
    ] = None,
    solver: Solver = None,
    time_limit: Annotated[
        float, Option(metavar="SECONDS", help="Give up after this long.")
    ] = MODEL_SECONDS,
    as_json: Json = False,
    force: Force = False,
) -> None:
    """Solve your model."""
    from modgen.cli.solve_model import solve_model

    if model.suffix.lower() not in MODEL_ENDINGS:
        raise InputError(f"{model} is no model. Name your .mod file first, and any data after it.")
    solver = solver or "highs"
    solve_model(model, data or [], solver, time_limit, output, as_json=as_json, force=force)


def main(own_checks: Path, arguments: list[str]) -> None:
    def check(
        files: Annotated[list[str], Argument(metavar="[ASSIGNMENT.check] FILES...", help=FILES)],
        output: Counterexample = None,
        as_json: Json = False,
        force: Force = False,
    ) -> None:
        from modgen.course.self_check import stored_checks

        named = [name for name in files if name.lower().endswith(CHECKS_ENDING)]
        if len(named) > 1:
            raise InputError(f"Name only one assignment, and not {joined(named)}.")
        tasks = stored_checks(tasks_in(Path(named[0]) if named else own_checks, own_checks))
        run_checks(
            tasks,
            [name for name in files if name not in named],
            output,
            as_json=as_json,
            force=force,
        )

    app = new_application()
    if arguments[:1] == ["solve"]:
        app.command(no_args_is_help=True)(solve)
        run(app, arguments[1:], f"{_NAME} solve")
    else:
        own_problems = problems_named(tasks_in(own_checks, own_checks))
        about = (
            "Check your work before handing it in. It does not check your data. Without an "
            f"assignment's {CHECKS_ENDING} file, the checks are for {own_problems}.\n\n"
            f"To solve your model: {_NAME} solve MODEL.mod -o MODEL.out"
        )
        app.command(help=about, no_args_is_help=True)(check)
        run(app, arguments, _NAME)
