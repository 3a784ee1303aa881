"""The values of a game's options, as TOML, JSON and the command line give them."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

from modgen.core.numbers import parse_number, percent, show, simplest
from modgen.core.words import joined
from modgen.games.families import GameOption
from modgen.games.poker.rules import listed

Options = dict[str, Any]
"""Each value is an int, a Fraction, text, a truth value, or a tuple of such."""

_TRUTH = {"true": True, "yes": True, "false": False, "no": False}


def _number(given: object) -> Fraction | None:
    if isinstance(given, bool) or not isinstance(given, int | float | Decimal | str | Fraction):
        return None
    number = parse_number(str(given))
    return simplest(given) if isinstance(given, float) and number else number


def amount(given: object) -> Fraction:
    """Read a number of at least 0, or raise ValueError with what is wrong."""
    number = _number(given)
    if number is None:
        raise ValueError('it must be a number, such as 2, 0.05, "1/20" or "5%".')
    if number < 0:
        raise ValueError("it cannot be negative.")
    return number


def _card(given: object) -> str:
    if isinstance(given, bool) or not isinstance(given, str | int):
        raise ValueError('a card must be a name in quotes, such as "K", or a whole number.')
    return str(given)


def _any(given: object) -> object:
    if isinstance(given, list | tuple):
        return tuple(map(_any, given))
    if not isinstance(given, int | float | Decimal | str | Fraction):
        raise ValueError("it must be a number, text in quotes, true or false, or a list of those.")
    number = None if isinstance(given, int) else _number(given)
    if number is None:
        return given
    return int(number) if number.denominator == 1 else number


def read_option(option: GameOption, given: object) -> Any:
    """Raises ValueError with what is wrong, to follow the option's key."""
    is_list = isinstance(given, list | tuple)
    several = given if isinstance(given, list | tuple) else [given]
    match option.kind:
        case "count" if isinstance(given, int) and not isinstance(given, bool):
            return given
        case "count":
            raise ValueError("it must be a whole number, without quotes.")
        case "switch" if str(given).lower() in _TRUTH:
            return _TRUTH[str(given).lower()]
        case "switch":
            raise ValueError("it must be true or false.")
        case "amount" if option.name == "rake_cap" and "%" in str(given):
            raise ValueError("it must be an amount, such as 2, and not a share.")
        case "amount" | "antes" if not (is_list and option.kind == "antes"):
            return amount(given)
        case "amounts" | "antes":
            return tuple(map(amount, several))
        case "cards" if isinstance(given, str):
            return tuple(listed(given))
        case "cards":
            return tuple(map(_card, several))
        case "card":
            return _card(given)
        case "text":
            return given if isinstance(given, str) else value_text(_any(given))
    return _any(given)


def as_json(value: object) -> object:
    """What `read_option` reads back."""
    if isinstance(value, tuple):
        return list(map(as_json, value))
    return str(value) if isinstance(value, Fraction) else value


def value_text(value: object, *, as_percentage: bool = False) -> str:
    if isinstance(value, tuple):
        return joined(value_text(item, as_percentage=as_percentage) for item in value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | Fraction):
        return percent(Fraction(value)) if as_percentage else show(Fraction(value))
    return str(value)


def option_texts(options: Mapping[str, object]) -> dict[str, str]:
    return {
        name: value_text(value, as_percentage=name == "rake") for name, value in options.items()
    }
