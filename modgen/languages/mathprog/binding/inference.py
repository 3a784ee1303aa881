"""Bind a model that was written from scratch: find its payoffs, and lay them over the game.

The method is to nudge the data. Where that finds no layout, or the model alters its tables on the
way, the fallback is to read the tables where they stand: in the coefficients, or as typed.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal

from modgen.games.matching.comparison import SIGNS, Match, Tables, Truth
from modgen.games.nodes import PLAYERS
from modgen.games.tree import Game
from modgen.languages.mathprog.binding.coefficients import tables_in_coefficients
from modgen.languages.mathprog.binding.layout import Layout, find_layout
from modgen.languages.mathprog.binding.typed import reach_constraints, typed_tables
from modgen.languages.mathprog.models.compiling import Compiled
from modgen.languages.mathprog.models.model import Model
from modgen.programs.program import Program

Solves = Callable[[Program, Tables], bool]
"""Whether a program's optimal points are the right answers for these tables."""

_HOW = {
    "nudging": "Found by nudging the data and watching the constraints.",
    "coefficients": "Read from the coefficients of the constraints.",
    "typing": "Taken from the tables as they are typed.",
    "starter": "Read by the names in the starter file.",
}


@dataclass(frozen=True)
class Binding:
    game: Game
    compiled: Compiled
    match: Match | None = None
    """The model's payoffs, laid over the game."""
    source: Literal["nudging", "coefficients", "typing", "starter"] = "nudging"
    reaches_constraints: bool = True
    """False if other payoffs, which could not be read, may be the ones in use."""
    misused: Tables | None = None
    """The game's own tables, if they are in the data but are not known to be in use."""
    layout: Layout | None = None
    idle: Sequence[str] = ()
    """Tables that affect nothing, or only a big M."""

    @property
    def holds_the_game(self) -> bool:
        return bool(self.match and self.match.kind == "same" and self.reaches_constraints)

    @property
    def intended(self) -> Tables | None:
        """The tables that the model should use. A transposed one may be the data's own fault."""
        if self.match and (self.match.kind == "transposed" or not self.misused):
            return self.match.tables
        return self.misused

    @property
    def uses_intended(self) -> bool:
        return self.match is None or self.intended is self.match.tables

    def describe(self) -> str:
        if self.match is None:
            return ""
        tables, player = self.match.tables, self.match.alignment.player
        rows, columns = tables.columns or tables.labels
        paid = PLAYERS[: len(tables.payoffs)]
        first, *second = (tables.places[player(p), 0, len(columns) - 1] for p in paid)
        whose = f"{first} is player 1's payoff,"
        if second:
            whose += f" and {second[0]} player 2's,"
        played = [(rows[0], columns[-1])[player(p)] for p in PLAYERS]
        return (
            f"{whose} when player 1 plays {played[0]} and player 2 plays {played[1]}. "
            f"{_HOW[self.source]}"
        )


def infer_binding(game: Game, compiled: Compiled, solves: Solves) -> Binding:
    binding, model, truth = Binding(game, compiled), compiled.model, Truth(game)
    if model is None:
        return binding
    layout, idle = _first_layout(model)
    if layout:
        layout = _right_way_up(layout, truth, solves)
    binding = replace(binding, layout=layout, idle=idle)
    if layout and layout.passes_through():
        binding = replace(binding, match=truth.match(layout.tables()))
    else:
        binding = _read_where_they_stand(binding, truth, solves)
    if binding.holds_the_game:
        return binding
    typed = list(typed_tables(model.data, compiled.program))
    right = (tables for signs in SIGNS for tables in typed if truth.is_in(tables.signed(signs)))
    return replace(binding, misused=next(right, None))


def _first_layout(model: Model) -> tuple[Layout | None, list[str]]:
    idle_tables = []
    for opened in model.openings():
        layout, idle = find_layout(opened, opened.data)
        idle_tables.append(idle)
        if layout:
            break
    return layout, idle_tables[0]


def _right_way_up(layout: Layout, truth: Truth, solves: Solves) -> Layout:
    """A table of costs is as good as one of payoffs, if the model treats it as costs."""
    # Nothing but the game says which way up a sum of several tables is meant.
    choices = [(1, -1) if len(slices) > 1 else (1,) for slices in layout.slices]
    sums = [layout.signed(signs) for signs in product(*choices)]
    if len(sums) > 1:
        layout = max(sums, key=lambda one: truth.likeness(one.tables()))
    tables = layout.tables()
    for signs in SIGNS:
        if not truth.is_in(tables.signed(signs)):
            continue
        if signs == (1, 1):
            return layout
        if solves(layout.model.program(layout.data, lenient=True), tables.signed(signs)):
            return layout.signed(signs)
    return layout


def _match_coefficients(program: Program | None, truth: Truth, solves: Solves) -> Match | None:
    """With the signs that the game points to, or else those for which the model is right."""
    tables = tables_in_coefficients(program) if program else None
    if program is None or tables is None:
        return None
    candidates = [tables.signed(signs) for signs in SIGNS]
    true = [one for one in candidates if truth.is_in(one)]
    return truth.best_match(true or [c for c in candidates if solves(program, c)] or candidates)


def _read_where_they_stand(binding: Binding, truth: Truth, solves: Solves) -> Binding:
    compiled = binding.compiled
    written = _match_coefficients(compiled.program, truth, solves)
    in_coefficients = replace(binding, match=written, source="coefficients")
    if binding.layout:
        if written:
            return in_coefficients
        return replace(
            binding, match=truth.match(binding.layout.tables()), reaches_constraints=False
        )
    assert compiled.model
    typed = truth.best_match(list(typed_tables(compiled.model.data, compiled.program)))
    if typed is None:
        return in_coefficients
    as_typed = replace(binding, match=typed, source="typing")
    if not reach_constraints(typed.tables, compiled):
        return in_coefficients if written else replace(as_typed, reaches_constraints=False)
    if written is None or not typed.tables.columns:
        return in_coefficients if written and written.alignment.exact else as_typed
    # The typed tables have the student's own labels, but must not contradict the coefficients.
    is_contradicted = typed.alignment.exact and not written.alignment.exact
    return replace(as_typed, reaches_constraints=not is_contradicted)
