"""An assignment file in its folder, with the game and the variants that it leads to."""

import contextlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from modgen.core.errors import InputError
from modgen.core.files import write_atomically
from modgen.course.game_section import OwnGameSection
from modgen.course.rubric import read_terms
from modgen.course.settings import AssignmentFile
from modgen.course.shipped import is_assignment, is_shipped, shipped_assignments
from modgen.course.variants.manifest import Manifest, read_manifest
from modgen.course.variants.ranges import Slot, read_slots
from modgen.formats.game_options import Options, read_option
from modgen.formats.text import read_text
from modgen.formats.toml_files import (
    MAX_MB,
    UnknownKeyError,
    error_at,
    toml_value,
    with_key,
)
from modgen.games.families import (
    Family,
    GameOption,
    named_family,
)
from modgen.games.tree import Game
from modgen.problems.setting.exercise import Exercise
from modgen.problems.setting.scenarios import (
    DataScenario,
    ReferenceSource,
    Scenario,
    numbers_digest,
    reference_family,
)

_MANIFEST_ENDING, FIRST_VERSION = ".variants.json", "first"

Value = TypeVar("Value")


@dataclass(frozen=True)
class Assignment:
    path: Path
    settings: AssignmentFile
    text: str
    """The file as it was when it was read."""
    game_folder: Path | None = None
    """Where the files that it names are, if not where it says."""
    first_options: Mapping[str, object] = field(default_factory=dict)
    """For the version before a correction, these replace the file's."""

    @cached_property
    def first_version(self) -> "Assignment | None":
        """Return the assignment as it was before its correction, if it has one."""
        settings, correction = self.settings, self.settings.correction
        if correction is None:
            return None
        problem = correction.of("reference", "data", "target")
        changes = {
            "game": settings.game.model_copy(update=correction.of("file")),
            "problem": settings.problem.model_copy(update=problem),
            "file_stem": settings.stem,
            "correction": None,
        }
        folder = self.game_folder and self.game_folder / FIRST_VERSION
        settings = settings.model_copy(update=changes)
        return Assignment(self.path, settings, self.text, folder, correction.options)

    @property
    def accepted_version(self) -> "Assignment | None":
        """Return the first version, if work on it still counts."""
        correction = self.settings.correction
        return self.first_version if correction and correction.accept == "either" else None

    @property
    def manifest_path(self) -> Path:
        """Return the path of the students' variants. The file may not exist."""
        named = self.settings.variants_file
        return self.path.parent / named if named else self.path.with_suffix(_MANIFEST_ENDING)

    @property
    def exercise(self) -> Exercise[Any]:
        return self.settings.problem.exercise

    def _named(self, name: str) -> Path:
        """A file is looked for from the assignment file's folder."""
        return self.game_folder / Path(name).name if self.game_folder else self.path.parent / name

    @property
    def game_file(self) -> Path:
        return self._named(str(self.settings.game.file))

    @property
    def named_files(self) -> list[Path]:
        """Return its game's file, or its reference model with any data file."""
        problem = self.settings.problem
        return [
            self._named(n) for n in (self.settings.game.file, problem.reference, problem.data) if n
        ]

    def files_to_grade(self) -> dict[str, bytes]:
        """Return what `game_folder` has to hold on another machine."""
        if isinstance(self.scenario, DataScenario):
            files = self.scenario.files()
        else:
            files = {file.name: file.read_bytes() for file in self.named_files}
        first = self.first_version.files_to_grade() if self.first_version else {}
        return files | {f"{FIRST_VERSION}/{name}": content for name, content in first.items()}

    def _reference(self) -> ReferenceSource:
        problem = self.settings.problem
        model = self._named(problem.reference)
        return ReferenceSource(
            model,
            self._named(problem.data) if problem.data else None,
            self._named(problem.tests or f"{model.stem}-tests"),
            keeps_tests=not is_shipped(self.path),
            answer=tuple(dict.fromkeys(problem.answer)),
            needs_value=problem.value,
        )

    @cached_property
    def family(self) -> Family[Scenario]:
        if self.settings.problem.reference:
            return reference_family(self._reference())
        if name := self.settings.game.name:
            return named_family(name.lower())
        from modgen.formats.game_files import file_family

        return file_family(self.game_file)

    def _read(
        self, section: str, given: Mapping[str, object], read: Callable[[GameOption, object], Value]
    ) -> dict[str, Value]:
        values = {}
        for key, value in given.items():
            try:
                if not (option := self.family.option(key)):
                    raise UnknownKeyError(key, [known.name for known in self.family.options])
                values[option.name] = read(option, value)
            except ValueError as error:
                raise error_at(self.path, self.text, [section, key], error) from None
        return values

    @cached_property
    def options(self) -> Options:
        written = self.family.defaults | self._read("game", self.settings.game.options, read_option)
        return written | self._read("correction", self.first_options, read_option)

    def slots(self) -> list[Slot]:
        """Return what [variants] says to draw."""
        read = self._read("variants", self.settings.variants, read_slots)
        return [slot for slots in read.values() for slot in slots]

    @cached_property
    def scenario(self) -> Scenario:
        return self.family.game(self.options)

    def game(self) -> Game:
        if isinstance(self.scenario, DataScenario):
            model = self.named_files[0]
            raise InputError(
                f"{self.path} sets a reference model, and has no game. To solve the model: modgen "
                f"solve {model}"
            )
        return self.scenario

    def scenario_to_grade(self) -> Scenario:
        self.refuse(self.exercise.refuse_if_ungradable)
        if self.first_version:
            self.first_version.scenario_to_grade()
        if isinstance(self.settings.game, OwnGameSection):
            self._refuse_unless_repeatable()
        return self.scenario

    def scenario_to_set(self) -> Scenario:
        """Return the scenario for students, refusing one that their solvers might never finish."""
        self.refuse(self.exercise.refuse_if_unsolvable)
        return self.scenario_to_grade()

    def refuse(self, check: Callable[[Any], None]) -> None:
        """Give one of the problem's refusals the line of the file that is at fault."""
        scenario = self.scenario
        try:
            check(scenario)
        except InputError as error:
            keys = ["problem", "target"] if "target" in str(error) else ["game"]
            raise error_at(self.path, self.text, keys, error) from None

    def _refuse_unless_repeatable(self) -> None:
        """Refuse a function whose payoffs change from run to run.

        The class would be graded on another game than its handout's.
        """
        if numbers_digest(replace(self).scenario) != numbers_digest(self.scenario):
            raise InputError(
                f"{self.game_file} gives other payoffs each time that it runs. Make any random "
                "numbers options, and draw them in [variants]."
            )

    def manifest(self) -> Manifest | None:
        """Return the variants as they were dealt. Their work is never graded without them."""
        versions = [self, *filter(None, [self.first_version])]
        found = read_manifest(self.manifest_path, lambda: [version.family for version in versions])
        if found is None and self.settings.variants_file:
            cause = (
                f"{self.manifest_path} does not exist. Put it back, or run `modgen variants` with "
                "the same roster and seed. For an assignment without variants, delete this line."
            )
            raise error_at(self.path, self.text, ["variants_file"], cause)
        if found is None and "variants_file" not in self.settings.model_fields_set:
            self._refuse_if_parted_from_variants()
        return found

    def titles_sharing(self, manifest: Path) -> set[str]:
        """Return the titles of the other assignment files in this folder that use this manifest."""
        titles = set()
        for path in self.path.parent.glob("*.toml"):
            with contextlib.suppress(InputError):
                other = read_assignment(path)
                if path != self.path and other.manifest_path == manifest:
                    titles.add(other.settings.title)
        return titles

    def _refuse_if_parted_from_variants(self) -> None:
        """A file that does not name its variants finds them by its own name, which may change."""
        for manifest in sorted(self.path.parent.glob(f"*{_MANIFEST_ENDING}")):
            titles = self.titles_sharing(manifest)
            if not titles or self.settings.title in titles:
                raise InputError(
                    f"{self.path} may be a copy of the assignment with the variants {manifest}. If "
                    f"it is, add the line variants_file = {toml_value(manifest.name)} below its "
                    'title. If it has no variants, add variants_file = "".'
                )

    def name_manifest(self) -> None:
        """Write its name into the assignment file, so that a copy keeps the variants."""
        if not self.settings.variants_file:
            write_atomically(self.path, with_manifest_named(self, self.manifest_path.name))

    def manifest_to_set(self) -> Manifest | None:
        """Variants that are fair for one problem may have no answer for another."""
        manifest = self.manifest()
        if manifest and not self._has_problem_of(manifest):
            raise InputError(self.departure_from(manifest))
        return manifest

    def _has_problem_of(self, manifest: Manifest) -> bool:
        sections = (
            version.settings.problem for version in filter(None, [self, self.first_version])
        )
        return manifest.problem in [(section.kind, section.target) for section in sections]

    def corrected(self, dealt: Manifest, version: "Assignment | None" = None) -> Manifest:
        """Return the variants for one version of a corrected assignment, by default the new one."""
        if not (first := self.first_version):
            return dealt
        names = first._read("correction", first.first_options, read_option)
        version = version or self
        for name in names:
            values = [assignment.options.get(name) for assignment in (self, first)]
            if any(variant.options.get(name) not in values for variant in dealt.variants.values()):
                cause = (
                    f"students were dealt other values than this in {self.manifest_path}. Only "
                    "what was the same for everyone can be corrected."
                )
                raise error_at(self.path, self.text, ["correction", "was", name], cause)
        return dealt.with_options(version.family, {n: version.options.get(n) for n in names})

    def departure_from(self, dealt: Manifest) -> str:
        """Return a message if the assignment has changed in a way that the variants have not."""
        drawn, manifest = [slot.option.name for slot in self.slots()], self.corrected(dealt)
        changed = manifest.departures(self.family, self.options, drawn)
        if not self._has_problem_of(manifest):
            changed.append("the problem")
        if not changed:
            return ""
        return (
            f"{self.path} differs in {' and '.join(changed)} from the games in "
            f"{self.manifest_path}, which are the ones that students get. If this corrects their "
            "games, give the old values in a [correction] section, as in was = { ante = 10 }. "
            "Otherwise restore the assignment, or delete that file and deal again."
        )


def with_manifest_named(assignment: Assignment, name: str) -> str:
    return with_key(assignment.text, "variants_file", name, "the students' games; keep it secret")


def read_assignment(path: Path) -> Assignment:
    text = read_text(path, MAX_MB)
    settings = read_terms(path, text)
    if not isinstance(settings, AssignmentFile):
        raise InputError(
            f"{path} is a homework of several problems, and only one is wanted here. Name one of: "
            f"{', '.join(settings.problems)}."
        )
    return Assignment(path, settings, text)


def path_of(name: str | Path) -> Path:
    """Return the file of a shipped assignment by its name, or else a `.toml` file's own path."""
    shipped = shipped_assignments()
    if not is_assignment(str(name)):
        raise InputError(
            f"There is no assignment {str(name)!r}. Give a .toml file or one of: "
            f"{', '.join(shipped)}."
        )
    return shipped.get(str(name), Path(name))


def load_assignment(name: str | Path) -> Assignment:
    return read_assignment(path_of(name))
