"""A number as it was printed, with the uncertainty that its digits leave."""

import math
import re
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

NUMBER = r"[-+]?(?:\d{1,300}\.?\d{0,300}|\.\d{1,300})(?:[eE][-+]?\d{1,3})?"
_FREE_NUMBER = re.compile(rf"(?<![\w.])({NUMBER})(?:\s?/\s?(\d{{1,30}})(?!\.?\d))?(\s?%)?")
_ZERO_TOLERANCE = 1e-9


class Printed(NamedTuple):
    value: float
    tolerance: float

    def covers(self, value: float, slack: float = 0.0) -> bool:
        return abs(self.value - value) <= self.tolerance + slack

    def scaled(self, factor: float) -> "Printed":
        return Printed(self.value * factor, self.tolerance * factor)


def significant(text: str, digits: int) -> Printed:
    """A number printed with `%g`, which drops trailing zeros."""
    value = max(-1e300, min(1e300, float(text)))
    if not value:
        return Printed(0.0, _ZERO_TOLERANCE)
    return Printed(value, 0.5 * 10.0 ** (math.floor(math.log10(abs(value))) + 1 - digits))


def by_their_digits(texts: Iterable[str]) -> list[Printed]:
    """Numbers in an unknown format, of which the longest shows how many digits were asked for."""
    texts = list(texts)
    digits = max(
        (len(Decimal(t).as_tuple().digits) for t in texts if "." in t and abs(float(t)) < 1),
        default=6,
    )

    # `%g` never prints a final 0, and seldom gives every fraction the same number of places.
    decimals = [text.partition(".")[2] for text in texts]
    fixed_lengths = {len(places) for places in decimals if places.endswith("0")}
    lengths = [len(places) for places in decimals if len(places) > 1]
    if len(set(lengths)) == 1:
        fixed_lengths.add(lengths[0])

    def read(text: str) -> Printed:
        places = text.partition(".")[2]
        fixed = Printed(float(text), 0.5 * 10.0 ** -len(places))
        if places.isdigit() and len(places) in fixed_lengths:
            return fixed
        if places.isdigit() and (len(places) > 1 or float(text) > 1):
            return min(fixed, significant(text, digits), key=lambda number: number.tolerance)
        return significant(text, max(digits, 2) if places else 6)

    return [read(text) for text in texts]


def numbers_in(text: str) -> list[Printed]:
    """Every free-standing decimal, fraction and percentage, the last as a share of 1."""
    found = _FREE_NUMBER.findall(text)
    numbers = []
    for printed, (digits, denominator, percent) in zip(
        by_their_digits(f[0] for f in found), found, strict=True
    ):
        if denominator and int(denominator):
            printed = Printed(printed.value / int(denominator), _ZERO_TOLERANCE)
        elif percent:
            printed = Printed(printed.value, 0.5 * 10.0 ** -len(digits.partition(".")[2])).scaled(
                0.01
            )
        numbers.append(printed)
    return numbers


def skeleton(line: str) -> str:
    """A line without its numbers."""
    return "".join(_FREE_NUMBER.sub("#", line).split())
