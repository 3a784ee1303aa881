"""A student's files as bytes, with archives opened in memory and within limits.

Nothing is unpacked to disk and no link is followed, so no name can lead outside the submission.
"""

import gzip
import io
import lzma
import os
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import IO

from modgen.formats.text import shorten

MAX_FILE_MB = 10
MAX_TOTAL_MB = 40
MAX_FILES = 500
MAX_NESTING = 3

ARCHIVE_ERRORS = (
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    lzma.LZMAError,
    OSError,
    EOFError,
    RuntimeError,
    ValueError,
)
_LITTER = {"__macosx", ".ds_store", "thumbs.db", "desktop.ini", ".git", ".svn", "__pycache__"}
_LITTER |= {".ipynb_checkpoints", ".vscode", ".idea", ".venv", ".modgen"}
_COMPRESSED = (b"\x1f\x8b", b"BZh", b"\xfd7zXZ")
_OFFICE_PARTS = {"[Content_Types].xml", "mimetype"}


@dataclass(frozen=True)
class SubmittedFile:
    name: str
    content: bytes


def is_litter(name: str) -> bool:
    parts = PurePosixPath(name.replace("\\", "/")).parts
    return any(part.lower() in _LITTER or part.startswith(("._", "~$", ".#")) for part in parts)


@dataclass
class Collection:
    files: list[SubmittedFile] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    """A sentence for each thing that was handed in but not read."""
    _bytes_left: int = MAX_TOTAL_MB * 2**20
    _entries_left: int = MAX_FILES

    def skip(self, name: str, reason: str) -> None:
        self.skipped.append(f"{shorten(name)} was not read: {reason}.")

    def add_path(self, path: Path, name: str) -> None:
        """Links are refused, so resolve a path that the user named before passing it."""
        if is_litter(name) or not self._admit(name):
            return
        try:
            mode = os.lstat(path).st_mode
            if stat.S_ISDIR(mode):
                for child in sorted(path.iterdir()):
                    self.add_path(child, f"{name}/{child.name}".lstrip("/"))
            elif stat.S_ISREG(mode):
                with path.open("rb") as stream:
                    self.add_stream(name, stream)
            else:
                self.skip(name, "it is a link or a device, not a file")
        except OSError as error:
            self.skip(name, str(error.strerror).lower())

    def add_stream(self, name: str, stream: IO[bytes], depth: int = 0) -> None:
        allowed = min(MAX_FILE_MB * 2**20, self._bytes_left)
        content = stream.read(allowed + 1)
        self._bytes_left = max(0, self._bytes_left - len(content))
        if len(content) > allowed:
            self.skip(
                name,
                f"it is past the limit of {MAX_FILE_MB} MB a file and {MAX_TOTAL_MB} MB in all",
            )
            return
        is_zip = content.startswith(b"PK\x03\x04")
        if not is_zip and not content.startswith(_COMPRESSED) and content[257:262] != b"ustar":
            self.files.append(SubmittedFile(shorten(name, 200), content))
        elif depth >= MAX_NESTING:
            self.skip(name, f"archives are nested more than {MAX_NESTING} deep")
        else:
            try:
                (self._add_zip if is_zip else self._add_tar)(name, content, depth + 1)
            except ARCHIVE_ERRORS:
                self.skip(name, "the archive is damaged or has a password")

    def add_members(
        self,
        archive: zipfile.ZipFile,
        members: Iterable[tuple[zipfile.ZipInfo, str]],
        depth: int = 0,
    ) -> None:
        for member, name in members:
            if not member.is_dir() and self._admit_member(
                name, stat.S_ISLNK(member.external_attr >> 16)
            ):
                try:
                    with archive.open(member) as stream:
                        self.add_stream(name, stream, depth)
                except ARCHIVE_ERRORS:
                    self.skip(name, "the archive is damaged or has a password")

    def _admit(self, name: str) -> bool:
        self._entries_left -= 1
        if self._entries_left == -1:
            self.skip(name, f"it and the rest are past the limit of {MAX_FILES} files")
        return self._entries_left >= 0

    def _admit_member(self, name: str, is_link: bool) -> bool:
        if is_litter(name) or not self._admit(name):
            return False
        if is_link:
            self.skip(name, "it is a link or a device, not a file")
        return not is_link

    def _add_zip(self, name: str, content: bytes, depth: int) -> None:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if _OFFICE_PARTS & set(archive.namelist()):
                self.files.append(SubmittedFile(shorten(name, 200), content))
            else:
                self.add_members(
                    archive, ((m, f"{name}/{m.filename}") for m in archive.infolist()), depth
                )

    def _add_tar(self, name: str, content: bytes, depth: int) -> None:
        if content.startswith(b"\x1f\x8b"):
            with gzip.open(io.BytesIO(content)) as plain:
                if plain.read(262)[257:] != b"ustar":
                    plain.seek(0)
                    self.add_stream(name.removesuffix(".gz"), plain, depth)  # type: ignore[arg-type]
                    return
        with tarfile.open(fileobj=io.BytesIO(content)) as archive:
            for member in archive:
                inner = f"{name}/{member.name}"
                # Passing over a member means decompressing it, so its size counts too.
                if (
                    member.offset_data + member.size > MAX_TOTAL_MB * 2**20
                    or self._entries_left < 0
                ):
                    self.skip(inner, f"it and the rest are past the limit of {MAX_TOTAL_MB} MB")
                    return
                if not member.isdir() and self._admit_member(inner, not member.isfile()):
                    self.add_stream(inner, archive.extractfile(member) or io.BytesIO(), depth)


def collect(paths: Iterable[Path]) -> Collection:
    collection = Collection()
    for path in paths:
        collection.add_path(path, "" if path.is_dir() and not path.is_symlink() else path.name)
    return collection
