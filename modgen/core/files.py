"""Writing files whole, and never over a person's own edits."""

import contextlib
import hashlib
import io
import os
import re
import shutil
import time
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path

from modgen.core.errors import InputError

STATE_FOLDER = ".modgen"
_ABANDONED_SECONDS = 60
"""A younger draft may be that of a process which is still running."""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def safe_name(text: str) -> str:
    """Make a file name of any text. Different texts get different names, on any file system."""
    if re.fullmatch(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,59}", text):
        return text
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    readable = re.sub(r"[^A-Za-z0-9]+", "_", plain).strip("_")[:50]
    return f"{readable or 'x'}-{digest(_as_bytes(text))[:6]}"


def zip_of(members: Mapping[str, str | bytes]) -> bytes:
    """The same members always give the same bytes. A script can be run once unpacked."""
    import zipfile

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            member, raw = zipfile.ZipInfo(name), _as_bytes(content)
            member.create_system = 3  # Unix, so that the modes count
            member.external_attr = (0o100755 if raw.startswith(b"#!") else 0o100644) << 16
            archive.writestr(member, raw, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _as_bytes(content: str | bytes) -> bytes:
    return content.encode(errors="replace") if isinstance(content, str) else content


def write_atomically(path: Path, content: str | bytes, staging: Path | None = None) -> None:
    """Readers see the old file or the new one, whenever the process dies.

    A link stays a link, and a file keeps its permissions.
    """
    try:
        if path.exists() and not path.is_file():
            raise InputError(
                f"{path} is a folder, a pipe or a device, which modgen never replaces. Name a file."
            )
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        # A rename cannot cross file systems, and a link may lead to another.
        if staging is None or staging.stat().st_dev != target.parent.stat().st_dev:
            staging = target.parent
        draft = staging / f".{os.urandom(16).hex()}.tmp"
        try:
            draft.write_bytes(_as_bytes(content))
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _unwritable(path, error) from error


def write_new(path: Path, content: str | bytes, *, force: bool = False) -> None:
    """Write a file that the user named, unless something else is already in it."""
    if not force and path.is_file() and path.read_bytes() != _as_bytes(content):
        raise InputError(f"{path} already exists. Choose another name, or replace it with --force.")
    write_atomically(path, content)


def _unwritable(path: Path, error: OSError) -> InputError:
    return InputError(
        f"{path} cannot be written: {error.strerror}. "
        "Close any program that has it open, or choose another place."
    )


def lock(path: Path) -> contextlib.AbstractContextManager[object]:
    """Make a lock among processes, which the system frees when its holder dies."""
    from filelock import FileLock

    return FileLock(path)


class OutputFolder:
    """A folder that remembers what modgen wrote, so that it can tell a person's edits.

    An edited file stays as it is, and the new content goes beside it as `NAME.new.EXT`.
    """

    def __init__(self, path: Path, *, force: bool = False) -> None:
        self.path = path
        self.state = path / STATE_FOLDER
        self.kept: dict[Path, Path] = {}
        self._force = force
        self._current: set[Path] = set()
        self._ledger = self.state / "written"
        try:
            self.state.mkdir(parents=True, exist_ok=True)
            if not self._ledger.is_file():
                write_atomically(self._ledger, "")
        except OSError as error:
            raise _unwritable(path, error) from error
        for draft in self.state.glob(".*.tmp"):
            with contextlib.suppress(FileNotFoundError):
                if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                    draft.unlink()
        self._written = self._read_ledger()

    def _read_ledger(self) -> set[str]:
        return set(self._ledger.read_text(errors="replace").split())

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Wait for any other process that writes here, and learn what it wrote."""
        with lock(self.state / "writing.lock"):
            self._written = self._read_ledger()
            yield

    def place_for(self, name: str, content: bytes | None = None) -> Path:
        """Return the path that `write` would use for this name and content."""
        target = wanted = self.path / name
        for attempt in count(1):
            if self._force or not self._is_edited(target, content):
                break
            target = wanted.with_suffix(f".new{attempt if attempt > 1 else ''}{wanted.suffix}")
        return target

    def write(self, name: str, content: str | bytes) -> Path:
        """Write a file, and return the path where the content went."""
        content = _as_bytes(content)
        target, wanted = self.place_for(name, content), self.path / name
        if target != wanted:
            self.kept[wanted] = target
        self._remember(digest(content))
        self._current.add(target)
        if not target.is_file() or target.read_bytes() != content:
            write_atomically(target, content, staging=self.state)
        return target

    def remove(self, path: Path) -> None:
        """Delete an outdated file, unless a person changed it."""
        if path.is_file() and digest(path.read_bytes()) in self._written:
            path.unlink()

    def remove_others(self, subfolder: str) -> None:
        """Delete what earlier runs wrote in a subfolder and this one did not."""
        for path in sorted((self.path / subfolder).rglob("*"), reverse=True):
            if path.is_symlink():
                continue
            if path.is_dir():
                if not any(path.iterdir()):
                    path.rmdir()
            elif path not in self._current:
                self.remove(path)

    def _is_edited(self, path: Path, wanted: bytes | None) -> bool:
        if not path.is_file():
            return False
        found = path.read_bytes()
        return found != wanted and digest(found) not in self._written

    def _remember(self, fingerprint: str) -> None:
        # Recorded before the file is replaced, so a kill in between never looks like an edit.
        if fingerprint not in self._written:
            self._written.add(fingerprint)
            with self._ledger.open("a") as ledger:
                ledger.write("\n" + fingerprint)
