"""The file that records each student's variant."""

import contextlib
import json
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, PlainSerializer, PlainValidator, ValidationError

from modgen.core.errors import InputError
from modgen.course.people.rosters import RosterSheet
from modgen.course.people.students import Directory, Student
from modgen.formats.game_options import Options, as_json, read_option
from modgen.formats.text import read_text
from modgen.games.families import FAMILIES, KING_QUEEN, Family
from modgen.problems.setting.fairness import Answer
from modgen.problems.setting.scenarios import REFERENCE_FAMILY, Scenario, numbers_digest

FORMAT = 2
KING_QUEEN_NUMBERS = ("ante", "bets", "rake", "king_probability")
"""King/Queen draws these options unless it is told others."""


@dataclass(frozen=True)
class Variant:
    student: Student
    options: Options
    answer: Answer
    family: Family[Scenario]

    def scenario(self) -> Scenario:
        return self.family.game(self.options)


_Exact = Annotated[Fraction, PlainValidator(lambda value: Fraction(value)), PlainSerializer(str)]
_Text = Annotated[str, PlainValidator(lambda value: str(value))]  # an id may be typed as a number


class _StoredVariant(BaseModel):
    name: _Text
    ids: dict[str, _Text]
    options: dict[str, Any]
    answer: tuple[_Exact, ...]
    table: str = ""
    """For an instructor's own function, the digest of the game that it gave."""


class _File(BaseModel):
    format: int = FORMAT
    seed_check: str
    game: str
    problem: str = "nash"
    target: str = ""
    students: dict[str, _StoredVariant]
    moodle_numbers: dict[str, _Text] = {}

    def manifest(self, variants: dict[str, Variant]) -> "Manifest":
        return Manifest(self.seed_check, variants, (self.problem, self.target), self.moodle_numbers)


@dataclass(frozen=True)
class Manifest:
    seed_check: str
    variants: dict[str, Variant]
    problem: tuple[str, str]
    """The name and the target of the one for which the variants are fair."""
    moodle_numbers: dict[str, str] = field(default_factory=dict)
    """By the student's key, from the newest worksheet, unless that is for work in teams."""

    @property
    def students(self) -> list[Student]:
        return [variant.student for variant in self.variants.values()]

    @property
    def varied(self) -> list[str]:
        """List the options in which some students differ."""
        first, *others = (variant.options for variant in self.variants.values())
        return [
            name for name in first if any(options.get(name) != first[name] for options in others)
        ]

    def addressed_by(self, roster: RosterSheet) -> "Manifest":
        """Return the manifest with each student's Moodle number, if the roster is Moodle's.

        A worksheet for teams gives none: Moodle would take a number in a zip for a team's.
        """
        if roster.platform != "moodle":
            return self
        people = [] if roster.is_for_moodle_teams else roster.students
        pairs = zip(Directory(self.students).match(people), people, strict=True)
        return replace(self, moodle_numbers={k: person.ids["moodle"] for k, person in pairs if k})

    def with_options(self, family: Family[Scenario], changes: Options) -> "Manifest":
        """An option that is None is left out. The answers are then no longer known."""
        variants = {}
        for key, variant in self.variants.items():
            options = {
                n: value for n, value in (variant.options | changes).items() if value is not None
            }
            variants[key] = Variant(variant.student, options, (), family)
        return replace(self, variants=variants)

    def departures(
        self, family: Family[Scenario], options: Options, drawn: Collection[str]
    ) -> list[str]:
        """List what the assignment now fixes at a value that the students' games do not have."""
        first = next(iter(self.variants.values()))
        if first.family.name != family.name:
            return ["the game"]
        free = {*drawn, *self.varied, *(KING_QUEEN_NUMBERS if family is KING_QUEEN else ())}
        if family.name == REFERENCE_FAMILY:
            return []  # each variant has all of its data, whatever the reference's own has become
        names = (option.name for option in family.options if option.name not in free)
        changed = [name for name in names if options.get(name) != first.options.get(name)]
        # An option that was left out may now be spelled out, or the other way round.
        kept = {name: value for name, value in first.options.items() if name not in changed}
        with contextlib.suppress(InputError):
            today = family.game(kept | {name: options[name] for name in changed if name in options})
            if numbers_digest(today) == numbers_digest(first.scenario()):
                return []
        return changed

    def text(self) -> str:
        students = {}
        for key, variant in self.variants.items():
            student, family = variant.student, variant.family
            students[key] = _StoredVariant(
                name=student.name,
                ids=student.ids,
                options={name: as_json(value) for name, value in variant.options.items()},
                answer=variant.answer,
                table="" if family.name in FAMILIES else numbers_digest(variant.scenario()),
            )
        problem, target = self.problem
        stored = _File(
            seed_check=self.seed_check,
            game=family.name,
            problem=problem,
            target=target,
            students=students,
        )
        document = stored.model_dump(exclude={"moodle_numbers"})
        if self.moodle_numbers:
            document["moodle_numbers"] = self.moodle_numbers
        return json.dumps(document, indent=1) + "\n"


def _upgraded(document: dict[str, Any]) -> dict[str, Any]:
    """Format 1 has King/Queen's numbers in place of each student's `options`."""
    for entry in dict(document["students"]).values():
        entry["options"] = {
            "ante": Fraction(entry["ante"]),
            "bets": tuple(map(Fraction, entry["bets"])),
            "rake": Fraction(entry["rake"]),
            "king_probability": Fraction(entry["king_probability"]),
        }
    return document | {"game": KING_QUEEN.name}


def _options(family: Family[Scenario], stored: Mapping[str, object]) -> Options:
    known = {option.name: option for option in family.options}
    return {name: read_option(known[name], value) for name, value in stored.items()}


def _own_variants(
    path: Path, stored: _File, families: Sequence[Family[Scenario]]
) -> dict[str, Variant]:
    """A function can be edited after its variants have gone out."""
    variants = {}
    for key, entry in stored.students.items():
        student = Student(key, entry.name, entry.ids)
        possible = (
            Variant(student, _options(family, entry.options), entry.answer, family)
            for family in families
            if all(map(family.option, entry.options))
        )
        same = (
            candidate
            for candidate in possible
            if numbers_digest(candidate.scenario()) == entry.table
        )
        if (variant := next(same, None)) is None:
            raise InputError(
                f"{path} was dealt from {stored.game}, and the assignment no longer gives {key} "
                f"what they were dealt. Restore {stored.game} and the assignment. To correct it, "
                "keep the old file under another name, and give that in a [correction] section, as "
                'in was = { file = "first.py" }.'
            )
        variants[key] = variant
    return variants


def _named_variants(stored: _File) -> dict[str, Variant]:
    family, variants = FAMILIES[stored.game], {}
    for key, entry in stored.students.items():
        family.game(entry.options)  # refuses options that make no game
        options = _options(family, entry.options)
        variants[key] = Variant(Student(key, entry.name, entry.ids), options, entry.answer, family)
    return variants


def _damage(error: Exception) -> str:
    """Say what is damaged in a few words, where pydantic would give a paragraph for each fault."""
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    if first["type"] == "missing":
        return repr(first["loc"][-1])
    if first["type"] == "value_error":
        return str(first["ctx"]["error"])
    return f"{first['loc'][-1]}: {first['msg']}"


def read_manifest(
    path: Path, own_families: Callable[[], Sequence[Family[Scenario]]] = list
) -> Manifest | None:
    """Read the variants, or return None if there is no such file.

    `own_families` gives the families that variants of an instructor's own function may be from.
    """
    if not path.exists():
        return None
    text, stored = read_text(path), None
    try:
        document = json.loads(text)
        if document["format"] == 1:
            stored = _File.model_validate(_upgraded(document))
        elif document["format"] == FORMAT:
            stored = _File.model_validate(document)
        if stored and not stored.students:
            raise ValueError("it lists no students")
        if stored and stored.game in FAMILIES:
            return stored.manifest(_named_variants(stored))
    except (ValueError, LookupError, TypeError, ArithmeticError, RecursionError) as error:
        raise InputError(
            f"{path} is damaged ({_damage(error)}). Restore it, or make it again from the same "
            "roster and seed."
        ) from None
    if stored:
        return stored.manifest(_own_variants(path, stored, own_families()))
    raise InputError(
        f"{path} has format {document['format']!r}, and this modgen reads formats up to {FORMAT}. "
        "Upgrade modgen."
    )
