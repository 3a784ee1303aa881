"""What a problem is set on: a game, or the data of an instructor's own reference model."""

import pkgutil
from abc import ABC, abstractmethod
from pathlib import Path
from typing import NamedTuple

from modgen.core.files import digest
from modgen.formats.efg import write_efg
from modgen.formats.game_options import Options
from modgen.games.families import Family
from modgen.games.tree import Game
from modgen.problems.setting.fairness import Answer

REFERENCE_FAMILY = "the reference model"
DATA_OPTION = "data"
"""A variant of a reference's data has it all in this option, and each single number in another."""


class DataScenario(ABC):
    """This is a reference model with one set of data."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def digest(self) -> str:
        """Return a digest of the model and the data."""

    @property
    @abstractmethod
    def data_digest(self) -> str: ...

    @abstractmethod
    def files(self) -> dict[str, bytes]:
        """Return the files that grading needs. Each test's name starts with that of its folder."""

    @abstractmethod
    def redrawn(self, seed: str) -> tuple[Options, Answer]:
        """Draw other data of the same size, with its answer. Raise InputError if none will do."""


Scenario = Game | DataScenario


class ReferenceSource(NamedTuple):
    """An assignment file says these things about its reference model."""

    model: Path
    data: Path | None
    tests: Path
    keeps_tests: bool
    """If this is false, tests that have to be drawn are not written into their folder."""
    answer: tuple[str, ...]
    needs_value: bool


def reference_family(source: ReferenceSource) -> Family[DataScenario]:
    """The module is named and not imported, since it lies above this one."""
    make = pkgutil.resolve_name("modgen.problems.own.scenario:family_of_reference")
    family: Family[DataScenario] = make(source)
    return family


def variables_in(model: Path) -> tuple[list[str], Path | None]:
    """Return a model's variables, and its data file if it has no data section."""
    find = pkgutil.resolve_name("modgen.problems.own.scenario:variables")
    found: tuple[list[str], Path | None] = find(model)
    return found


def scenario_digest(scenario: Scenario) -> str:
    """Return a digest of all in a scenario that bears on a grade."""
    if isinstance(scenario, DataScenario):
        return scenario.digest
    text = write_efg(scenario, with_story=False)  # rewording the rules changes no grade
    return digest(f"{type(scenario).__name__} {text}".encode(errors="replace"))


def numbers_digest(scenario: Scenario) -> str:
    """Return a digest of the numbers that a student is given."""
    if isinstance(scenario, DataScenario):
        return scenario.data_digest
    return scenario.sequence_form.digest
