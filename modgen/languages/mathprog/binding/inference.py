"""Bind a model that was written from scratch: find its payoffs, and lay them over the game.

The method is to nudge the data. Where that finds no layout, or the model alters its tables on the
way, the fallback is to read the tables where they stand: in the coefficients, or as typed.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from modgen.games.matching.comparison import SIGNS, Match, Truth
from modgen.games.normal_form import bimatrix
from modgen.games.tree import Game
from modgen.languages.found_tables import FoundTables
from modgen.languages.from_scratch import Solves
from modgen.languages.mathprog.binding.coefficients import tables_in_coefficients
from modgen.languages.mathprog.binding.layout import Layout, find_layout
from modgen.languages.mathprog.binding.typed import reach_constraints, typed_tables
from modgen.languages.mathprog.models.compiling import Compiled
from modgen.languages.mathprog.models.model import Model
from modgen.mathprog.data import with_tuples_as_tables
from modgen.programs.program import Program

_ANY_GAME = bimatrix([[0]], [[0]])
"""Stands in for the true game where only the student's own tables are wanted."""


@dataclass(frozen=True)
class Binding(FoundTables):
    layout: Layout | None = None
    idle: Sequence[str] = ()
    """Tables that affect nothing, or only a big M."""


def infer_binding(game: Game, compiled: Compiled, solves: Solves) -> Binding:
    model, truth = compiled.model, Truth(game)
    if model is None:
        return Binding(game)
    layout, idle = _first_layout(model)
    if layout:
        layout = _right_way_up(layout, truth, solves)
    binding = Binding(game, are_located=bool(layout), layout=layout, idle=idle)
    if layout and layout.passes_through():
        binding = replace(binding, match=truth.match(layout.tables()))
    else:
        binding = _read_where_they_stand(binding, compiled, truth, solves)
    if binding.are_the_true_game:
        return binding
    typed = list(typed_tables(model.data, compiled.program))
    right = (tables for signs in SIGNS for tables in typed if truth.is_in(tables.signed(signs)))
    are_absent = binding.match is None and _has_no_payoffs(compiled, game)
    return replace(binding, misused=next(right, None), are_absent=are_absent)


def game_in(versions: Sequence[Compiled], solves: Solves) -> Game:
    """The game in the largest of a student's data, since a practice game is smaller."""

    def size(compiled: Compiled) -> int:
        return sum(map(len, compiled.model.data.params.values())) if compiled.model else 0

    match = infer_binding(_ANY_GAME, max(versions, key=size), solves).match
    return match.tables.as_game() if match else _ANY_GAME


def _has_no_payoffs(compiled: Compiled, game: Game) -> bool:
    """Tell whether the model has payoffs neither in its data nor in its constraints.

    This is never so for a game that signs alone can state.
    """
    model, program = compiled.model, compiled.program
    if model is None or program is None or compiled.complaint:
        return False
    coefficients = {abs(a) for row in program.rows for a in row.terms.values()}
    coefficients |= {abs(a) for a in program.objective.values()}
    if with_tuples_as_tables(model.data).tables() or coefficients - {0, 1}:
        return False
    return any(len(set(abs(table).flat) - {0}) > 1 for table in game.normal_form().numerators)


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
        layout = max(sums, key=lambda signed: truth.likeness(signed.tables()))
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
    """Match the payoffs in the program's coefficients to the game, with the signs that the game
    points to, or else those for which the model is right.
    """
    tables = tables_in_coefficients(program) if program else None
    if program is None or tables is None:
        return None
    candidates = [tables.signed(signs) for signs in SIGNS]
    true = [candidate for candidate in candidates if truth.is_in(candidate)]
    return truth.best_match(true or [c for c in candidates if solves(program, c)] or candidates)


def _read_where_they_stand(
    binding: Binding, compiled: Compiled, truth: Truth, solves: Solves
) -> Binding:
    written = _match_coefficients(compiled.program, truth, solves)
    in_coefficients = replace(binding, match=written, source="coefficients")
    if binding.layout:
        if written:
            return in_coefficients
        return replace(binding, match=truth.match(binding.layout.tables()), reach_constraints=False)
    assert compiled.model
    typed = truth.best_match(list(typed_tables(compiled.model.data, compiled.program)))
    if typed is None:
        return in_coefficients
    as_typed = replace(binding, match=typed, source="typing")
    if not reach_constraints(typed.tables, compiled):
        return in_coefficients if written else replace(as_typed, reach_constraints=False)
    if written is None or not typed.tables.columns:
        return in_coefficients if written and written.alignment.exact else as_typed
    # The typed tables have the student's own labels, but must not contradict the coefficients.
    is_contradicted = typed.alignment.exact and not written.alignment.exact
    return replace(as_typed, reach_constraints=not is_contradicted)
