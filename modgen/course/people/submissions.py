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
    """A file, or an empty folder if its last part is empty."""

    parts: tuple[str, ...]
    where: Path | tuple[zipfile.ZipFile, zipfile.ZipInfo]

    def inside(self) -> "Entry":
        return replace(self, parts=self.parts[1:] or self.parts)

    def named(self, name: str) -> "Entry":
        return replace(self, parts=(name,))


Listing = dict[str, list[Entry]]
"""The files and folders at one level of a download, with all the entries below each."""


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
    """One set of files. The members of a group share one."""

    entries: Sequence[Entry] = ()
    unread: tuple[str, ...] = ()
    """A sentence for each thing that may belong to it but is not at hand."""
    text_boxes: tuple[str, ...] = ()
    """The names of the files that a platform made of what the student typed."""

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
class Submission:
    sender: Student
    """As the download names them. It may turn out to be a group."""
    work: Work
    platform: str = ""
    """Empty for a plain folder."""
    marked_late: bool = False
    handed_in: datetime | None = None
    partners: tuple[str, ...] = ()
    """The others who handed it in, where the download says so."""
    days_late: int | None = None
    due: datetime | None = None
    class_due: datetime | None = None
    """These three are as modgen's autograder found them on the platform, extensions included."""
    remarks: tuple[str, ...] = ()
    questions: tuple[Question, ...] = ()
    source: int = 0
    """Which of the folders and zips that were given it came from."""
    downloaded: datetime | None = None
    """When a platform's zip was saved. It holds nothing that was handed in later."""
    attachments: dict[str, str] = field(default_factory=dict)
    """The platform's id for each file, where it gives them."""


@dataclass
class Download:
    platform: str
    submissions: list[Submission] = field(default_factory=list)
    strays: list[str] = field(default_factory=list)
    """Files that belong to no student."""
    warnings: list[str] = field(default_factory=list)


def joined(downloads: Sequence[Download]) -> Download:
    return Download(
        " and ".join(dict.fromkeys(one.platform for one in downloads)),
        [submission for one in downloads for submission in one.submissions],
        [stray for one in downloads for stray in one.strays],
        [warning for one in downloads for warning in one.warnings],
    )
