"""The grades that modgen's uploads have held, to tell them from a person's in the next export."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from pydantic import BaseModel, ValidationError

from modgen.core.files import STATE_FOLDER, write_atomically
from modgen.course.marks.sheet_column import SheetRow


class Offered(BaseModel):
    format: int = 1
    cells: dict[str, list[str]] = {}
    """The address of each cell maps to the grades offered for it, oldest first."""
    export: str = ""
    """The newest sheet was saved at this moment."""
    since_export: list[str] = []
    """An upload made from the newest sheet has had a grade for these cells."""

    @classmethod
    def load(cls, output: Path) -> "Offered":
        """Read the record of offered grades, or return an empty one if it is lost or damaged.

        Without the record, every grade in a sheet counts as a person's, which is safe.
        """
        try:
            return cls.model_validate_json(_path(output).read_bytes())
        except (FileNotFoundError, ValidationError):
            return cls()

    def may_have_changed(self, export: str) -> set[str]:
        """Return the cells of this export that an upload may have overwritten since."""
        return set(self.since_export) if export == self.export else set()

    def note_export(self, export: str, ours: Iterable[SheetRow]) -> None:
        """Note a new export. `ours` has the rows whose grade came from an upload of modgen's."""
        if export == self.export:
            return
        self.export, self.since_export = export, []
        for row in ours:
            # An older grade of modgen's can now come back only by a person's hand.
            grades = self.cells.get(row.address, [])
            places = [place for place, grade in enumerate(grades) if row.holds(grade)]
            self.cells[row.address] = grades[places[0] :] if places else [row.cell]

    def note_upload(self, grades: Mapping[str, str]) -> None:
        for address, grade in grades.items():
            earlier = self.cells.get(address, [])
            self.cells[address] = [*(old for old in earlier if old != grade), grade]
        self.since_export = sorted({*self.since_export, *grades})

    def save(self, output: Path) -> None:
        write_atomically(_path(output), json.dumps(self.model_dump()))


def _path(output: Path) -> Path:
    return output / STATE_FOLDER / "offered.json"
