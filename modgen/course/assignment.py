"""An assignment file in its folder, with the game and the variants that it leads to."""

import contextlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from modgen.core.errors import InputError
from modgen.core.files import write_atomically, write_new
from modgen.course.game_section import OwnGameSection
from modgen.course.settings import FORMAT, AssignmentFile
from modgen.course.shipped import is_assignment, shipped_assignments
from modgen.course.variants.manifest import Manifest, read_manifest
from modgen.course.variants.ranges import Slot, read_slots
from modgen.formats.game_options import Options, read_option
from modgen.formats.text import read_text
from modgen.formats.toml_files import (
    MAX_MB,
    UnknownKeyError,
    error_at,
    parse_settings,
    toml_value,
    with_key,
)
from modgen.games.families import (
    Family,
    GameOption,
    named_family,
)
from modgen.games.tree import Game

_MANIFEST_ENDING = ".variants.json"
_FAIR_CREDIT = b"""
# One mistake is paid for once. Delete this section to make each part all or nothing.
[fair_credit]
# Of the data, if all that is wrong is 1, 2 or 3 slips, such as mistyped cells.
data = ["70%", "50%", "30%"]
# Of the formulation, if a repair of size 1, 2 or 3 makes it pass. A slip within a statement
# counts 1, a missing or spare statement counts 2, and the same for both players counts once.
repair = ["70%", "50%", "30%"]
# Of a part that fails only because of a mistake in another: an output that is right for the
# student's own attempt at this game's table, or is the honest result of one slip.
follow_through = "100%"
"""

Value = TypeVar("Value")


@dataclass(frozen=True)
class Assignment:
    path: Path
    settings: AssignmentFile
    text: str
    """The file as it was when it was read."""
    game_folder: Path | None = None
    """Where its game's file is, if not where the assignment says."""

    @property
    def manifest_path(self) -> Path:
        """Where the students' variants are, if there are any."""
        named = self.settings.variants_file
        return self.path.parent / named if named else self.path.with_suffix(_MANIFEST_ENDING)

    @property
    def game_file(self) -> Path:
        """It is looked for beside the assignment file."""
        file = Path(str(self.settings.game.file))
        return self.game_folder / file.name if self.game_folder else self.path.parent / file

    @cached_property
    def family(self) -> Family:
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
        return self.family.defaults | self._read("game", self.settings.game.options, read_option)

    def slots(self) -> list[Slot]:
        """What [variants] says to draw."""
        read = self._read("variants", self.settings.variants, read_slots)
        return [slot for slots in read.values() for slot in slots]

    def game(self) -> Game:
        return self.family.game(self.options)

    def game_to_grade(self) -> Game:
        game = self.game()
        self.refuse(self.settings.problem.load().refuse_if_ungradable, game)
        return self._if_repeatable(game) if isinstance(self.settings.game, OwnGameSection) else game

    def game_to_set(self) -> Game:
        """For students, who must write out its data and solve a program of that size."""
        self.refuse(self.settings.problem.load().refuse_if_unsolvable, self.game())
        return self.game_to_grade()

    def refuse(self, check: Callable[[Game], None], game: Game) -> None:
        """Give one of the problem's refusals the line of the file that is at fault."""
        try:
            check(game)
        except InputError as error:
            keys = ["problem", "target"] if "target" in str(error) else ["game"]
            raise error_at(self.path, self.text, keys, error) from None

    def _if_repeatable(self, game: Game) -> Game:
        """Or the class would be graded on another game than its handout's."""
        if replace(self).game().sequence_form.digest != game.sequence_form.digest:
            raise InputError(
                f"{self.game_file} gives other payoffs each time that it runs. Make any random "
                "numbers options, and draw them in [variants]."
            )
        return game

    def manifest(self) -> Manifest | None:
        """Work that was set with variants is never graded without them."""
        found = read_manifest(self.manifest_path, lambda: self.family)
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
        """Those of the other assignment files in this folder whose variants are in a manifest."""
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
            write_atomically(self.path, _with_manifest_named(self, self.manifest_path.name))

    def manifest_to_set(self) -> Manifest | None:
        """Variants that are fair for one problem may have no answer for another."""
        manifest = self.manifest()
        if manifest and not self._has_problem_of(manifest):
            raise InputError(self.departure_from(manifest))
        return manifest

    def _has_problem_of(self, manifest: Manifest) -> bool:
        section = self.settings.problem
        return manifest.problem == (section.name, section.target)

    def departure_from(self, manifest: Manifest) -> str:
        """A message, if the assignment has changed in a way that the variants have not."""
        drawn = [slot.option.name for slot in self.slots()]
        changed = manifest.departures(self.family, self.options, drawn)
        if not self._has_problem_of(manifest):
            changed.append("the problem")
        if not changed:
            return ""
        return (
            f"{self.path} differs in {' and '.join(changed)} from the games in "
            f"{self.manifest_path}, which are the ones that students get. Restore it, or delete "
            "that file and deal again."
        )


def _with_manifest_named(assignment: Assignment, name: str) -> str:
    return with_key(assignment.text, "variants_file", name, "the students' games; keep it secret")


def write_starter(source: Assignment, path: Path, *, force: bool) -> Path | None:
    """A shipped assignment gets fair credit, and its game's file, whose path is returned.

    The instructor's own file is copied, but without its variants, which are one homework's.
    """
    content, game = source.path.read_bytes(), None
    if source.path in shipped_assignments().values():
        content = content.replace(b"\n[late]", _FAIR_CREDIT + b"\n[late]")
        if source.settings.game.file:
            game = path.parent / source.game_file.name
            write_new(game, source.game_file.read_bytes(), force=force)
    elif source.manifest_path.exists():
        content = _with_manifest_named(source, "").encode()
    write_new(path, content, force=force)
    return game


def read_assignment(path: Path) -> Assignment:
    text = read_text(path, MAX_MB)
    return Assignment(path, parse_settings(path, text, AssignmentFile, FORMAT), text)


def load_assignment(name: str | Path) -> Assignment:
    """A shipped assignment by its name, or a `.toml` file."""
    shipped = shipped_assignments()
    if not is_assignment(str(name)):
        raise InputError(
            f"There is no assignment {str(name)!r}. Give a .toml file or one of: "
            f"{', '.join(shipped)}."
        )
    return read_assignment(shipped.get(str(name), Path(name)))
