"""Text files as people save them: any common encoding, any line ending."""

import codecs
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from modgen.core.errors import InputError

# Latin-1 takes any bytes, so a model with comments in some other encoding can still be read.
_ENCODINGS = ("utf-8", "cp1252", "latin-1")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


class Decoded(NamedTuple):
    text: str
    """Lines end in a line feed."""
    is_guess: bool = False
    """Whether it was not Unicode, so that the same bytes could be another alphabet's."""
    is_marked: bool = False
    """Whether it had a byte-order mark."""


def _plain_lines(text: str) -> str:
    return re.sub(r"\r+\n|\r", "\n", text).replace("\ufeff", "").rstrip("\x1a")


def decode(content: bytes) -> Decoded:
    """Turn any bytes into text. UTF-16 is known by its byte-order mark."""
    if content in (codecs.BOM_UTF8, codecs.BOM_UTF16_LE):  # the library misreads an empty file
        return Decoded("", is_marked=True)
    if content.isascii():  # most files are, and the library is slow to load
        return Decoded(_plain_lines(content.decode()))
    from bs4 import UnicodeDammit

    found = UnicodeDammit(content, user_encodings=_ENCODINGS)
    return Decoded(
        _plain_lines(found.unicode_markup or ""),
        is_guess=not str(found.original_encoding).startswith("utf"),
        is_marked=found.detector.sniffed_encoding is not None,
    )


def check_encoding(name: str) -> str:
    try:
        "".encode(name)
        b"text".decode(name, errors="replace")
    except (LookupError, ValueError):
        raise InputError(
            f"There is no encoding {name!r}. Give one such as gbk, big5, cp932, cp1250 or cp1251."
        ) from None
    return name


def read_bytes(path: Path, max_mb: int) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a file. Give the path of a file.")
        if path.stat().st_size > max_mb * 2**20:
            raise InputError(f"{path} is past the limit of {max_mb} MB. Use a smaller file.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}. Check the path.") from error


def read_decoded(path: Path, max_mb: int = 20, encoding: str | None = None) -> Decoded:
    """`encoding` is that of a file which is not Unicode. A file that is Unicode is read as such."""
    content = read_bytes(path, max_mb)
    found = decode(content)
    if "\0" in found.text or content.startswith((b"PK\x03\x04", b"%PDF")):
        raise InputError(
            f"{path} is not a text file, or is UTF-16 without a byte-order mark. Save it as UTF-8 "
            "text, or a sheet as CSV."
        )
    if encoding and found.is_guess:
        try:
            found = Decoded(_plain_lines(content.decode(encoding)))
        except UnicodeError:
            raise InputError(
                f"{path} is not in the encoding {encoding}. Name another, or save it as UTF-8."
            ) from None
    # Pasted from a chat or a web page, a file may still be inside a Markdown fence.
    if fenced := re.fullmatch(r"```\w*(\n.*\n)```\s*", found.text, re.DOTALL):
        return found._replace(text=fenced[1])
    return found


def read_text(path: Path, max_mb: int = 20) -> str:
    return read_decoded(path, max_mb).text


def printable(text: str) -> str:
    """Users' text without the characters that a terminal would obey."""
    return _CONTROL.sub("\ufffd", text)


def shorten(text: str, width: int = 120) -> str:
    line = printable(" ".join(text.split()))
    return line if len(line) <= width else line[: width - 3] + "..."


def some(names: Sequence[str]) -> str:
    """The first ten, and how many more there are."""
    more = f" and {len(names) - 10:,} more" if len(names) > 10 else ""
    return ", ".join(shorten(name, 60) for name in names[:10]) + more


def plural(count: int, singular: str, many: str = "") -> str:
    """Such as `1 day` or `1,200 days`. Give `many` where an s will not do."""
    if count == 1:
        return f"1 {singular}"
    return f"{count:,} {many or singular + 's'}"
