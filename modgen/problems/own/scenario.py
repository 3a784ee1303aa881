"""An instructor's reference model with its data and its tests, as the course layer holds them."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TypeVar

from modgen.core import worker
from modgen.core.errors import InputError
from modgen.core.files import digest
from modgen.formats.game_options import Options
from modgen.formats.text import plural, read_text
from modgen.games.families import Family, GameOption
from modgen.mathprog.references.model import has_data_section
from modgen.mathprog.tidy import plain_punctuation
from modgen.problems.own import survey
from modgen.problems.own.brief import Brief
from modgen.problems.own.hidden_folder import HiddenFolder
from modgen.problems.own.practice import practice_definition
from modgen.problems.own.survey import TOO_SLOW, Names, Solved, Vetted
from modgen.problems.setting.fairness import Answer
from modgen.problems.setting.scenarios import (
    DATA_OPTION,
    REFERENCE_FAMILY,
    DataScenario,
    ReferenceSource,
)

Result = TypeVar("Result")

SECONDS_TO_SOLVE, _SECONDS_TO_DRAW, _MEMORY_MB = 15, 180, 1_000
MOST_MB, FEWEST_TESTS = 1, 10


def _text(path: Path | None) -> str:
    return plain_punctuation(read_text(path, MOST_MB)) if path else ""


def _in_a_worker(
    model: Path,
    seconds: float,
    function: Callable[..., Result],
    *arguments: object,
    setup: Callable[[], None] | None = None,
) -> Result:
    limits = worker.Limits(100 * seconds, _MEMORY_MB, busy_seconds=seconds)
    try:
        return worker.run(function, *arguments, limits=limits, setup=setup)
    except worker.StoppedError as stop:
        raise InputError(f"{model} is too slow or too large to test: {stop}. {TOO_SLOW}") from None


def variables(model: Path) -> tuple[list[str], Path | None]:
    text, beside = _text(model), model.with_suffix(".dat")
    if not beside.is_file() and len(others := list(model.parent.glob("*.dat"))) == 1:
        beside = others[0]
    data = beside if beside.is_file() and not has_data_section(text) else None
    brief, names = Brief(text, _text(data), (), False), Names(str(model), str(data or model))
    return _in_a_worker(model, SECONDS_TO_SOLVE, survey.variables, brief, names), data


class Reference:
    """Making one refuses a model that cannot serve. Its tests are drawn when first needed."""

    def __init__(self, source: ReferenceSource) -> None:
        self.source, model = source, source.model
        self.brief = Brief(_text(model), _text(source.data), source.answer, source.needs_value)
        names = Names(str(model), str(source.data or model))
        self.survey = _in_a_worker(model, SECONDS_TO_SOLVE, survey.survey, self.brief, names)
        self.solved = cache(lambda data, stem: self.ask(survey.solved, data, stem))

    def ask(self, function: Callable[..., Result], *arguments: object) -> Result:
        setup, model = partial(survey.prepare, self.brief), self.source.model
        return _in_a_worker(model, _SECONDS_TO_DRAW, function, self.brief, *arguments, setup=setup)

    @cached_property
    def folder(self) -> HiddenFolder:
        source = self.source
        folder = HiddenFolder(source.tests, source.model)
        if not folder.is_drawn_for(self.survey.basis):
            tests, refusal = self.ask(survey.drawn)
            if len(folder.theirs) + sum(not test.doubt for test in tests) < FEWEST_TESTS:
                raise InputError(
                    f"{source.model} cannot be tested on drawn data, since most draws {refusal}. "
                    f"Put at least {FEWEST_TESTS} small .dat files of your own in {source.tests}."
                )
            nearest = next(path for path in (source.tests, *source.tests.parents) if path.exists())
            on_disk = source.keeps_tests and os.access(nearest, os.W_OK)
            folder.replace_drawn(tests, self.survey.basis, on_disk=on_disk)
        return folder

    @cached_property
    def vetted(self) -> Vetted:
        folder = self.folder
        found = self.ask(survey.vetted, str(self.source.model), folder.ours, folder.theirs)
        if all(test.doubt for test in found.tests):
            raise InputError(
                f"{folder.path} has no test left that can fail a model. Add some, or delete its "
                "drawn.json to have them drawn again."
            )
        return found

    @cached_property
    def practice(self) -> str:
        return self.ask(practice_definition)

    @cached_property
    def mutants(self) -> tuple[int, list[str]]:
        """Return the number of the reference's mutants, and those that the tests would miss."""
        return self.ask(survey.missed, self.vetted.tests)


@dataclass(frozen=True)
class OwnScenario(DataScenario):
    reference: Reference
    data: str = ""
    """This is a variant's data section, and empty for the assignment's own."""

    @property
    def title(self) -> str:
        tests = plural(len(self.reference.vetted.tests), "hidden test")
        anew = ", drawn just now" if self.reference.folder.was_just_drawn else ""
        return f"that of {self.reference.source.model}, with {tests}{anew}"

    @property
    def digest(self) -> str:
        return digest(f"{self.reference.survey.digest} {self.data}".encode())

    @property
    def data_digest(self) -> str:
        return digest(f"{self.reference.survey.inputs} {self.data}".encode())[:16]

    @property
    def data_to_hand_out(self) -> str:
        return self.data or self.reference.survey.data_to_hand_out

    def solved(self, stem: str = "") -> Solved:
        return self.reference.solved(self.data, stem)

    def files(self) -> dict[str, bytes]:
        source, tests = self.reference.source, self.reference.folder.files()
        sources = {path.name: path.read_bytes() for path in (source.model, source.data) if path}
        return sources | {
            f"{source.tests.name}/{name}": text.encode() for name, text in tests.items()
        }

    def redrawn(self, seed: str) -> tuple[Options, Answer]:
        text, scalars, answer = self.reference.ask(survey.redrawn, seed)
        return {DATA_OPTION: text, **scalars}, tuple(answer)


def family_of_reference(source: ReferenceSource) -> Family[DataScenario]:
    """The single numbers are options only so that a story can name them."""
    reference = Reference(source)
    scalars = reference.survey.scalars.items()
    options = (
        GameOption(DATA_OPTION, "text", default=""),
        *(GameOption(name, "any", default=value) for name, value in scalars),
    )

    def build(**given: object) -> OwnScenario:
        return OwnScenario(reference, str(given.get(DATA_OPTION, "")))

    return Family(REFERENCE_FAMILY, options, build)
