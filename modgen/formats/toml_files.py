"""TOML files that people edit, checked so that a mistake gets its line, key and remedy."""

import difflib
import re
import tomllib
from collections.abc import Collection, Iterator
from datetime import datetime
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, PlainValidator, ValidationError, model_validator

from modgen.core.errors import InputError
from modgen.formats.game_options import amount
from modgen.formats.text import shorten

MAX_MB = 5
_TYPESET_QUOTES = str.maketrans("\u201c\u201d\u2018\u2019\u00a0", "\"\"'' ")
_STRING_OR_COMMENT = re.compile(
    r"""#[^\n]*|\'{3}.*?\'{3}|'[^'\n]*'|("{3}(?:\\.|[^\\])*?"{3}|"(?:\\.|[^"\\\n])*")""", re.DOTALL
)
# LaTeX and Windows paths are far likelier in these files than a form feed or a tab.
_ESCAPE = re.compile(
    r'(\\(?:["\\\s]|u[0-9A-Fa-f]{4}|U[0-9A-Fa-f]{8}|[bfrt](?![a-z])'
    r"|n(?!(?:e|eq|u|ot|otin|abla|eg|ewline|leq|geq)(?![a-z]))))|\\"
)
# With the typeset quotes, which the reader may take for plain ones.
_UNSAFE_IN_A_STRING = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ufeff\u201c\u201d\u2018\u2019\u00a0]")
_REMEDIES = {
    **dict.fromkeys(("bool_parsing", "bool_type"), "must be true or false."),
    "missing": "is missing. Add it.",
    "string_type": "must be text in quotes.",
    "int_type": "must be a whole number.",
    "int_parsing": "must be a whole number.",
    "list_type": "must be a list in brackets, such as [10, 20].",
    "model_type": "must be a [section] with its own keys.",
    "dict_type": "must be a [section] with its own keys.",
}


def is_percentage(value: object) -> bool:
    return isinstance(value, str) and value.rstrip().endswith("%")


def _points(value: object) -> Fraction:
    """A percentage is of the usual total of 100, so "30%" of the points is 30 points."""
    return amount(value) * 100 if is_percentage(value) else amount(value)


def _share(value: object) -> Fraction:
    number = amount(value)
    if number > 1:
        raise ValueError('it must be a share from 0 to 1. Write ten percent as "10%" or 0.1.')
    return number


Amount = Annotated[Fraction, PlainValidator(amount)]
PointsAmount = Annotated[Fraction, PlainValidator(_points)]
Share = Annotated[Fraction, PlainValidator(_share)]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict) or cls.model_config.get("extra") == "allow":
            return given
        tidy = {key.lower().replace("-", "_"): value for key, value in given.items()}
        if len(tidy) < len(given):
            raise ValueError("a key is given twice, in two spellings. Keep one.")
        for key in given:
            if key.lower().replace("-", "_") not in cls.model_fields:
                raise UnknownKeyError(key, cls.model_fields)
        return tidy


class UnknownKeyError(ValueError):
    def __init__(self, key: str, known: Collection[str]) -> None:
        close = difflib.get_close_matches(key.lower(), known, n=1)
        remedy = f"The keys here are: {', '.join(known)}."
        if close:
            remedy = f"Did you mean `{close[0]}`?"
        super().__init__(f"there is no such key. {remedy}")
        self.key = key


Settings = TypeVar("Settings", bound=Section)


def _where(path: Path, text: str, keys: list[str]) -> str:
    start = 0
    for key in keys:
        spelled = re.escape(key).replace("_", "[_-]")
        if found := re.compile(rf"^[ \t]*\[*\"?{spelled}\b", re.MULTILINE | re.IGNORECASE).search(
            text, start
        ):
            start = found.start() + 1
    if not start:
        return str(path)
    line = text.count("\n", 0, start - 1) + 1
    return f"{path}, line {line}"


def error_at(path: Path, text: str, keys: list[str], cause: object) -> InputError:
    """Make an error that points to a key, for a fault found only after the file has been read."""
    return InputError(f"{_where(path, text, keys)}: `{shorten('.'.join(keys))}`: {cause}")


def _explain(path: Path, text: str, invalid: ValidationError) -> InputError:
    error = invalid.errors()[0]
    keys = [str(part) for part in error["loc"] if isinstance(part, str) and part != "[key]"]
    # The n-th [[section]] is found by passing its heading n more times.
    repeats = keys[:1] * next((part for part in error["loc"][1:2] if isinstance(part, int)), 0)
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, UnknownKeyError):
        keys.append(cause.key)
    name = f"`{shorten('.'.join(keys))}`" if keys else "the file"
    if cause:
        problem = f": {cause}"
    else:
        problem = " " + _REMEDIES.get(error["type"], f"is not valid: {error['msg']}.")
    if error["type"] == "list_type" and isinstance(error["input"], dict):
        problem = f" can repeat, so it takes double brackets: [[{keys[-1]}]]."
    # A complaint about a whole section points at the key that it names, if there is one.
    named = error["input"] if cause and isinstance(error["input"], dict) else {}
    spelled = {key: re.escape(key).replace("_", "[_ ]") for key in named}
    keys += [key for key in named if re.search(f"[Tt]he {spelled[key]} ", problem)][:1]
    return InputError(f"{_where(path, text, repeats + keys)}: {name}{problem}")


def _with_backslashes_kept(text: str) -> str:
    def mended(match: re.Match[str]) -> str:
        if not match[1]:
            return match[0]
        return _ESCAPE.sub(lambda escape: escape[1] or "\\\\", match[1])

    return _STRING_OR_COMMENT.sub(mended, text)


def _parse(path: Path, text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(_with_backslashes_kept(text), parse_float=Decimal)
    except (ValueError, RecursionError) as error:
        plain = text.translate(_TYPESET_QUOTES)
        if plain != text:
            return _parse(path, plain)
        raise InputError(
            f'{path} is not valid TOML: {error}. Text goes in quotes ("5%", "1/3"), decimals take '
            "a point, true and false have no capitals, and each key appears once."
        ) from None


def has_key(path: Path, text: str, key: str) -> bool:
    """Tell whether the top level of a file has a key, in any letter case."""
    return key in map(str.lower, _parse(path, text))


def parse_settings(path: Path, text: str, kind: type[Settings], newest_format: int) -> Settings:
    """`path` is only for messages."""
    document = _parse(path, text)
    version = next((value for key, value in document.items() if key.lower() == "format"), None)
    if version is None:
        raise InputError(
            f"{path}: `format` is missing. Put `format = {newest_format}` on the first line."
        )
    if str(version) not in map(str, range(1, newest_format + 1)):
        raise InputError(
            f"{_where(path, text, ['format'])}: `format` is {version!r}, but this modgen reads "
            f"formats up to {newest_format}. Upgrade modgen, or correct the number."
        )
    try:
        return kind.model_validate(document)
    except ValidationError as invalid:
        raise _explain(path, text, invalid) from None


def toml_value(value: object) -> str:
    """Line breaks and tabs stay as they are, since the reader may take `\\neq` for LaTeX."""
    if isinstance(value, tuple):
        return f"[{', '.join(map(toml_value, value))}]"
    if not isinstance(value, str):
        return value.isoformat() if isinstance(value, datetime) else str(value)
    text = value.replace("\\", "\\\\").replace('"', '\\"')
    text = _UNSAFE_IN_A_STRING.sub(lambda found: f"\\u{ord(found[0]):04X}", text)
    return f'"""\n{text}"""' if "\n" in text else f'"{text}"'


def block_headings(text: str, name: str) -> Iterator[re.Match[str]]:
    """Each `[[name]]` that is outside the strings and the comments."""
    heading = rf"(?P<heading>\[\[[ \t]*[\"']?{name}[\"']?[ \t]*\]\])"
    pattern = re.compile(f"{heading}|{_STRING_OR_COMMENT.pattern}", re.DOTALL | re.IGNORECASE)
    return (
        found for found in pattern.finditer(text.translate(_TYPESET_QUOTES)) if found["heading"]
    )


def with_key(text: str, key: str, value: object, comment: str) -> str:
    """Set a top-level key in the text, and leave all else as typed. A new key follows `format`."""
    line = f"{key} = {toml_value(value)}  # {comment}"
    pattern = re.compile(rf"(?im)^[ \t]*{key.replace('_', '[_-]')}[ \t]*=.*")
    if pattern.search(text):
        return pattern.sub(lambda _: line, text, 1)
    return re.sub(
        r"""(?im)^[ \t]*["']?format\b.*""", lambda found: f"{found[0]}\n{line}", text, count=1
    )
