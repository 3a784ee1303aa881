"""Open a folder or zip of submissions."""

import contextlib
import os
import zipfile
from collections.abc import Iterator
from pathlib import Path

from modgen.core.errors import InputError
from modgen.core.files import STATE_FOLDER
from modgen.course.layouts import Recogniser
from modgen.course.submissions import Download, Entry
from modgen.grading.archives import ARCHIVE_ERRORS
from modgen.grading.collecting import is_litter

MAX_ENTRIES = 200_000


def _walk(root: Path) -> Iterator[Entry]:
    for folder, folders, files in os.walk(root):
        here = Path(folder)
        if STATE_FOLDER in folders and (here / "results.json").exists():
            folders.clear()  # an earlier run's results
            continue
        links = [name for name in folders if (here / name).is_symlink()]
        folders[:] = [name for name in folders if not is_litter(name)]
        inner = here.relative_to(root).parts
        yield from (Entry((*inner, name), here / name) for name in files + links)
        if inner:
            yield Entry((*inner, ""), here)


def _member_name(member: zipfile.ZipInfo) -> str:
    """Many zip tools write UTF-8 without saying so."""
    with contextlib.suppress(UnicodeError):
        if not member.flag_bits & 0x800:
            return member.filename.encode("cp437").decode()
    return member.filename


@contextlib.contextmanager
def open_download(source: Path) -> Iterator[Download]:
    """Nothing is unpacked: a zip stays open, and each submission is read from it when needed."""
    if not source.exists():
        raise InputError(f"{source} does not exist. Give the folder or zip file of submissions.")
    source = source.resolve()
    with contextlib.ExitStack() as stack:
        archive = None
        if source.is_dir():
            found = _walk(source)
        elif source.suffix.lower() == ".zip":
            try:
                archive = stack.enter_context(zipfile.ZipFile(source))
            except ARCHIVE_ERRORS:
                raise InputError(
                    f"{source} is damaged or is not a zip file. Download it again."
                ) from None
            found = (
                Entry(tuple(_member_name(m).replace("\\", "/").lstrip("/").split("/")), m)
                for m in archive.infolist()
            )
        else:
            found = iter([Entry((source.name,), source)])
        entries: list[Entry] = []
        for entry in found:
            if entry.parts[0] and not is_litter("/".join(entry.parts)):
                entries.append(entry)
            if len(entries) > MAX_ENTRIES:
                raise InputError(
                    f"{source} is past the limit of {MAX_ENTRIES:,} files. Give only the folder "
                    "of submissions."
                )
        if not entries:
            raise InputError(f"{source} holds no submissions. Check the path.")
        yield Recogniser(source, archive).recognise(entries)
