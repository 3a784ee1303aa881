"""Text files as people save them: any common encoding, any line ending."""

import codecs
import re
from pathlib import Path

from modgen.core.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def marked_encoding(content: bytes) -> str | None:
    """The encoding that a byte-order mark, or the zero bytes of UTF-16, give away."""
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    head = content[:400]
    for offset, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if head[offset::2].count(0) > len(head) / 4 > head[1 - offset :: 2].count(0) * 4:
            return encoding
    return None


def decode(content: bytes) -> str:
    """Never fails. Lines end in a line feed."""
    if encoding := marked_encoding(content):
        text = content.decode(encoding, errors="replace")
    else:
        try:
            text = content.decode()
        except UnicodeDecodeError:
            text = content.decode("cp1252", errors="replace")
    return re.sub(r"\r+\n|\r", "\n", text).replace("\ufeff", "").rstrip("\x1a")


def read_bytes(path: Path, max_mb: int) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a file. Give the path of a file.")
        if path.stat().st_size > max_mb * 2**20:
            raise InputError(f"{path} is past the limit of {max_mb} MB. Use a smaller file.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}. Check the path.") from error


def read_text(path: Path, max_mb: int = 20) -> str:
    content = read_bytes(path, max_mb)
    text = decode(content)
    if "\0" in text or content.startswith((b"PK\x03\x04", b"%PDF")):
        raise InputError(f"{path} is not a text file. Save it as plain text, or a sheet as CSV.")
    # Pasted from a chat or a web page, a file may still be inside a Markdown fence.
    fenced = text.startswith("```") and re.fullmatch(r"```\w*(\n.*\n)```\s*", text, re.DOTALL)
    return fenced[1] if fenced else text


def printable(text: str) -> str:
    """Users' text without the characters that a terminal would obey."""
    return _CONTROL.sub("\ufffd", text)


def shorten(text: str, width: int = 120) -> str:
    line = printable(" ".join(text.split()))
    return line if len(line) <= width else line[: width - 3] + "..."
