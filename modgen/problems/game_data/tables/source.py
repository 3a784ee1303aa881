"""Payoff tables as the `DataSource` of a problem."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from modgen.core.errors import InputError
from modgen.core.numbers import show_count
from modgen.equilibria.formulations.data_sections import strategy_labels
from modgen.games.matching.comparison import Match
from modgen.games.misreadings import misreadings
from modgen.games.normal_form import NormalForm
from modgen.games.tree import Game, Misreading
from modgen.grading.findings import Exhibit, Verdict
from modgen.grading.submission import NO_DATA, StarterSubmission
from modgen.grading.thresholds import HARMLESS_ROUNDING
from modgen.languages.found_tables import FoundTables
from modgen.languages.table_signature import SETS
from modgen.problems.game_data.draws import Draw, Numbering
from modgen.problems.game_data.given import GivenGame
from modgen.problems.game_data.sources import Comparison, LabelMapping
from modgen.problems.game_data.tables.exhibits import game_table
from modgen.problems.game_data.tables.hidden import drawn, labels_of, oddities
from modgen.problems.game_data.tables.labelled import Labelled, row_named
from modgen.problems.game_data.tables.typed import judge_typed, laid_over, read_tables
from modgen.problems.game_data.tables.verdicts import fit_of
from modgen.programs.data import Data, plain_set
from modgen.programs.names import Key, canonical


def _mapping(
    subject: Labelled, sides: Sequence[Mapping[str, int | None]], *, swapped: bool = False
) -> LabelMapping[Labelled]:
    """`sides` has the strategy that each of the student's labels stands for."""

    def subscripts(key: Key) -> Key | None:
        pairs = zip(sides, key, strict=False)
        found = [side.get(label, side.get(label.casefold())) for side, label in pairs]
        places = [place for place in (found[::-1] if swapped else found) if place is not None]
        if len(places) != len(key):
            return None
        return tuple((subject.rows, subject.columns)[k][place] for k, place in enumerate(places))

    return LabelMapping(subject, subscripts)


def _by_names(subject: Labelled) -> LabelMapping[Labelled]:
    """The game's own names mean what they say. Numbers may be anyone's."""
    names = subject.table.strategies
    sides = [
        {canonical(name).casefold(): k for k, name in enumerate(side_names)} for side_names in names
    ]
    are_telling = all(
        len(side) == len(side_names) for side, side_names in zip(sides, names, strict=True)
    )
    are_words = not any(name.isdigit() for side_names in names for name in side_names)
    return replace(_mapping(subject, sides), is_sure=are_telling and are_words)


@dataclass(frozen=True)
class TableSource:
    names: tuple[str, ...]
    most_cells: int
    has_target: bool = False
    most_comparisons: float = math.inf
    """This limits a program that sets each cell against all the others in its row and column."""

    @property
    def oddities(self) -> Sequence[str]:
        return oddities(len(self.names), has_target=self.has_target)

    def sets_of_size(self, shape: tuple[int, int], numbering: Numbering) -> Data:
        return Data(dict(zip(SETS, map(plain_set, labels_of(shape, numbering)), strict=True)))

    def _labelled(self, table: NormalForm, target: str) -> Labelled:
        row = row_named(table, target) if self.has_target else None
        return Labelled(table, *strategy_labels(table), self.names, row)

    def of_game(self, game: Game, target: str) -> Labelled:
        rows, columns = game.normal_shape()
        if rows * columns > self.most_cells:
            raise InputError(
                f"The normal form has {show_count(rows)} x {show_count(columns)} pure strategies, "
                f"past this problem's limit of {self.most_cells:,} cells. Choose a smaller game."
            )
        if (comparisons := rows * columns * (rows + columns - 2)) > self.most_comparisons:
            raise InputError(
                f"With {rows:,} x {columns:,} pure strategies, the program has {comparisons:,} "
                f"coefficients, past this problem's limit of {self.most_comparisons:,}. Choose a "
                "smaller game."
            )
        title = f"{game.title or 'The game'}. Size: {rows} x {columns} pure strategies."
        subject = self._labelled(game.normal_form(), target)
        return replace(subject, remarks=[title], legend=game.strategy_legend())

    def misread(self, game: Game, target: str) -> Iterator[tuple[Misreading, Labelled]]:
        return (
            (misread.misreading, self._labelled(misread.table, target))
            for misread in misreadings(game)
        )

    def as_written(self, subject: Labelled) -> Labelled:
        if (scale := subject.scale) == 1:
            return subject
        first, second = (payoffs.astype(object) * scale for payoffs in subject.table.numerators)
        remark = f"Every payoff is multiplied by {scale}, since data cannot hold fractions."
        table = replace(subject.table, numerators=(first, second))
        return replace(subject, table=table, remarks=[*subject.remarks, remark])

    def exhibit(self, subject: Labelled) -> Exhibit:
        return game_table(subject.table, players=len(self.names))

    def drawn(self, draw: Draw, numbering: Numbering) -> Labelled:
        return drawn(draw, numbering, self.names, has_target=self.has_target)

    def refusal(self, data: Data) -> Verdict | None:
        return None if all(data.sets[name][()] for name in SETS) else NO_DATA

    def by_true_names(self, given: GivenGame) -> LabelMapping[Labelled]:
        return _by_names(self.of_game(given.game, given.target))

    def compare(
        self, data: Data, given: GivenGame, submission: StarterSubmission
    ) -> Comparison[Labelled]:
        typed = read_tables(data, self.names)
        match = laid_over(typed, given.game, given.target)
        tables = FoundTables(given.game, match, source="starter", are_located=True)
        found, mapping = judge_typed(tables, submission, typed, given.target), None
        if found.status == "pass" and 1e-8 < match.alignment.rounding <= HARMLESS_ROUNDING:
            mapping = self.own_mapping(data, given)  # rounding may move the answer at no cost
        return Comparison(found, fit_of(tables), mapping or self._by_payoffs(match, given))

    def _by_payoffs(self, match: Match, given: GivenGame) -> LabelMapping[Labelled]:
        """Map the student's labels to true strategies by their payoffs, or by their names where the
        payoffs are too wrong to tell the strategies apart.
        """
        by_names, found = self.by_true_names(given), match.alignment
        if not match.is_trusted and by_names.is_sure:
            rows = match.tables.labels[0]
            if all(by_names.subscripts((canonical(row),)) for row in rows):
                return by_names
        pairs = zip(match.tables.labels, found.strategies, strict=True)
        sides = [
            dict(zip(map(canonical, typed), strategies, strict=True)) for typed, strategies in pairs
        ]
        mapping = _mapping(self._labelled(match.truth, given.target), sides, swapped=found.swapped)
        if match.is_trusted:
            return replace(mapping, scale=found.scales[0])
        return replace(mapping, is_sure=False)

    def own_mapping(self, data: Data, given: GivenGame | None) -> LabelMapping[Labelled] | None:
        typed = read_tables(data, self.names)
        table, sides = typed.tables.as_game(), typed.tables.labels
        targets = dict(zip(sides[0], table.strategies[0], strict=True))
        if self.has_target and (typed.target not in targets or len(targets) == 1):
            return None
        places = [{canonical(label): k for k, label in enumerate(labels)} for labels in sides]
        return _mapping(self._labelled(table, targets.get(typed.target, "")), places)
