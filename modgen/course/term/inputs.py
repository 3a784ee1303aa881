"""What a run reads: all that the command names, and all that earlier runs read."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from modgen.core.errors import InputError
from modgen.course.reports.record import KeptInputs, KeptPath
from modgen.formats.text import some

_FILES = {"roster": "a roster", "sheet": "a sheet", "late": "a list of late work"}


@dataclass(frozen=True)
class Inputs:
    sources: list[Path] = field(default_factory=list)
    files: dict[str, Path] = field(default_factory=dict)
    """The roster, the sheet and the late list go by the names of their flags."""
    column: str | None = None
    encoding: str | None = None

    def kept(self, output: Path, fixes_despite: list[str]) -> KeptInputs:
        sources = [_kept(path, output) for path in self.sources]
        files = {flag: _kept(path, output) for flag, path in self.files.items()}
        return KeptInputs(sources, files, self.column, self.encoding, fixes_despite)

    def beyond(self, given: "Inputs") -> list[str]:
        """Return the inputs that the command did not name, as it would have named them."""
        named = {path.resolve() for path in given.sources}
        return [
            *(str(path) for path in self.sources if path.resolve() not in named),
            *(f"--{flag} {path}" for flag, path in self.files.items() if flag not in given.files),
        ]


def _kept(path: Path, output: Path) -> KeptPath:
    absolute, folder = path.resolve(), output.resolve()
    is_on_one_drive = absolute.anchor == folder.anchor
    relative = os.path.relpath(absolute, folder) if is_on_one_drive else str(path)
    return KeptPath(relative, str(absolute))


def _found(kept: KeptPath, output: Path) -> Path:
    beside, absolute = (output.resolve() / kept.from_output).resolve(), Path(kept.absolute)
    path = absolute if absolute.exists() and not beside.exists() else beside
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def remembered(kept: KeptInputs | None, output: Path) -> Inputs:
    if kept is None:
        return Inputs()
    files = {flag: _found(path, output) for flag, path in kept.files.items()}
    return Inputs(
        [_found(path, output) for path in kept.sources], files, kept.column, kept.encoding
    )


def _in_order(earlier: Sequence[Path], given: Sequence[Path], dropped: set[Path]) -> list[Path]:
    """The command sets the order. A source that it omits stays behind the one it followed.

    The first new source takes the place of one that is dropped, as a new download does the old.
    """
    order = list({path.resolve(): path for path in given}.values())
    known = {path.resolve() for path in earlier}
    new, place = [path for path in order if path.resolve() not in known], 0
    for path in earlier:
        standing = new.pop(0) if path.resolve() in dropped and new else path
        places = [k for k, source in enumerate(order) if source.resolve() == standing.resolve()]
        if places:
            place = places[0] + 1
        elif path.resolve() not in dropped:
            order.insert(place, path)
            place += 1
    return order


def dropped_sources(earlier: Inputs, names: Sequence[str]) -> set[Path]:
    return {Path(name).resolve() for name in names} & {path.resolve() for path in earlier.sources}


def _refuse_if_gone(inputs: Inputs, given: Inputs, output: Path) -> None:
    for path in inputs.sources:
        if not path.exists() and path not in given.sources:
            raise InputError(
                f"{output} was graded from {path}, which is gone. Put it back, or grade without "
                f"its work: --drop {path}"
            )
    for flag, path in inputs.files.items():
        if not path.exists() and flag not in given.files:
            raise InputError(
                f"{output} was graded with {path}, which is gone. Give {_FILES[flag]} with "
                f"--{flag}, or do without one: --drop {flag}"
            )


def combined(earlier: Inputs, given: Inputs, drop: Sequence[str], output: Path) -> Inputs:
    """Add the given inputs to the earlier ones. `drop` has paths, or the names of flags."""
    paths = {Path(name).resolve() for name in drop}
    known = {path.resolve() for path in (*earlier.sources, *earlier.files.values())}
    for name in drop:
        if name not in (*_FILES, "column") and Path(name).resolve() not in known:
            choices = some([*map(str, earlier.sources), *earlier.files]) or "nothing"
            raise InputError(f"--drop {name} is no input of {output}, which remembers: {choices}.")
    files = {
        flag: path
        for flag, path in earlier.files.items()
        if flag not in drop and path.resolve() not in paths
    }
    keeps_column = "sheet" in files and "column" not in drop
    inputs = Inputs(
        _in_order(earlier.sources, given.sources, dropped_sources(earlier, drop)),
        files | given.files,
        given.column or (earlier.column if keeps_column else None),
        given.encoding or earlier.encoding,
    )
    if not inputs.sources:
        raise InputError(
            "No submissions are given. Name a download, or a folder of students' work."
        )
    if inputs.column and "sheet" not in inputs.files:
        raise InputError("--column names a column of the sheet. Give --sheet too.")
    _refuse_if_gone(inputs, given, output)
    return inputs
