"""Exact numbers to and from text."""

import math
import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from modgen.core.errors import InputError

Rational = Fraction | int
NumberLike = Fraction | int | float | Decimal | str

MAX_DIGITS = 300
_LARGEST = 10**MAX_DIGITS
_DECIMAL = r"(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d{1,3})?"
_NUMBER = re.compile(rf"([+-]?{_DECIMAL})(?:\s*/\s*({_DECIMAL}))?\s*(%?)", re.ASCII)
_MINUS_SIGNS = str.maketrans("\u2212\u2013", "--")


def parse_number(text: str) -> Fraction | None:
    """Read `0.05`, `5e-2`, `1/20` or `5%` exactly; None if the text is no such number."""
    match = _NUMBER.fullmatch(text.strip().translate(_MINUS_SIGNS))
    if not match or len(text) > MAX_DIGITS:
        return None
    numerator, denominator, percent = match.groups()
    divisor = Fraction(denominator or 1) * (100 if percent else 1)
    if not divisor:
        return None
    number = Fraction(numerator) / divisor
    return number if max(abs(number.numerator), number.denominator) < _LARGEST else None


def is_too_long(text: str) -> bool:
    """Say whether only its number of digits keeps the text from being read as a number."""
    shortened = re.sub(r"\d+", "1", text, flags=re.ASCII)
    is_by_zero = re.search(r"/[\s0.]*$", text)
    return parse_number(text) is None and parse_number(shortened) is not None and not is_by_zero


TOO_LONG = f"this number is past the limit of {MAX_DIGITS} digits. Round it, or scale the payoffs."


def exact(value: NumberLike, what: str) -> Fraction:
    """Return the number that a person means: the float 0.1 is one tenth."""
    if isinstance(value, Fraction):
        return value
    if type(value) is int and abs(value) < _LARGEST:
        return Fraction(value)
    number = parse_number(str(value))
    if number is None:
        raise InputError(
            f"{what} is {str(value)[:40]!r}, which is not a number of at most {MAX_DIGITS} "
            "digits. Write it like 2, 0.05, 1/20 or 5%."
        )
    return number


def common_denominator(numbers: Iterable[Rational]) -> int:
    return math.lcm(*{number.denominator for number in numbers})


def decimal_places(number: Rational, at_most: int = 6) -> int | None:
    """Count the places that write the number exactly; None if there are more than `at_most`."""
    for places in range(at_most + 1):
        if 10**places % number.denominator == 0:
            return places
    return None


def show(number: Rational) -> str:
    """Write a number exactly: as a short decimal where there is one, and else as a fraction."""
    places = decimal_places(number)
    if not places:
        return str(number)
    whole, rest = divmod(int(abs(number) * 10**places), 10**places)
    return f"{'-' if number < 0 else ''}{whole}.{rest:0{places}d}"


def percent(share: Fraction) -> str:
    return f"{show(share * 100)}%"


def show_with_decimal(number: Rational) -> str:
    if number.denominator == 1:
        return str(number)
    digits = max(4, len(str(abs(int(number)))[:12]) + 2)
    return f"{number} ({Decimal(number.numerator) / number.denominator:.{digits}g})"


def show_briefly(number: Fraction) -> str:
    """Write a fraction, or round it if it is long. An exact payoff can have thousands of digits."""
    if max(abs(number.numerator), number.denominator) < 10**12:
        return str(number)
    return f"about {Decimal(number.numerator) / number.denominator:.6g}"


def show_count(count: int) -> str:
    """Write a count with commas, or round it if it has more than 15 digits."""
    return f"{count:,}" if count < 10**15 else f"about {Decimal(count):.2e}"


def simplest(value: float | Rational) -> Fraction:
    """Return the short fraction that a computed float stands for, or else its printed digits."""
    if not isinstance(value, float):
        return Fraction(value)
    if (value * 4096).is_integer():
        return Fraction(value)
    near = Fraction(value).limit_denominator(100_000)
    return near if math.isclose(near, value, rel_tol=1e-14) else Fraction(f"{value:.15g}")


def show_to_compare(number: Fraction) -> str:
    """Write a fraction with its decimal, so that a reader can set it beside another number."""
    brief = show_briefly(number)
    return show_with_decimal(number) if "/" in brief else brief
