"""A student's files as bytes, with archives opened in memory and within limits.

Nothing is unpacked to disk and no link is followed, so no name can lead outside the submission.
"""

import io
import os
import re
import stat
import tarfile
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from modgen.formats.text import shorten
from modgen.grading.files.archives import ARCHIVE_ERRORS, expand, is_compressed, read_member

MAX_FILE_MB = 10
MAX_TOTAL_MB = 40
MAX_FILES = 500
MAX_NESTING = 3

_LITTER = {"__macosx", ".ds_store", "thumbs.db", "desktop.ini", ".git", ".svn", "__pycache__"}
_LITTER |= {".ipynb_checkpoints", ".vscode", ".idea", ".venv", ".modgen", "site-packages"}
_LITTER_STARTS = ("._", "~$", ".#", "modgen_check-")
_OFFICE_PARTS = {"[Content_Types].xml", "mimetype"}
_DAMAGED = "the archive is damaged or has a password"


@dataclass(frozen=True)
class SubmittedFile:
    name: str
    content: bytes


def is_litter(name: str) -> bool:
    parts = PurePosixPath(name.replace("\\", "/")).parts
    return any(part.lower() in _LITTER or part.startswith(_LITTER_STARTS) for part in parts)


@dataclass
class Collection:
    files: list[SubmittedFile] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    """A sentence for each thing that was handed in but not read."""
    aside: list[SubmittedFile] = field(default_factory=list)
    """These are for other problems, though a script may still import one."""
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
            if stat.S_ISDIR(mode) and name and (path / "pyvenv.cfg").exists():
                self.skip(name, "it is a Python environment")
            elif stat.S_ISDIR(mode):
                for child in sorted(path.iterdir()):
                    self.add_path(child, f"{name}/{child.name}".lstrip("/"))
            elif stat.S_ISREG(mode):
                with path.open("rb") as stream:
                    self._add(name, stream.read(self._room + 1))
            else:
                self.skip(name, "it is a link or a device, not a file")
        except OSError as error:
            self.skip(name, str(error.strerror).lower())

    def add_member(
        self, archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str, depth: int = 0
    ) -> None:
        if member.is_dir() or not self._admit_member(
            name, stat.S_ISLNK(member.external_attr >> 16)
        ):
            return
        try:
            self._add(name, read_member(archive, member, self._room + 1), depth)
        except ARCHIVE_ERRORS:
            self.skip(name, _DAMAGED)

    @property
    def _room(self) -> int:
        """The most bytes that the next file may have."""
        return min(MAX_FILE_MB * 2**20, self._bytes_left)

    def _add(self, name: str, content: bytes, depth: int = 0) -> None:
        fits = len(content) <= self._room
        self._bytes_left = max(0, self._bytes_left - len(content))
        is_zip = content.startswith(b"PK\x03\x04")
        if not fits:
            self.skip(
                name,
                f"it is past the limit of {MAX_FILE_MB} MB a file and {MAX_TOTAL_MB} MB in all",
            )
        elif not (is_zip or is_compressed(content) or _is_tar(content)):
            self.files.append(SubmittedFile(shorten(name, 200), content))
        elif depth >= MAX_NESTING:
            self.skip(name, f"archives are nested more than {MAX_NESTING} deep")
        else:
            try:
                (self._add_zip if is_zip else self._add_stream)(name, content, depth + 1)
            except ARCHIVE_ERRORS:
                self.skip(name, _DAMAGED)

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
                return
            for member in archive.infolist():
                self.add_member(archive, member, f"{name}/{member.filename}", depth)

    def _add_stream(self, name: str, content: bytes, depth: int) -> None:
        """A tar file, or one compressed file."""
        if is_compressed(content):
            # Expanded first, since `tarfile` takes a header's word for how much to read.
            content = expand(content, self._bytes_left + 1)
            if not _is_tar(content):
                self._add(re.sub(r"\.(gz|bz2|xz)$", "", name), content, depth)
                return
        room = self._bytes_left
        with tarfile.open(fileobj=io.BytesIO(content), mode="r:") as archive:
            for member in archive:
                inner = f"{name}/{member.name}"
                if member.offset_data + member.size > room or self._entries_left < 0:
                    self.skip(inner, f"it and the rest are past the limit of {MAX_TOTAL_MB} MB")
                    break
                if not member.isdir() and self._admit_member(inner, not member.isfile()):
                    stream = archive.extractfile(member) or io.BytesIO()
                    self._add(inner, stream.read(self._room + 1), depth)
        # Litter and padding were expanded too, so they count.
        self._bytes_left = max(0, min(self._bytes_left, room - len(content)))


def _is_tar(content: bytes) -> bool:
    return content[257:262] == b"ustar"


def collect(paths: Iterable[Path]) -> Collection:
    collection = Collection()
    for path in paths:
        collection.add_path(path, "" if path.is_dir() and not path.is_symlink() else path.name)
    return collection
