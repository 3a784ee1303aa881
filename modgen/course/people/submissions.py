"""What a student handed in, still unread."""

import json
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path

from modgen.core.files import digest
from modgen.course.people.students import Student
from modgen.course.questions import Question
from modgen.grading.files.collection import Collection

ARCHIVE_ENDINGS = (".tar.gz", ".tar.bz2", ".tar.xz", ".zip", ".tar", ".tgz", ".rar", ".7z")


@dataclass(frozen=True)
class Entry:
    """An entry is a file, or an empty folder if its last part is empty."""

    parts: tuple[str, ...]
    where: Path | tuple[zipfile.ZipFile, zipfile.ZipInfo]

    def inside(self) -> "Entry":
        return replace(self, parts=self.parts[1:] or self.parts)

    def named(self, name: str) -> "Entry":
        return replace(self, parts=(name,))


Listing = dict[str, list[Entry]]
"""Each file or folder at one level of a download maps to all the entries below it."""


def listing_of(entries: Iterable[Entry]) -> Listing:
    grouped = defaultdict(list)
    for entry in entries:
        if entry.parts[0]:
            grouped[entry.parts[0]].append(entry)
    return dict(sorted(grouped.items()))


def is_file(entries: Sequence[Entry]) -> bool:
    return all(len(entry.parts) == 1 for entry in entries)


def fingerprint(collection: Collection) -> str:
    listing = [(file.name, digest(file.content)) for file in collection.files]
    return digest(json.dumps([sorted(listing), sorted(collection.skipped)]).encode())[:16]


@dataclass(frozen=True, eq=False)
class Work:
    """A work is one set of files, which the members of a group share."""

    entries: Sequence[Entry] = ()
    unread: tuple[str, ...] = ()
    """There is a sentence for each thing that may belong to the work but is not at hand."""
    text_boxes: tuple[str, ...] = ()
    """A platform made the files with these names from what the student typed."""

    @property
    def is_empty(self) -> bool:
        return not self.unread and not any(entry.parts[-1] for entry in self.entries)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.collect())

    def collect(self) -> Collection:
        collection = Collection(skipped=list(self.unread))
        for entry in sorted(self.entries, key=lambda entry: entry.parts):
            name = "/".join(entry.parts)
            if not entry.parts[-1]:
                continue
            try:
                if isinstance(entry.where, Path):
                    collection.add_path(entry.where, name)
                else:
                    collection.add_member(*entry.where, name)
            except Exception as error:  # one student's file must not end the class's run
                collection.skip(name, f"it could not be opened ({type(error).__name__})")
        return collection


@dataclass(frozen=True)
class Arrival:
    sender: Student
    """The sender is as the download names them, and may turn out to be a group."""
    work: Work
    platform: str = ""
    """A plain folder has no platform."""
    marked_late: bool = False
    handed_in: datetime | None = None
    partners: tuple[str, ...] = ()
    """The download says that these people handed it in together with the sender."""
    days_late: int | None = None
    due: datetime | None = None
    class_due: datetime | None = None
    """These three are as modgen's autograder found them on the platform, extensions included."""
    remarks: tuple[str, ...] = ()
    questions: tuple[Question, ...] = ()
    source: int = 0
    """This is the place of its folder or zip among those that were given."""
    downloaded: datetime | None = None
    """The platform's zip was saved at this moment, so it holds nothing handed in later."""
    attachments: dict[str, str] = field(default_factory=dict)
    """Each file maps to the platform's id for it, where the platform gives one."""


@dataclass
class Download:
    platform: str
    submissions: list[Arrival] = field(default_factory=list)
    strays: list[str] = field(default_factory=list)
    """These files belong to no student."""
    warnings: list[str] = field(default_factory=list)


def joined(downloads: Sequence[Download]) -> Download:
    return Download(
        " and ".join(dict.fromkeys(download.platform for download in downloads)),
        [submission for download in downloads for submission in download.submissions],
        [stray for download in downloads for stray in download.strays],
        [warning for download in downloads for warning in download.warnings],
    )
