"""Run a model that was written from scratch on an instance, by way of its layout."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from modgen.games.nodes import PLAYERS
from modgen.grading.running import Instance, Run
from modgen.languages.from_scratch import MIXES, TABLES
from modgen.languages.mathprog.binding.layout import Layout
from modgen.languages.mathprog.binding.resizing import Resizer
from modgen.languages.mathprog.models.runs import MathProgRun, model_error, stops_on
from modgen.languages.mathprog.models.size_caps import Shape, support_to_try
from modgen.languages.table_signature import SETS, labels_in
from modgen.mathprog.data import data_section
from modgen.mathprog.translation import TranslationError
from modgen.programs.data import Data
from modgen.programs.optimal_set import InconclusiveError

_UNDEFINED = re.compile(r"over empty set|zero divide")
"""A formula has no value. Any other error may come from a wrong guess at the model's sizes."""


@dataclass(frozen=True)
class _LayoutRun(MathProgRun):
    layout: Layout = field(kw_only=True)
    data: Data = field(kw_only=True)

    def holders(self, parameter: str) -> Sequence[str]:
        return [piece.param for piece in self.layout.slices[TABLES.index(parameter)]]

    def is_faithful(self) -> bool:
        return self.layout.passes_through(self.data)


def run_of(layout: Layout, data: Data, *, lenient: bool) -> Run:
    """`data` is in the model's own names. May raise `TranslationError`."""
    text = data_section(data)
    columns = {
        f"{MIXES[side]}[{number}]": column
        for side in PLAYERS
        for number, column in enumerate(layout.columns[side], 1)
    }
    program = layout.model.program(text, lenient=lenient)
    return _LayoutRun(program, columns, text, layout=layout, data=data)


def _payoffs(data: Data, shape: Shape) -> list[list[list[float]]]:
    """Each side's last strategy is repeated until the tables have this shape."""
    rows, columns = (labels_in(data, name) for name in SETS)
    rows += rows[-1:] * (shape[0] - len(rows))
    columns += columns[-1:] * (shape[1] - len(columns))
    tables = (data.params[name] for name in TABLES)
    return [[[float(table[i, j]) for j in columns] for i in rows] for table in tables]


@dataclass(frozen=True)
class LayoutRunner:
    """A `GameRunner`. Without a resizer, it takes only games of the layout's own size."""

    layout: Layout
    resizer: Resizer | None = None

    @property
    def only_shape(self) -> Shape | None:
        return None if self.resizer else self.layout.shape

    @property
    def support_to_try(self) -> int:
        return support_to_try(self.layout.model)

    def _layout_for(self, instance: Instance) -> Layout:
        rows, columns = (len(instance.data.sets[name][()]) for name in SETS)
        try:
            layout = self.resizer.to((rows, columns)) if self.resizer else self.layout
        except TranslationError as error:
            raise model_error(stops_on(instance.name, error, ""), error, is_certain=False) from None
        if layout is None:
            raise InconclusiveError("the grader could not give it a game of another size")
        return layout

    def run(self, instance: Instance, *, lenient: bool = False) -> Run:
        layout = self._layout_for(instance)
        data = layout.holding(_payoffs(instance.data, layout.shape))
        try:
            return run_of(layout, data, lenient=lenient)
        except TranslationError as error:
            found = stops_on(instance.name, error, data_section(data))
            is_undefined = bool(_UNDEFINED.search(error.message))
            raise model_error(found, error, is_certain=is_undefined) from None
