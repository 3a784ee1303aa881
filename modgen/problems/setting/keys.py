"""An answer key as a list of blocks. Tables that would not fit on a page go into CSV files."""

import math
from collections.abc import Sequence
from typing import Any

from modgen.core.numbers import show
from modgen.formats.sheets import as_text, for_excel, to_csv
from modgen.formats.table_writers import pair_rows, write_csv
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import NormalForm

_MOST_ROWS, _MOST_CELLS = 16, 160
_MAX_CELLS_PRINTED, _COLUMNS_A_BLOCK, _SHORT_NAME = 2_000, 12, 10


def short_labels(table: NormalForm) -> list[dict[str, str]]:
    pairs = zip(table.strategies, table.short_names(_SHORT_NAME), strict=True)
    return [dict(zip(names, short, strict=True)) for names, short in pairs]


def printed_table(
    table: NormalForm, players: int = 2, whole: NormalForm | None = None
) -> dict[str, Any] | None:
    """Lay out a table in blocks of columns, with long names moved to a legend and with the labels
    of `whole` if it is a part of that.
    """
    if math.prod(table.shape) > _MAX_CELLS_PRINTED:
        return None
    labels = short_labels(whole or table)
    rows, columns = ([labels[p][name] for name in table.strategies[p]] for p in PLAYERS)
    cells = list(pair_rows(table)) if players == 2 else table.cells(0, show).tolist()
    longest = max(len(cell) for row in cells for cell in row)
    most = max(1, min(_COLUMNS_A_BLOCK, 140 // (longest + 2)))
    step = math.ceil(len(columns) / math.ceil(len(columns) / most))
    blocks = [
        [
            ["", *columns[k : k + step]],
            *([name, *row[k : k + step]] for name, row in zip(rows, cells, strict=True)),
        ]
        for k in range(0, len(columns), step)
    ]
    pairs = zip(rows + columns, table.strategies[0] + table.strategies[1], strict=True)
    return {"blocks": blocks, "legend": [[short, name] for short, name in pairs if short != name]}


class AnswerKey:
    def __init__(self, title: str, about: str, prefix: str = "") -> None:
        """The names of its files start with `prefix`."""
        self._prefix, self._blocks = prefix, list[tuple[str, Any]]()
        self.facts = {"title": title, "about": about, "blocks": self._blocks}
        self.files: dict[str, str | bytes] = {}

    def add(self, kind: str, content: Any) -> None:
        """Add a block, unless it is empty, of one of the kinds in `answer_key.typ`."""
        if content:
            self._blocks.append((kind, content))

    def say(self, *sentences: str) -> None:
        self.add("text", " ".join(filter(None, sentences)))

    def save(self, name: str, content: str | bytes) -> str:
        self.files[self._prefix + name] = content
        return self._prefix + name

    def save_rows(self, name: str, rows: Sequence[Sequence[str]]) -> str:
        return self.save(name, for_excel(to_csv([list(map(as_text, row)) for row in rows])))

    def save_payoffs(self, name: str, table: NormalForm) -> str:
        return self.save(name, for_excel(write_csv(table)))

    def table(self, name: str, rows: Sequence[Sequence[str]]) -> None:
        """Add a table whose first row is its heading, or save it as the file `name` if it is too
        long.
        """
        if len(rows) > 1 + _MOST_ROWS:
            self.say(
                f"The table has {len(rows) - 1:,} rows, and is in {self.save_rows(name, rows)}."
            )
        else:
            self.add("table", rows)

    def payoffs(
        self, name: str, table: NormalForm, players: int = 2, whole: NormalForm | None = None
    ) -> None:
        if math.prod(table.shape) > _MOST_CELLS:
            self.say(f"The table is in {self.save_payoffs(name, table)}.")
        else:
            self.add("payoffs", printed_table(table, players, whole))

    def rules(self, rules: Sequence[str]) -> None:
        if rules:
            self.add("heading", "The game")
            self.add("steps", rules)

    def reference_model(self, text: str) -> None:
        self.add("model", text.partition("\ndata;")[0].strip())
