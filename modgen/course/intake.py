"""Who handed in what."""

from dataclasses import dataclass
from pathlib import Path

from modgen.core.errors import InputError
from modgen.core.files import STATE_FOLDER
from modgen.grading.collecting import Collection, collect, is_litter
from modgen.grading.sorting import sort_files

_ARCHIVES = (".tar.gz", ".tar.bz2", ".tar.xz", ".zip", ".tar", ".tgz")


@dataclass(frozen=True)
class Submission:
    key: str
    paths: tuple[Path, ...]

    def collect(self) -> Collection:
        return collect(self.paths)


def _key(path: Path) -> str:
    ending = next((end for end in _ARCHIVES if path.name.lower().endswith(end)), "")
    return path.name if path.is_dir() else path.name[: len(path.name) - len(ending)]


def find_submissions(source: Path) -> list[Submission]:
    if not source.exists():
        raise InputError(f"{source} does not exist. Give the folder of submissions.")
    source = source.resolve()
    if not source.is_dir():
        return [Submission(_key(source), (source,))]
    entries = [path for path in sorted(source.iterdir()) if not is_litter(path.name)]
    students = [
        p
        for p in entries
        if (p.is_dir() and not (p / STATE_FOLDER).exists()) or p.name.lower().endswith(_ARCHIVES)
    ]
    if not students and sort_files(collect(entries).files).models:
        return [Submission(source.name, tuple(entries))]
    return [Submission(_key(path), (path,)) for path in students]
