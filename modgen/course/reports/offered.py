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
    """By the address of the cell, oldest first."""
    export: str = ""
    """When the newest sheet was saved."""
    since_export: list[str] = []
    """The cells for which an upload made from that sheet has had a grade."""

    @classmethod
    def load(cls, output: Path) -> "Offered":
        """Without this record, every grade in a sheet counts as a person's, which is safe."""
        try:
            return cls.model_validate_json(_path(output).read_bytes())
        except (FileNotFoundError, ValidationError):
            return cls()

    def may_have_changed(self, export: str) -> set[str]:
        """The cells of this export that an upload may have overwritten since."""
        return set(self.since_export) if export == self.export else set()

    def note_export(self, export: str, ours: Iterable[SheetRow]) -> None:
        """`ours` has the rows whose grade came from an upload of modgen's."""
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
            self.cells[address] = [*(one for one in earlier if one != grade), grade]
        self.since_export = sorted({*self.since_export, *grades})

    def save(self, output: Path) -> None:
        write_atomically(_path(output), json.dumps(self.model_dump()))


def _path(output: Path) -> Path:
    return output / STATE_FOLDER / "offered.json"
