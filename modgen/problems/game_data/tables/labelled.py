"""Payoff tables as a data section holds them: the game's, and made-up ones."""

import difflib
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import chain, product

from modgen.core.errors import InputError
from modgen.equilibria.formulations.data_sections import table_data
from modgen.formats.text import shorten, some
from modgen.games.normal_form import NormalForm
from modgen.languages.table_signature import SETS
from modgen.mathprog.data_writer import data_scale
from modgen.programs.data import Cells, Data, plain_set


@dataclass(frozen=True)
class Labelled:
    """A table with the labels that it has in MathProg."""

    table: NormalForm
    rows: Sequence[str]
    columns: Sequence[str]
    names: Sequence[str]
    """Of the parameters, with player 1's first."""
    target: int | None = None
    remarks: Sequence[str] = ()
    legend: str = ""

    @cached_property
    def payoffs(self) -> list[list[list[Fraction]]]:
        return self.table.payoffs

    @property
    def unit(self) -> Fraction:
        return max(map(self.table.spread, range(len(self.names)))) or Fraction(1)

    @property
    def denominator(self) -> int:
        return self.table.denominator(range(len(self.names)))

    @property
    def scale(self) -> int:
        return data_scale(self.denominator)

    @property
    def how_to_write(self) -> str:
        if self.scale == 1:
            return "Write the payoffs exactly."
        return (
            f"Data cannot hold fractions, so multiply every payoff by {self.scale:,}. That "
            "leaves the probabilities as they are. Do not round."
        )

    @property
    def payoff_count(self) -> int:
        return len(self.rows) * len(self.columns) * len(self.names)

    @property
    def target_name(self) -> str:
        return "" if self.target is None else self.table.strategies[0][self.target]

    @property
    def as_table(self) -> tuple[NormalForm, int]:
        return self.table, len(self.names)

    def data(self) -> Data:
        pairs = list(product(self.rows, self.columns))
        params: dict[str, Cells] = {
            name: dict(zip(pairs, map(float, chain.from_iterable(table)), strict=True))
            for name, table in zip(self.names, self.payoffs, strict=False)
        }
        if self.target is not None:
            params["target"] = {(): self.rows[self.target]}
        return Data({"S1": plain_set(self.rows), "S2": plain_set(self.columns)}, params)

    def data_section(self) -> str:
        return table_data(self.table, [*self.remarks, self.legend], len(self.names), self.target)

    def blank_data(self) -> str:
        lines = [
            "data;",
            "",
            "# List each player's pure strategies, in any order and by any labels.",
        ]
        lines += [f"set {name} := ;" for name in SETS]
        if self.target is not None:
            lines += ["", "# param target := ROW;"]
        for name in self.names:
            lines += [
                "",
                f"# param {name} : COLUMN COLUMN ... :=",
                "#   ROW     PAYOFF PAYOFF ...",
                "#   ...     ;",
            ]
        return "\n".join([*lines, "", "end;", ""])


def row_named(table: NormalForm, target: str) -> int:
    names = table.strategies[0]
    for fold in (str, str.casefold):
        if len(found := [k for k, name in enumerate(names) if fold(name) == fold(target)]) == 1:
            if len(names) == 1:
                raise InputError("Player 1 has only one strategy, so nothing can dominate it.")
            return found[0]
    close = difflib.get_close_matches(target, names, 1)
    remedy = f"Did you mean {close[0]!r}?" if close else f"Choose one of: {some(names)}."
    if not target:
        message = f"Dominance needs a `target`, which is a strategy of player 1's. {remedy}"
        raise InputError(message).with_flags({"`target`": "--target"})
    raise InputError(f"The target {shorten(target, 60)!r} is no strategy of player 1's. {remedy}")
