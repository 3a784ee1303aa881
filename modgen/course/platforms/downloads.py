"""Open what an instructor downloads, from any platform: submissions, and the sheet of grades."""

import contextlib
import os
import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

from modgen.core.errors import InputError
from modgen.core.files import STATE_FOLDER
from modgen.course.marks.copies import PAGES_FOLDER
from modgen.course.people.rosters import RosterSheet
from modgen.course.people.students import Directory
from modgen.course.people.submissions import Download, Entry, joined
from modgen.course.platforms.canvas import CanvasUpload
from modgen.course.platforms.folder import read_source
from modgen.course.platforms.moodle import MoodleUpload
from modgen.course.platforms.uploads import Upload
from modgen.course.rubric import Rubric
from modgen.grading.files.archives import ARCHIVE_ERRORS, member_name
from modgen.grading.files.collection import is_litter
from modgen.languages import MODEL_ENDINGS

MAX_ENTRIES = 200_000
_RESULTS = re.compile(
    rf"feedback|{PAGES_FOLDER}|(canvas|moodle|moodle-group)-feedback(\.new\d*)?\.zip"
    r"|(results|gradebook|statistics|report|overrides|canvas|moodle)"
    r"(\.new\d*)?\.(json|csv|html|toml)"
)


def _walk(root: Path) -> Iterator[Entry]:
    unreadable: list[OSError] = []
    for folder, folders, files in os.walk(root, onerror=unreadable.append):
        here = Path(folder)
        holds_results = STATE_FOLDER in folders and "results.json" in files
        if holds_results:
            folders[:] = [name for name in folders if not _RESULTS.fullmatch(name)]
            files = [name for name in files if not _RESULTS.fullmatch(name)]
        links = [name for name in folders if (here / name).is_symlink()]
        folders[:] = [name for name in folders if not is_litter(name)]
        inner = here.relative_to(root).parts
        yield from (Entry((*inner, name), here / name) for name in files + links)
        if inner and not holds_results:
            yield Entry((*inner, ""), here)
    # Reading these fails again later, where it becomes a message about that student.
    for path in (Path(error.filename) for error in unreadable):
        if path != root:
            yield Entry((*path.relative_to(root).parts, path.name), path)


def _members(archive: zipfile.ZipFile, encoding: str | None) -> Iterator[Entry]:
    for member in archive.infolist():
        # In Shift JIS and its kin, the second byte of a character may look like a backslash.
        name = member_name(member, encoding) or re.sub(r"(?<=[ -~])\\", "/", member.orig_filename)
        yield Entry(tuple(name.lstrip("/").split("/")), (archive, member))


def _listed(source: Path, found: Iterable[Entry]) -> list[Entry]:
    wanted = (entry for entry in found if entry.parts[0] and not is_litter("/".join(entry.parts)))
    entries = list(islice(wanted, MAX_ENTRIES + 1))
    if len(entries) > MAX_ENTRIES:
        [(largest, _)] = Counter(entry.parts[:2] for entry in entries).most_common(1)
        raise InputError(
            f"{source} is past the limit of {MAX_ENTRIES:,} files, with the most in "
            f"{'/'.join(largest)}. Give only the submissions."
        )
    if not entries:
        raise InputError(f"{source} holds no submissions. Check the path.")
    return entries


def saved_at(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime, UTC)


def _read_zip(
    source: Path, stack: contextlib.ExitStack, directory: Directory, encoding: str | None
) -> Download:
    try:
        archive = stack.enter_context(zipfile.ZipFile(source))
    except ARCHIVE_ERRORS:
        raise InputError(f"{source} is damaged or is not a zip file. Download it again.") from None
    download = read_source(source, _listed(source, _members(archive, encoding)), directory)
    if any(member_name(member, encoding) is None for member in archive.infolist()):
        download.warnings.append(
            f"Some names in {source.name} are not in UTF-8, and may look garbled. To read them, "
            "give --encoding, such as cp932 or gbk."
        )
    saved = saved_at(source)
    download.submissions = [replace(sent, downloaded=saved) for sent in download.submissions]
    return download


def _given_together(files: Sequence[Path], directory: Directory) -> list[list[Path]]:
    """Files named one by one are a source for each folder, unless only one has a model."""
    by_folder = defaultdict(list)
    for path in files:
        by_folder[path.parent].append(path)
    with_model = {path.parent for path in files if path.suffix.lower() in MODEL_ENDINGS}
    owners = {directory.student_called(folder.name) for folder in by_folder} - {None}
    if len(with_model) == 1 and len(owners) <= 1:
        return [sorted(files, key=lambda path: path.parent not in with_model)]
    return list(by_folder.values())


@contextlib.contextmanager
def open_download(
    *sources: Path, directory: Directory | None = None, encoding: str | None = None
) -> Iterator[Download]:
    """Nothing is unpacked: a zip stays open, and each submission is read from it when needed.

    The class list in `directory` settles what the names of files leave open.
    """
    directory = directory or Directory()
    for source in sources:
        if not source.exists():
            raise InputError(
                f"{source} does not exist. Give the folder or zip file of submissions."
            )
    paths = [source.resolve() for source in sources]
    loose = [path for path in paths if not path.is_dir() and path.suffix.lower() != ".zip"]
    together = {files[0]: files for files in _given_together(loose, directory)}
    downloads = []
    with contextlib.ExitStack() as stack:
        for number, path in enumerate(paths):
            if path.is_dir():
                download = read_source(path, _listed(path, _walk(path)), directory)
            elif path not in loose:
                download = _read_zip(path, stack, directory, encoding)
            elif path in together:
                entries = [Entry((file.name,), file) for file in together[path]]
                download = read_source(path, entries, directory)
            else:
                continue
            download.submissions = [replace(sent, source=number) for sent in download.submissions]
            downloads.append(download)
        yield joined(downloads)


def upload_for(roster: RosterSheet, column: str | None, rubric: Rubric) -> Upload:
    if roster.platform == "canvas":
        return CanvasUpload(roster, column, rubric.terms.title, rubric.total)
    if roster.platform == "moodle":
        return MoodleUpload(roster, column, rubric.total)
    raise InputError(
        f"{roster.sheet.path} is neither a Canvas gradebook nor a Moodle worksheet. Export one, or "
        "pass a plain class list as --roster."
    )
