"""What an assignment file can say: its game, its points and the course's policies."""

import json
import re
from dataclasses import replace
from datetime import datetime, time
from fractions import Fraction
from pathlib import PurePath
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo, available_timezones

from packaging.requirements import InvalidRequirement, Requirement
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    ValidationInfo,
    field_validator,
    model_validator,
)

from modgen.course.game_section import GameSection, game_section
from modgen.formats.dates import parse_moment
from modgen.formats.text import shorten
from modgen.formats.toml_files import (
    Amount,
    PointsAmount,
    Section,
    Share,
    UnknownKeyError,
)
from modgen.games.misreadings import OF_ANY_GAME
from modgen.games.poker.misreadings import OF_POKER
from modgen.grading.findings import PARTS
from modgen.grading.submission import Language
from modgen.languages import (
    LANGUAGES,
    MATHPROG,
    PULP_VERSION,
    PYTHON,
    language_named,
    names_pulp,
    with_pulp,
)
from modgen.problems import DEFAULT_PROBLEM, OWN_PROBLEM, WITH_A_TARGET, check_problem
from modgen.problems.setting.exercise import Exercise, load_exercise

FORMAT, MOST_PROBLEMS = 1, 12
OTHER_SPELLINGS = {"support-not-linked": "no-best-response"}
"""Codes that stored assignments and records may have for one of today's."""
END_OF_DAY = time(23, 59, 59)
"""The time of a deadline that is only a date."""


def known_mistakes(problem: Exercise[Any]) -> dict[str, str]:
    """Map the code of each finding that can fail a part to its title."""
    misread = {misreading.code: misreading.title for misreading in (*OF_POKER, *OF_ANY_GAME)}
    return {**misread, **problem.mistakes}


def _as_list(given: object) -> object:
    return given if isinstance(given, list) else [given]


def _as_word(given: object) -> str:
    if (word := str(given).strip().lower()) not in ("either", "corrected"):
        raise ValueError('it must be "either" or "corrected".')
    return word


def _as_name(given: object) -> object:
    """A table's strategies may be numbered."""
    return str(given) if type(given) is int else given


class Points(Section):
    normal_form: PointsAmount = Fraction(30)
    formulation: PointsAmount = Fraction(30)
    equilibrium: PointsAmount = Fraction(25)
    reproducible: PointsAmount = Fraction(15)

    def of(self, part: str) -> Fraction:
        points: Fraction = getattr(self, part)
        return points

    @property
    def total(self) -> Fraction:
        return sum(map(self.of, PARTS), Fraction(0))


class FairCredit(Section):
    data: Annotated[list[Share], BeforeValidator(_as_list)] = Field(default_factory=list)
    """Of the data, if all that is wrong with it is 1 slip, 2 slips and so on."""
    repair: Annotated[list[Share], BeforeValidator(_as_list)] = Field(default_factory=list)
    """Of the formulation, for a repair of size 1, 2 and so on."""
    follow_through: Share = Fraction(0)
    """Of a part that fails only because of a mistake in another."""

    @field_validator("data", "repair")
    @classmethod
    def _never_rises(cls, shares: list[Fraction]) -> list[Fraction]:
        if shares != sorted(shares, reverse=True):
            raise ValueError('a larger mistake cannot earn more. List them like ["70%", "50%"].')
        return shares

    @property
    def needs_repairs(self) -> bool:
        return any(self.repair) or bool(self.follow_through)


class LatePolicy(Section):
    per_day: Share = Fraction(0)
    """Of the score, for each day or part of one."""
    at_most: Share = Fraction(1)
    grace_minutes: Amount = Fraction(0)


class HandoutSection(Section):
    """What the handout gives away."""

    payoffs: bool = True
    formulation: bool = True
    hints: bool = True
    data: bool = True
    """This is for a problem from a reference model, whose starter file has its data."""


class ProblemSection(Section):
    name: Annotated[str, AfterValidator(check_problem)] = DEFAULT_PROBLEM
    target: Annotated[str, BeforeValidator(_as_name)] = ""
    reference: str = ""
    """An instructor's own model stands in place of a name, and the keys below go with it."""
    data: str = ""
    answer: Annotated[list[str], BeforeValidator(_as_list)] = Field(default_factory=list)
    value: bool = False
    tests: str = ""
    language: Annotated[list[str], BeforeValidator(_as_list)] = Field(
        default_factory=lambda: [MATHPROG.name]
    )

    @field_validator("language")
    @classmethod
    def _are_languages(cls, given: list[str]) -> list[str]:
        if not given:
            raise ValueError('it must be "mathprog", "python" or ["mathprog", "python"].')
        return list(dict.fromkeys(language_named(name).name for name in given))

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        given = self.model_fields_set
        if not self.reference:
            for key in sorted(given & {"data", "answer", "value", "tests"}):
                raise ValueError(f'the {key} goes with your own model. Add reference = "FILE.mod".')
        elif unwanted := sorted(given & {"name", "target"}):
            raise ValueError(f"the {unwanted[0]} has no meaning beside a reference. Leave it out.")
        elif not self.answer:
            raise ValueError('it needs the variables that hold the answer: answer = ["take"].')
        return self

    @property
    def kind(self) -> str:
        return OWN_PROBLEM if self.reference else self.name

    @model_validator(mode="after")
    def _has_a_target_if_needed(self) -> Self:
        if bool(self.target) == (self.name in WITH_A_TARGET):
            return self
        if self.target:
            raise ValueError(f"the target has no meaning for {self.name}. Leave it out.")
        raise ValueError(
            'it needs a target, which is a strategy of player 1\'s: target = "Middle".'
        )

    @property
    def exercise(self) -> Exercise[Any]:
        return load_exercise(self.kind, self.target)


class PythonSection(Section):
    requirements: Annotated[list[str], BeforeValidator(_as_list)] = Field(default_factory=list)
    """Students may import these, besides PuLP."""

    @field_validator("requirements")
    @classmethod
    def _are_names(cls, lines: list[str]) -> list[str]:
        """They go to pip and into the handout's command, so an option or a path is refused."""
        for line in lines:
            try:
                asked: Requirement | None = Requirement(line)
            except InvalidRequirement:
                asked = None
            if not asked or asked.url or asked.marker:
                raise ValueError(
                    f'{shorten(line, 60)!r} is no package. List them like ["numpy", "pyomo>=6.9"].'
                )
            if names_pulp(line) and PULP_VERSION not in asked.specifier:
                raise ValueError(
                    f"students always get PuLP {PULP_VERSION}, the last in which the code of the "
                    f"tutorials runs. Leave out {shorten(line, 60)!r}."
                )
        return lines


class Correction(Section):
    was: dict[str, Any]
    """These keys of [game] or [problem] had these values when the assignment first went out."""
    accept: Annotated[Literal["either", "corrected"], BeforeValidator(_as_word)] = "either"

    @field_validator("was")
    @classmethod
    def _says_something(cls, was: dict[str, Any]) -> dict[str, Any]:
        if not was:
            raise ValueError('it must give what has changed, such as was = { rake = "5%" }.')
        return {key.lower().replace("-", "_"): value for key, value in was.items()}

    def of(self, *keys: str) -> dict[str, str]:
        return {key: str(self.was[key]) for key in keys if key in self.was}

    @property
    def options(self) -> dict[str, Any]:
        others = ("file", "reference", "data", "target")
        return {key: value for key, value in self.was.items() if key not in others}


class Terms(Section):
    """The terms are the settings that hold for all the problems of one homework."""

    format: int
    title: str
    due: datetime | None = None
    zone: str = ""
    """The course's time zone, by its name in the tz database."""
    story: str = ""
    late: LatePolicy = LatePolicy()

    @field_validator("due", mode="before")
    @classmethod
    def _has_a_time(cls, due: object) -> datetime:
        if moment := parse_moment(str(due), END_OF_DAY):
            return moment
        raise ValueError("it must be a date and time, such as 2027-02-01T23:59:00-05:00.")

    @field_validator("zone")
    @classmethod
    def _is_the_zone_of_the_deadline(cls, zone: str, earlier: ValidationInfo) -> str:
        names = {name.casefold(): name for name in available_timezones()}
        name, due = names.get(zone.strip().casefold().replace(" ", "_")), earlier.data.get("due")
        if name is None:
            raise ValueError('it must be the name of a time zone, such as "America/New_York".')
        if due and due.tzinfo and due.astimezone(ZoneInfo(name)).utcoffset() != due.utcoffset():
            raise ValueError(
                f"`due` has another offset from UTC than {name} has on that day. Take the offset "
                "off `due`, or correct one of the two."
            )
        return name


class HomeworkFile(Terms):
    problems: Annotated[list[str], BeforeValidator(_as_list)]
    """These are assignment files, whose own deadlines and late policies do not count."""

    @model_validator(mode="before")
    @classmethod
    def _has_no_key_of_a_problem(cls, given: object) -> object:
        of_a_problem = AssignmentFile.model_fields.keys() - cls.model_fields.keys()
        if isinstance(given, dict) and (misplaced := sorted(of_a_problem & given.keys())):
            raise ValueError(f"`{misplaced[0]}` belongs in the file of the problem that it is for.")
        return given

    @field_validator("problems")
    @classmethod
    def _is_not_too_long(cls, names: list[str]) -> list[str]:
        if not 0 < len(names) <= MOST_PROBLEMS:
            raise ValueError(
                f'it must list 1 to {MOST_PROBLEMS} files, such as ["a.toml", "b.toml"].'
            )
        return names


class AssignmentFile(Terms):
    variants_file: str = ""
    """The manifest of the students' games, from the assignment's folder."""
    file_stem: str = ""
    game: Annotated[GameSection, PlainValidator(game_section)] = GameSection()
    problem: ProblemSection = ProblemSection()
    python: PythonSection = PythonSection()
    handout: HandoutSection = HandoutSection()
    variants: dict[str, Any] = Field(default_factory=dict)
    points: Points = Points()
    partial_credit: dict[str, Share] = Field(default_factory=dict)
    fair_credit: FairCredit = FairCredit()
    correction: Correction | None = None

    @model_validator(mode="after")
    def _has_one_source_of_data(self) -> Self:
        given = self.model_fields_set
        if not self.problem.reference and "game" not in given:
            raise ValueError(
                "`game` is missing. Add a [game] section, or your own model with `reference` in "
                "[problem]."
            )
        for key in sorted(given & {"game", "variants"}) if self.problem.reference else ():
            raise ValueError(
                f"the {key} section has no meaning beside a reference, whose data is its own and "
                "is drawn again for variants. Delete it."
            )
        return self

    @model_validator(mode="after")
    def _runs_python_only_if_asked(self) -> Self:
        if "python" in self.model_fields_set and PYTHON.name not in self.problem.language:
            raise ValueError(
                'the python section has no meaning for MathProg. Add language = "python" to '
                "[problem], or delete it."
            )
        return self

    @model_validator(mode="after")
    def _corrects_what_it_has(self) -> Self:
        problem, was = self.problem, self.correction.was if self.correction else {}
        has = {"file": self.game.file, "target": problem.target}
        has |= dict.fromkeys(("reference", "data"), problem.reference)
        for key in was:
            if not has.get(key, not problem.reference):
                raise ValueError(
                    f"the correction names `{key}`, which this assignment does not have. If the "
                    "change is inside a file, keep the old one, and give its name: was = { file = "
                    '"first.efg" }, or reference = "first.mod".'
                )
        return self

    @property
    def languages(self) -> tuple[Language, ...]:
        python = replace(PYTHON, requirements=with_pulp(self.python.requirements))
        by_name = LANGUAGES | {python.name: python}
        return tuple(by_name[name] for name in self.problem.language)

    @property
    def seed(self) -> str:
        """Return the seed from which some of the hidden games are drawn."""
        options = sorted(self.game.options.items())
        return json.dumps([self.title, self.game.name or self.game.file, options], default=str)

    @property
    def stem(self) -> str:
        """Return the name, without an ending, of the files that students hand in."""
        of_reference = re.sub(r"[^A-Za-z0-9_]+", "_", PurePath(self.problem.reference).stem)[:60]
        return self.file_stem or of_reference or self.problem.exercise.file_stem

    @field_validator("partial_credit")
    @classmethod
    def _names_faults(
        cls, shares: dict[str, Fraction], earlier: ValidationInfo
    ) -> dict[str, Fraction]:
        by_code: dict[str, Fraction] = {}
        for key, share in shares.items():
            known = known_mistakes(earlier.data.get("problem", ProblemSection()).exercise)
            code = key.lower().replace("_", "-")
            code = OTHER_SPELLINGS.get(code, code)
            if code not in known:
                raise UnknownKeyError(key, known)
            by_code[code] = max(share, by_code.get(code, share))
        return by_code

    @field_validator("file_stem")
    @classmethod
    def _is_plain(cls, stem: str) -> str:
        if not re.fullmatch(r"[A-Za-z0-9_][A-Za-z0-9_-]{0,59}", stem):
            raise ValueError("it may hold only letters, digits, _ and -, such as poker_game.")
        return stem
