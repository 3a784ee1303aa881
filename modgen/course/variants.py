"""A King/Queen game of their own for each student, and the manifest that records them."""

import hashlib
import hmac
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, PlainSerializer, PlainValidator, ValidationError, create_model

from modgen.core.errors import InputError
from modgen.core.numbers import decimal_places
from modgen.course.people.students import Student, merged
from modgen.equilibria.algorithms.extreme import extreme_equilibria
from modgen.equilibria.search import Progress, silent
from modgen.formats.text import read_text
from modgen.games.families import KING_QUEEN
from modgen.games.misreadings import misreadings
from modgen.games.normal_form import Mix, NormalForm
from modgen.games.tree import GameTree
from modgen.grading.findings import Assessment, all_parts

FORMAT = 1
MAX_STUDENTS = 5000
MAX_DECIMALS = 3
MARGIN = Fraction(1, 1000)
"""Two answers differ if some probability is this far apart, which three decimals show."""
_LEAST_PROBABILITY = Fraction(1, 20)
_RAKES = (2, 3, 4, 5, 6, 8, 10)
_KING_PERCENTS = (25, 30, 40, 50, 60)

_NO_VARIANT = all_parts(
    "review",
    "no-variant",
    "The list of variants has no game for this student, so nothing can be judged.",
)
_WHICH_VARIANT = all_parts(
    "review",
    "no-variant",
    "The members of this group have different games, and the payoffs are those of none of them.",
)

Answer = tuple[Fraction, ...]
"""Every pure strategy's probability: player 1's, then player 2's."""


@dataclass(frozen=True)
class Variant:
    student: Student
    options: dict[str, Any]
    """A value for each option of the family."""
    answer: Answer = ()

    def game(self) -> GameTree:
        return KING_QUEEN.game(self.options)


_Exact = Annotated[Fraction, PlainValidator(lambda value: Fraction(value)), PlainSerializer(str)]
_Text = Annotated[str, PlainValidator(lambda value: str(value))]  # an id may be typed as a number
_OPTION_TYPES: dict[str, Any] = {"count": int, "amount": _Exact, "amounts": tuple[_Exact, ...]}
_OPTION_FIELDS: dict[str, Any] = {
    option.name: (_OPTION_TYPES[option.kind], ...) for option in KING_QUEEN.options
}
_StoredVariant: Any = create_model(
    "StoredVariant",
    name=(_Text, ...),
    ids=(dict[str, _Text], ...),
    **_OPTION_FIELDS,
    answer=(tuple[_Exact, ...], ...),
)


class ManifestFile(BaseModel):
    format: int
    seed_check: str
    students: dict[str, _StoredVariant]


@dataclass(frozen=True)
class Manifest:
    seed_check: str
    variants: dict[str, Variant]

    @property
    def students(self) -> list[Student]:
        return [variant.student for variant in self.variants.values()]

    def text(self) -> str:
        students = {
            key: _StoredVariant(
                name=one.student.name, ids=one.student.ids, answer=one.answer, **one.options
            )
            for key, one in self.variants.items()
        }
        stored = ManifestFile(format=FORMAT, seed_check=self.seed_check, students=students)
        return json.dumps(stored.model_dump(), indent=1) + "\n"


def assess_on_variants(
    manifest: Manifest, authors: Sequence[str], assess_on: Callable[[GameTree], Assessment]
) -> Assessment:
    """A group may solve the game of any of its members."""
    games = [manifest.variants[key].game() for key in authors if key in manifest.variants]
    if not games:
        return _NO_VARIANT
    if len(games) == 1:
        return assess_on(games[0])
    for game in games:
        found = assess_on(game)
        if found.parts["normal_form"].status == "pass":
            return found
    unsure = {part: _WHICH_VARIANT.parts[part] for part in ("normal_form", "equilibrium")}
    return replace(found, parts=found.parts | unsure)


def _manifest_of(stored: ManifestFile) -> Manifest:
    variants = {}
    for key, one in stored.students.items():
        options = {name: getattr(one, name) for name in _OPTION_FIELDS}
        variants[key] = Variant(Student(key, one.name, one.ids), options, one.answer)
        variants[key].game()  # refuses options that make no game
    return Manifest(stored.seed_check, variants)


def _damage(error: Exception) -> str:
    """In a few words, where pydantic would give a paragraph for each fault."""
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    if first["type"] == "missing":
        return repr(first["loc"][-1])
    if first["type"] == "value_error":
        return str(first["ctx"]["error"])
    return f"{first['loc'][-1]}: {first['msg']}"


def read_manifest(path: Path) -> Manifest | None:
    if not path.exists():
        return None
    text = read_text(path)
    try:
        document = json.loads(text)
        if document["format"] == FORMAT:
            return _manifest_of(ManifestFile.model_validate(document))
    except (ValueError, LookupError, TypeError, ArithmeticError, RecursionError) as error:
        raise InputError(
            f"{path} is damaged ({_damage(error)}). Restore it, or make it again from the same "
            "roster and seed."
        ) from None
    raise InputError(
        f"{path} has format {document['format']!r}, and this modgen reads format {FORMAT}. "
        "Upgrade modgen."
    )


def _answer(table: NormalForm, profile: Sequence[Mix]) -> Answer:
    return tuple(
        mix.get(s, Fraction(0))
        for mix, size in zip(profile, table.shape, strict=True)
        for s in range(size)
    )


def _differ(first: Answer, second: Answer) -> bool:
    return any(not -MARGIN < a - b < MARGIN for a, b in zip(first, second, strict=True))


def _own_answer(table: NormalForm) -> tuple[Mix, Mix] | None:
    """The equilibrium, if payoffs are short and it is the only one, with both players mixing."""
    if any(
        decimal_places(cell, MAX_DECIMALS) is None
        for side in table.payoffs
        for row in side
        for cell in row
    ):
        return None
    profile, *others = extreme_equilibria(table).profiles
    if others or any(max(mix.values()) > 1 - _LEAST_PROBABILITY for mix in profile):
        return None
    return profile


def _misreadings_show(game: GameTree, table: NormalForm, profile: tuple[Mix, Mix]) -> bool:
    payoffs = table.payoffs
    for wrong in (one.table for one in misreadings(game) if one.table.payoffs != payoffs):
        answers = (_answer(wrong, other) for other in extreme_equilibria(wrong).profiles)
        if not wrong.regret(profile) or not all(
            _differ(_answer(table, profile), other) for other in answers
        ):
            return False
    return True


def _candidates(seed: str, student: Student) -> Iterator[Variant]:
    """They depend on the seed and this student alone, and on no library's random numbers."""
    for attempt in range(100_000):
        draws = hmac.digest(seed.encode(), f"{attempt}:{student.key}".encode(), "sha256")
        ante, small = 5 + draws[0] % 26, 4 + draws[1] % 22
        bets = Fraction(small), Fraction(small + 3 + draws[2] % 38)
        rake, king = _RAKES[draws[3] % len(_RAKES)], _KING_PERCENTS[draws[4] % len(_KING_PERCENTS)]
        options = {
            "ante": Fraction(ante),
            "bets": bets,
            "rake": Fraction(rake, 100),
            "king_probability": Fraction(king, 100),
        }
        yield Variant(student, options)


class AnswerIndex:
    """Answers by a grid on each player's largest probability, to find near ones quickly."""

    def __init__(self) -> None:
        self._cells: dict[tuple[int, int], list[Answer]] = {}

    def _cell(self, answer: Answer) -> tuple[int, int]:
        half = len(answer) // 2
        return int(max(answer[:half]) / MARGIN), int(max(answer[half:]) / MARGIN)

    def add(self, answer: Answer) -> None:
        self._cells.setdefault(self._cell(answer), []).append(answer)

    def has_near(self, answer: Answer) -> bool:
        x, y = self._cell(answer)
        around = product((x - 1, x, x + 1), (y - 1, y, y + 1))
        return any(
            not _differ(answer, other) for cell in around for other in self._cells.get(cell, ())
        )


def _fair_variant(seed: str, student: Student, taken: AnswerIndex) -> Variant:
    for variant in _candidates(seed, student):
        game = variant.game()
        table = game.normal_form()
        profile = _own_answer(table)
        if (
            profile
            and not taken.has_near(_answer(table, profile))
            and _misreadings_show(game, table, profile)
        ):
            return replace(variant, answer=_answer(table, profile))
    raise InputError(
        "There are no more fair variants. Split the class, and give each part its own assignment "
        "file."
    )


def assign_variants(
    roster: Sequence[Student],
    seed: str,
    earlier: Manifest | None = None,
    progress: Progress = silent,
) -> Manifest:
    """Everyone in the earlier manifest keeps their variant, even if they left the roster."""
    stretched = hashlib.pbkdf2_hmac("sha256", seed.encode(), b"modgen variants", 100_000)
    seed_check = stretched.hex()[:16]
    if earlier and earlier.seed_check != seed_check:
        raise InputError(
            "The variants were made with another seed. Give that one, or delete the manifest to "
            "deal everyone a new game."
        )
    variants = dict(earlier.variants) if earlier else {}
    students, taken = merged(earlier.students if earlier else [], roster), AnswerIndex()
    if len(students) > MAX_STUDENTS:
        raise InputError(
            f"The roster is past the limit of {MAX_STUDENTS:,} students. Split the class."
        )
    for variant in variants.values():
        taken.add(variant.answer)
    for number, student in enumerate(students, 1):
        if student.key in variants:
            variants[student.key] = replace(variants[student.key], student=student)
        else:
            progress(f"Dealing variants: {number:,} of {len(students):,}")
            variants[student.key] = _fair_variant(seed, student, taken)
            taken.add(variants[student.key].answer)
    return Manifest(seed_check, variants)
