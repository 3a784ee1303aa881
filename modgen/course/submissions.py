"""What a student handed in, still unread."""

import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from modgen.course.rosters import Student
from modgen.grading.collecting import Collection


@dataclass(frozen=True)
class Entry:
    """A file, or an empty folder if its last part is empty."""

    parts: tuple[str, ...]
    where: Path | zipfile.ZipInfo

    def inside(self, depth: int = 1) -> "Entry":
        return replace(self, parts=self.parts[depth:])


@dataclass(frozen=True)
class Submission:
    sender: Student
    entries: Sequence[Entry]
    archive: zipfile.ZipFile | None = None
    marked_late: bool = False
    handed_in: datetime | None = None
    notes: tuple[str, ...] = ()

    def collect(self) -> Collection:
        collection = Collection()
        for entry in sorted(self.entries, key=lambda entry: entry.parts):
            if not entry.parts[-1]:
                continue
            if isinstance(entry.where, Path):
                collection.add_path(entry.where, "/".join(entry.parts))
            elif self.archive:
                collection.add_member(self.archive, entry.where, "/".join(entry.parts))
        return collection


@dataclass
class Download:
    platform: str
    submissions: list[Submission] = field(default_factory=list)
    strays: list[str] = field(default_factory=list)
    """Files that belong to no student."""
