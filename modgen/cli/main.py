"""The `modgen` command. Commands import what they need themselves, so that help is quick."""

import sys
from collections.abc import Callable
from typing import Annotated

import typer

from modgen.cli import check, convert, course, generate, grade, pages, respond, review, solve
from modgen.cli.console import say
from modgen.cli.running import new_application, run
from modgen.course.shipped import manual

_COMMANDS: dict[str, tuple[Callable[..., None], ...]] = {
    "Games": (
        convert.convert,
        convert.describe,
        solve.solve,
        respond.best_response,
        solve.dominance,
        pages.plot,
    ),
    "Courses": (
        course.init,
        course.variants,
        generate.generate,
        grade.grade,
        review.review,
        course.gradescope,
    ),
    "Students": (check.check, pages.play),
}


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"modgen {version('modgen')}")
        raise typer.Exit


def _about(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Convert, solve and grade two-player games with mathematical programming, exactly."""


def _application(first_argument: str) -> typer.Typer:
    """Build only the command that was named, if one was, since each takes Typer a while."""
    app = new_application()
    app.callback(no_args_is_help=True, epilog=f"The manual starts at {manual()}")(_about)
    listed = [(panel, command) for panel, commands in _COMMANDS.items() for command in commands]
    named = [pair for pair in listed if pair[1].__name__.replace("_", "-") == first_argument]
    for panel, command in named or listed:
        app.command(rich_help_panel=panel)(command)
    return app


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments[:1] == ["init"] and arguments[-1] == "--from":
        arguments = [*arguments, ""]  # Typer has no options whose value can be left out
    run(_application(arguments[0] if arguments else ""), arguments, "modgen")
