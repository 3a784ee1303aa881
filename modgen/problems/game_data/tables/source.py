"""Payoff tables as the `Inputs` of a problem."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from modgen.core.errors import InputError
from modgen.core.numbers import show_count
from modgen.games.misreadings import misreadings
from modgen.games.normal_form import NormalForm
from modgen.games.tree import Game, Misreading
from modgen.grading.findings import Exhibit, Verdict
from modgen.grading.policy import HARMLESS_ROUNDING
from modgen.languages.mathprog.binding.inference import Binding
from modgen.languages.mathprog.models.compiling import Compiled
from modgen.mathprog.data import Data
from modgen.mathprog.data_writer import labels
from modgen.problems.game_data.sources import Draw, Tie
from modgen.problems.game_data.tables.exhibits import game_table
from modgen.problems.game_data.tables.hidden import drawn, labels_like, oddities
from modgen.problems.game_data.tables.labelled import SETS, Labelled, row_named
from modgen.problems.game_data.tables.typed import Typed, judge_typed, laid_over, read_tables
from modgen.programs.names import Key, canonical


def _tie(
    subject: Labelled, sides: Sequence[Mapping[str, int | None]], *, swapped: bool = False
) -> Tie[Labelled]:
    """`sides` has the strategy that each of the student's labels stands for."""

    def subscripts(key: Key) -> Key | None:
        pairs = zip(sides, key, strict=False)
        found = [side.get(label, side.get(label.casefold())) for side, label in pairs]
        places = [place for place in (found[::-1] if swapped else found) if place is not None]
        if len(places) != len(key):
            return None
        return tuple((subject.rows, subject.columns)[k][place] for k, place in enumerate(places))

    return Tie(subject, subscripts)


def _by_names(subject: Labelled) -> Tie[Labelled]:
    """The game's own names mean what they say. Numbers may be anyone's."""
    names = subject.table.strategies
    sides = [{canonical(name).casefold(): k for k, name in enumerate(own)} for own in names]
    are_telling = all(len(side) == len(own) for side, own in zip(sides, names, strict=True))
    are_words = not any(name.isdigit() for own in names for name in own)
    return replace(_tie(subject, sides), is_sure=are_telling and are_words)


@dataclass(frozen=True)
class TableInputs:
    names: tuple[str, ...]
    most_cells: int
    has_target: bool = False
    sets = SETS

    @property
    def oddities(self) -> Sequence[str]:
        return oddities(len(self.names), has_target=self.has_target)

    def sets_of_size(self, shape: tuple[int, int], own: Data) -> Data:
        sized = zip(SETS, shape, strict=True)
        return Data({name: {(): [(k,) for k in labels_like(own, name, n)]} for name, n in sized})

    def _labelled(self, table: NormalForm, target: str) -> Labelled:
        row = row_named(table, target) if self.has_target else None
        rows, columns = map(labels, table.strategies, "rc")
        return Labelled(table, rows, columns, self.names, row)

    def of_game(self, game: Game, target: str) -> Labelled:
        rows, columns = game.normal_shape()
        if rows * columns > self.most_cells:
            raise InputError(
                f"The normal form has {show_count(rows)} x {show_count(columns)} pure strategies, "
                f"past this problem's limit of {self.most_cells:,} cells. Choose a smaller game."
            )
        title = f"{game.title or 'The game'}. Size: {rows} x {columns} pure strategies."
        subject = self._labelled(game.normal_form(), target)
        return replace(subject, remarks=[title], legend=game.strategy_legend())

    def misread(self, game: Game, target: str) -> Iterator[tuple[Misreading, Labelled]]:
        return ((one.misreading, self._labelled(one.table, target)) for one in misreadings(game))

    def as_written(self, subject: Labelled) -> Labelled:
        if (scale := subject.scale) == 1:
            return subject
        first, second = (own.astype(object) * scale for own in subject.table.numerators)
        remark = f"Every payoff is multiplied by {scale}, since data cannot hold fractions."
        table = replace(subject.table, numerators=(first, second))
        return replace(subject, table=table, remarks=[*subject.remarks, remark])

    def exhibit(self, subject: Labelled) -> Exhibit:
        return game_table(subject.table, players=len(self.names))

    def drawn(self, draw: Draw, own: Data) -> Labelled:
        return drawn(draw, own, self.names, has_target=self.has_target)

    def read(self, compiled: Compiled) -> Typed | Verdict:
        return read_tables(compiled, self.names, has_target=self.has_target)

    def bind(self, game: Game, target: str, compiled: Compiled) -> Binding:
        typed = self.read(compiled)
        match = laid_over(typed, game, target) if isinstance(typed, Typed) else None
        return Binding(game, compiled, match, source="starter")

    def judge(self, binding: Binding, target: str) -> Verdict:
        typed = self.read(binding.compiled)
        return judge_typed(binding, typed, target) if isinstance(typed, Typed) else typed

    def tie(self, game: Game, target: str, binding: Binding | None) -> Tie[Labelled]:
        by_names = _by_names(self.of_game(game, target))
        if binding is None or binding.match is None:
            return by_names
        match, found = binding.match, binding.match.alignment
        if not match.is_trusted and by_names.is_sure:
            rows = match.tables.labels[0]
            if all(by_names.subscripts((canonical(row),)) for row in rows):
                return by_names
        is_rounded = 1e-8 < found.rounding <= HARMLESS_ROUNDING
        if is_rounded and self.judge(binding, target).status == "pass":
            return self.own_tie(binding) or by_names  # rounding may move the answer at no cost
        pairs = zip(match.tables.labels, found.strategies, strict=True)
        sides = [dict(zip(map(canonical, typed), own, strict=True)) for typed, own in pairs]
        tie = _tie(self._labelled(match.truth, target), sides, swapped=found.swapped)
        return (
            replace(tie, scale=found.scales[0]) if match.is_trusted else replace(tie, is_sure=False)
        )

    def own_tie(self, binding: Binding) -> Tie[Labelled] | None:
        typed = self.read(binding.compiled)
        if isinstance(typed, Verdict):
            return None
        table, sides = typed.tables.as_game(), typed.tables.labels
        targets = dict(zip(sides[0], table.strategies[0], strict=True))
        if self.has_target and (typed.target not in targets or len(targets) == 1):
            return None
        places = [{canonical(label): k for k, label in enumerate(own)} for own in sides]
        return _tie(self._labelled(table, targets.get(typed.target, "")), places)
