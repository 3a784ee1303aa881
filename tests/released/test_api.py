"""Programs written against the release keep working."""

import dataclasses
import doctest
import inspect
import json
from pathlib import Path

import pytest
import typer

import modgen
from modgen.cli.main import _application

HERE = Path(__file__).parent
NAMES = json.loads((HERE / "api.json").read_text())
FLAGS = json.loads((HERE / "flags.json").read_text())


def described(parameter):
    default = None
    if parameter.default is not parameter.empty:
        default = getattr(parameter.default, "__name__", repr(parameter.default))
    return [parameter.name, parameter.kind.name, default]


def test_the_examples_of_the_released_page():
    result = doctest.testfile(str(HERE / "api.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 10 and not result.failed


def test_every_name_is_still_public():
    assert set(NAMES) <= set(modgen.__all__)
    assert all(callable(getattr(modgen, name)) for name in NAMES)


@pytest.mark.parametrize("name", [name for name in NAMES if "parameters" in NAMES[name]])
def test_a_function_takes_the_same_arguments(name):
    released = NAMES[name]["parameters"]
    today = list(map(described, inspect.signature(getattr(modgen, name)).parameters.values()))
    assert [one for one in released if one not in today] == []
    by_position = [one for one in released if one[1] != "KEYWORD_ONLY"]
    assert today[: len(by_position)] == by_position
    assert [one for one in today if one not in released and one[2] is None] == []


@pytest.mark.parametrize("name", [name for name in NAMES if "fields" in NAMES[name]])
def test_a_result_has_the_same_fields(name):
    today = {field.name for field in dataclasses.fields(getattr(modgen, name))}
    assert set(NAMES[name]["fields"]) <= today


def test_every_command_takes_the_same_flags():
    commands = typer.main.get_command(_application("")).commands
    for name, released in FLAGS.items():
        today = {flag for parameter in commands[name].params for flag in parameter.opts}
        assert set(released) <= today, name
