"""Copies of the students' files, kept with the results so that the staff can open them.

A copy's name begins with a digest of its content, which shows whether anyone has changed it. Its
ending comes from its content too, and is never one that a browser would run.
"""

import re
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import NamedTuple

import filetype

from modgen.core.files import STATE_FOLDER, digest, write_atomically
from modgen.formats.text import decode
from modgen.grading.files.collection import SubmittedFile

PAGES_FOLDER = "report_files"
COPIES_FOLDER = f"{PAGES_FOLDER}/copies"
DIGITS = 16
"""A copy's name begins with this many digits of the digest."""
_SAFE_ENDINGS = {"pdf", "png", "jpg", "gif", "webp", "heic", "tif", "bmp", "rar", "7z", "rtf"}
_SAFE_ENDINGS |= {"docx", "xlsx", "pptx", "odt", "ods", "odp"}


class Copy(NamedTuple):
    name: str
    """The file was handed in under this name."""
    stored: str
    """The file has this name in the folder of copies."""

    @property
    def content_digest(self) -> str:
        return self.stored[:DIGITS]

    @property
    def is_text(self) -> bool:
        return self.stored.endswith(".txt")

    @property
    def is_picture(self) -> bool:
        """Tell whether the copy is a picture that any browser shows."""
        return self.stored.endswith((".png", ".jpg", ".gif", ".webp"))

    @property
    def path(self) -> str:
        """The path starts at the output folder."""
        return f"{COPIES_FOLDER}/{self.stored}"


def _ending(content: bytes) -> str:
    known = filetype.guess_extension(content) if content else None
    if known not in ("pdf", "rtf") and (b"\0" not in content or "\0" not in decode(content).text):
        return "txt"
    return str(known) if known in _SAFE_ENDINGS else "bin"


def _content_if_intact(path: Path) -> bytes | None:
    try:
        content = path.read_bytes() if path.is_file() and not path.is_symlink() else None
    except OSError:
        return None
    is_intact = content is not None and digest(content)[:DIGITS] == path.name[:DIGITS]
    return content if is_intact else None


def keep_copy(output: Path, file: SubmittedFile) -> Copy:
    """A copy that someone has edited stays, and a new one goes beside it."""
    readable = re.sub(r"[^A-Za-z0-9]+", "_", file.name.rpartition("/")[2])[:50]
    stem, ending = f"{digest(file.content)[:DIGITS]}-{readable}", _ending(file.content)
    for attempt in count(1):
        number = f"-{attempt}" if attempt > 1 else ""
        copy = Copy(file.name, f"{stem}{number}.{ending}")
        path = output / copy.path
        if not path.exists() and not path.is_symlink():
            write_atomically(path, file.content, output / STATE_FOLDER)
            break
        if _content_if_intact(path) is not None:
            break
    return copy


def read_copy(output: Path, copy: Copy) -> bytes | None:
    """Return None if the copy is gone, or is no longer what the student handed in."""
    return _content_if_intact(output / copy.path)


def remove_other_copies(output: Path, wanted: Iterable[Copy]) -> None:
    names = {copy.stored for copy in wanted}
    for path in (output / COPIES_FOLDER).glob("*"):
        if path.name not in names and _content_if_intact(path) is not None:
            path.unlink()
