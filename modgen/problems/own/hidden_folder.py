"""The folder of hidden tests, which the instructor can read, add to and delete from."""

import re
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, ValidationError

from modgen.core.errors import InputError
from modgen.core.files import digest, write_atomically
from modgen.formats.text import read_text
from modgen.mathprog.tidy import plain_punctuation
from modgen.problems.own.brief import HiddenTest

RECORD_FILE, FORMAT = "drawn.json", 1
MOST_TESTS, _MOST_MB = 500, 1
_DOUBT = re.compile(r"^#\s*Doubtful:[ \t]*(.*)$", re.MULTILINE | re.IGNORECASE)
_ABOUT_DOUBT = (
    "# A model that fails only here goes to review. Delete the line above to make it fail."
)


class _Record(BaseModel):
    """This says that tests were drawn, so that one which is deleted stays deleted."""

    format: int = FORMAT
    reference: str
    basis: str
    files: dict[str, str]
    """The name of each drawn file maps to a digest of its text."""


def _digest(text: str) -> str:
    return digest(text.encode(errors="replace"))[:16]


def _test_in(text: str) -> HiddenTest:
    doubt = _DOUBT.search(text)
    return HiddenTest(plain_punctuation(text), (doubt[1] or "It is marked so.") if doubt else "")


class HiddenFolder:
    def __init__(self, path: Path, reference: Path) -> None:
        self.path, self._reference = path, reference
        if path.exists() and not path.is_dir():
            raise InputError(f"{path} is a file. For the tests, name a folder.")
        if path.resolve() == reference.resolve().parent:
            raise InputError(f"{path} holds the reference. Give the tests a folder of their own.")
        files = sorted(file for file in path.glob("*") if file.suffix.lower() == ".dat")
        if len(files) > MOST_TESTS:
            raise InputError(f"{path} is past the limit of {MOST_TESTS} tests. Delete some.")
        self._texts = {file.name: read_text(file, _MOST_MB) for file in files}
        self._record, self.was_just_drawn = self._read_record(), False

    def _read_record(self) -> _Record | None:
        file = self.path / RECORD_FILE
        try:
            record = _Record.model_validate_json(read_text(file)) if file.exists() else None
        except ValidationError:
            raise InputError(
                f"{file} is damaged. Restore it, or delete it and the drawn tests to draw anew."
            ) from None
        if record and record.format > FORMAT:
            raise InputError(f"{file} was written by a newer version of modgen. Upgrade modgen.")
        is_anothers = record and record.reference != self._reference.name
        if record and is_anothers and self._reference.with_name(record.reference).exists():
            raise InputError(
                f"{self.path} holds the tests of {record.reference}. Give {self._reference.name} "
                "a folder of its own, with `tests` in [problem]."
            )
        return record

    def is_drawn_for(self, basis: str) -> bool:
        return bool(self._record and self._record.basis == basis)

    def _is_ours(self, name: str) -> bool:
        return bool(self._record and self._record.files.get(name) == _digest(self._texts[name]))

    @property
    def ours(self) -> list[HiddenTest]:
        """Return the tests that are still as they were drawn."""
        return [_test_in(text) for name, text in self._texts.items() if self._is_ours(name)]

    @property
    def theirs(self) -> dict[str, HiddenTest]:
        """Return the tests that the instructor wrote or edited, by their paths."""
        names = (name for name in self._texts if not self._is_ours(name))
        return {str(self.path / name): _test_in(self._texts[name]) for name in names}

    def replace_drawn(self, tests: Sequence[HiddenTest], basis: str, *, on_disk: bool) -> None:
        """A file that the instructor has edited or added stays as it is."""
        outdated = [name for name in self._texts if self._is_ours(name)]
        kept = {name: text for name, text in self._texts.items() if name not in outdated}
        drawn = {}
        for number, test in enumerate(tests, 1):
            name = f"{'doubtful' if test.doubt else 'drawn'}-{number:03}.dat"
            heading = f"# Doubtful: {test.doubt}\n{_ABOUT_DOUBT}\n" if test.doubt else ""
            # A run that was cut short may have written this very file.
            if kept.get(name, heading + test.text) == heading + test.text:
                drawn[name] = heading + test.text
        digests = {name: _digest(text) for name, text in drawn.items()}
        self._texts = dict(sorted((kept | drawn).items()))
        self._record = _Record(reference=self._reference.name, basis=basis, files=digests)
        if on_disk:
            self.was_just_drawn = True
            for name in outdated:
                (self.path / name).unlink()
            for name in (*drawn, RECORD_FILE):
                write_atomically(self.path / name, self.files()[name])

    def files(self) -> dict[str, str]:
        record = (
            {RECORD_FILE: self._record.model_dump_json(indent=1) + "\n"} if self._record else {}
        )
        return self._texts | record
