"""`modgen-check`, the command in the students' wheel."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from modgen.cli.check import FILES, Counterexample, problems_named, run_checks
from modgen.cli.flags import MODEL_SECONDS, Force, Json, Solver
from modgen.cli.running import new_application, run
from modgen.core.errors import InputError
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
    solve_model(model, data or [], solver, time_limit, output, as_json=as_json, force=force)


def main(stored: Mapping[str, Mapping[str, Any]], arguments: list[str]) -> None:
    def check(
        files: Annotated[list[str], Argument(metavar="FILES...", help=FILES)],
        output: Counterexample = None,
        as_json: Json = False,
        force: Force = False,
    ) -> None:
        from modgen.course.self_check import stored_checks

        run_checks(stored_checks(stored), files, output, as_json=as_json, force=force)

    app = new_application()
    if arguments[:1] == ["solve"]:
        app.command(no_args_is_help=True)(solve)
        run(app, arguments[1:], f"{_NAME} solve")
    else:
        about = (
            f"Check your work on {problems_named(stored)} before handing it in. It does not check "
            f"your data.\n\nTo solve your model: {_NAME} solve MODEL.mod -o MODEL.out"
        )
        app.command(help=about, no_args_is_help=True)(check)
        run(app, arguments, _NAME)
