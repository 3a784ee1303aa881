"""The values that variants are drawn from, and the order in which each student tries them."""

import hmac
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from modgen.core.numbers import parse_number
from modgen.course.variants.manifest import KING_QUEEN_NUMBERS
from modgen.formats.game_options import Options, read_option
from modgen.formats.toml_files import is_percentage
from modgen.games.families import GameOption

MAX_VALUES = 10_000
_RANGE = 'a range such as { from = 5, to = 30 } or { from = "2%", to = "8%", step = "2%" }'
_RAKES = (2, 3, 4, 5, 6, 8, 10)
_KING_PERCENTS = (25, 30, 40, 50, 60)


class Slot(NamedTuple):
    """One thing that is drawn: an option, or one place in an option that is a list."""

    option: GameOption
    values: Sequence[Any]
    place: int | None = None


def _steps(given: dict[str, object]) -> list[int | Fraction]:
    keys = {key.lower(): value for key, value in given.items()}
    if not {"from", "to"} <= keys.keys() <= {"from", "to", "step"}:
        raise ValueError(f"it must be {_RANGE}.")
    keys.setdefault("step", "1%" if is_percentage(keys["to"]) else 1)
    start, end, step = (parse_number(str(keys[key])) for key in ("from", "to", "step"))
    if start is None or end is None or step is None:
        raise ValueError(f"from, to and step must be numbers, as in {_RANGE}.")
    if step <= 0 or end < start:
        raise ValueError("`from` cannot be above `to`, and the step must be above 0.")
    if start < end < start + step:
        raise ValueError(f"a step of {keys['step']} passes its end at once. Give a smaller step.")
    if (count := (end - start) // step + 1) > MAX_VALUES:
        raise ValueError(
            f"it has {count:,} values, past the limit of {MAX_VALUES:,}. Raise the step."
        )
    numbers = (start + k * step for k in range(count))
    return [int(number) if number.denominator == 1 else number for number in numbers]


def read_slots(option: GameOption, given: object) -> list[Slot]:
    """Raises ValueError with what is wrong, to follow the option's key."""
    if isinstance(given, list) and any(isinstance(choice, dict) for choice in given):
        places = [
            _steps(choice)
            if isinstance(choice, dict)
            else choice
            if isinstance(choice, list)
            else [choice]
            for choice in given
        ]
        if not all(places):
            raise ValueError("one of its lists is empty. Give it a value.")
        for values in places:
            read_option(option, values)
        return [Slot(option, values, place) for place, values in enumerate(places)]
    if not given or not isinstance(given, list | dict):
        raise ValueError(f"it must be a list of values to draw from, or {_RANGE}.")
    values = _steps(given) if isinstance(given, dict) else given
    return [Slot(option, list(dict.fromkeys(read_option(option, value) for value in values)))]


def _number(seed: str, words: str) -> int:
    """Derive a number from the seed and the words, without any library's random numbers."""
    return int.from_bytes(hmac.digest(seed.encode(), words.encode(errors="replace"), "sha256"))


@dataclass(frozen=True)
class Ranges:
    slots: Sequence[Slot]

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(slot.option.name for slot in self.slots))

    @property
    def count(self) -> int:
        return math.prod(len(slot.values) for slot in self.slots)

    def count_of(self, name: str) -> int:
        return math.prod(len(slot.values) for slot in self.slots if slot.option.name == name)

    def _combination(self, number: int) -> Options:
        options: Options = {}
        lists: dict[GameOption, list[object]] = {}
        for option, values, place in self.slots:
            number, index = divmod(number, len(values))
            if place is None:
                options[option.name] = values[index]
            else:
                lists.setdefault(option, []).append(values[index])
        return options | {
            option.name: read_option(option, drawn) for option, drawn in lists.items()
        }

    def draws(self, seed: str, key: str) -> Iterator[Options]:
        """Yield every combination once, in an order set by the seed and the student alone."""
        count, moved = self.count, dict[int, int]()
        for place in range(count):  # a shuffle that stores only the places that it has touched
            other = place + _number(seed, f"{place}:{key}") % (count - place)
            yield self._combination(moved.get(other, other))
            moved[other] = moved.pop(place, place)


class KingQueenRanges:
    """These ranges serve a King/Queen assignment that has no [variants] section.

    A lost manifest is made again from exactly these draws.
    """

    names = KING_QUEEN_NUMBERS
    _COUNTS = (26, 22 * 38, len(_RAKES), len(_KING_PERCENTS))
    count = math.prod(_COUNTS)

    def count_of(self, name: str) -> int:
        return self._COUNTS[self.names.index(name)]

    def draws(self, seed: str, key: str) -> Iterator[Options]:
        for attempt in range(100_000):
            drawn = _number(seed, f"{attempt}:{key}").to_bytes(32)
            small = 4 + drawn[1] % 22
            yield {
                "ante": Fraction(5 + drawn[0] % 26),
                "bets": (Fraction(small), Fraction(small + 3 + drawn[2] % 38)),
                "rake": Fraction(_RAKES[drawn[3] % len(_RAKES)], 100),
                "king_probability": Fraction(_KING_PERCENTS[drawn[4] % len(_KING_PERCENTS)], 100),
            }
