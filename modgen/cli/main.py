"""The `modgen` command. Commands import what they need themselves, so that help is quick."""

import io
import os
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from modgen.cli import convert, course, generate, grade, pages, respond, solve
from modgen.cli.console import say, warn
from modgen.core.errors import InputError, NoAnswerError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
_COMMANDS: dict[str, tuple[Callable[..., None], ...]] = {
    "Games": (
        convert.convert,
        convert.describe,
        solve.solve,
        respond.best_response,
        solve.dominance,
        pages.plot,
    ),
    "Courses": (course.init, course.variants, generate.generate, grade.grade, course.gradescope),
    "Students": (grade.check, pages.play),
}
for panel, commands in _COMMANDS.items():
    for command in commands:
        app.command(rich_help_panel=panel)(command)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"modgen {version('modgen')}")
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Convert, solve and grade two-player games with mathematical programming, exactly."""


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    sys.set_int_max_str_digits(0)  # exact answers can be long; readers limit their own input
    try:
        app(args=arguments, prog_name="modgen")
    except (InputError, NoAnswerError) as error:
        warn(f"modgen: {error}")
        sys.exit(2 if isinstance(error, InputError) else 1)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        warn(
            f"modgen: {error.filename or 'a file'} cannot be used: {error.strerror}. Check the "
            "path and its permissions."
        )
        sys.exit(2)
