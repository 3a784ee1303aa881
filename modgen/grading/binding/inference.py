"""Find the payoffs that reach a model's constraints, and lay them over the game."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from itertools import product

from modgen.games.nodes import PLAYERS
from modgen.games.tree import Game
from modgen.grading.binding.coefficients import Tables, coefficient_readings, declared_readings
from modgen.grading.binding.layout import Layout, Survey, survey
from modgen.grading.binding.passthrough import coefficients_moved, reaches_unchanged
from modgen.grading.findings import InconclusiveError, verdict
from modgen.grading.models.compiling import Compiled
from modgen.grading.parts.data import Comparer, Match, best_guess, closest_match
from modgen.mathprog.names import family_of, split_name
from modgen.mathprog.translation import TranslationError
from modgen.problems.nash.runs import own_game, run_on
from modgen.programs.glpk import Problem, step_budget

_OTHER_SIGNS = ((1, -1), (-1, 1), (-1, -1))


def _unproved(matched: Match) -> Match:
    message = (
        "The tables in the data do not reach the constraints as they are, and the grader could "
        "not work out which payoffs do."
    )
    doubt = verdict("review", "payoffs-unclear", message)
    if matched.verdict.status != "pass":
        doubt = doubt.adding(*matched.verdict.findings)
    return replace(matched, verdict=doubt)


class ModelPayoffs:
    def __init__(self, game: Game, compiled: Compiled) -> None:
        self._compiled, self._comparer = compiled, Comparer(game)

    @cached_property
    def survey(self) -> Survey:
        model = self._compiled.model
        return survey(model) if model else Survey(None, [])

    @cached_property
    def computed_wiring(self) -> Layout | None:
        """The wiring of tables that the model computes, for when its data has none."""
        model = self._compiled.model
        try:
            supplied = model and model.with_computed_tables_supplied()
        except TranslationError:
            return None
        return (
            survey(supplied).wiring if model and supplied and supplied.data != model.data else None
        )

    @cached_property
    def wiring(self) -> Layout | None:
        """A table of costs is as good as one of payoffs, if the model treats it as costs."""
        wiring = self.survey.wiring or self.computed_wiring
        if not wiring or self._comparer.is_true_game(wiring.reading().tables):
            return wiring
        # Nothing but the game says which way up a sum of several tables is meant.
        if any(len(uses) > 1 for uses in wiring.uses):
            sums = product(*((1, -1) if len(uses) > 1 else (1,) for uses in wiring.uses))
            wiring = max(
                map(wiring.negated, sums), key=lambda w: self._comparer.likeness(w.reading().tables)
            )
            if self._comparer.is_true_game(wiring.reading().tables):
                return wiring
        for signs in _OTHER_SIGNS:
            negated = wiring.negated(signs)
            if self._comparer.is_true_game(negated.reading().tables):
                try:
                    if not run_on(negated, own_game(negated), negated.data).fault:
                        return negated
                except InconclusiveError:
                    continue
        return wiring

    @cached_property
    def alters_tables(self) -> bool:
        return bool(self.wiring and not self.wiring.tells_whole_story())

    @cached_property
    def matched(self) -> Match | None:
        """The payoffs that reach the constraints, laid over the game."""
        model, program = self._compiled.model, self._compiled.program
        if self.wiring and not self.alters_tables:
            return self._comparer.match(self.wiring.reading())
        if not model:
            return None
        readings = self._written_readings()
        if self.wiring:
            if readings:
                return closest_match(self._comparer, readings)
            return _unproved(self._comparer.match(self.wiring.reading()))
        written = best_guess(self._comparer, readings)
        declared = best_guess(self._comparer, list(declared_readings(model.data, program)))
        if declared and not self._reaches_constraints(declared.reading):
            return written or _unproved(declared)
        if declared and written and not declared.reading.columns and written.alignment.exact:
            return written
        if declared and written and declared.reading.columns and not written.alignment.exact:
            return _unproved(declared) if declared.alignment.exact else declared
        return declared or written

    def _written_readings(self) -> list[Tables]:
        """The payoffs in the coefficients, with the signs that the game or a solution points to."""
        program = self._compiled.program
        readings = list(coefficient_readings(program)) if program else []
        true = [reading for reading in readings if self._comparer.is_true_game(reading.tables)]
        if true or not readings:
            return true
        assert program
        names = (column.name for column in program.columns)
        solution = Problem(program).solve(steps=step_budget(program))
        point = dict(zip(names, solution.values, strict=False))
        return [
            reading for reading in readings if point and reading.is_solved_by(point)
        ] or readings

    def _reaches_constraints(self, reading: Tables) -> bool:
        """For tables that were found by their declarations alone."""
        model, program = self._compiled.model, self._compiled.program
        assert model
        cells = {split_name(place) for place in reading.places.values()}
        names = {name for name, _ in cells}
        if not program:
            # Nothing reaches a program that does not compile, so its text has to do.
            constraints = self._compiled.source.of_kind("constraint")
            return names <= model.depends_on(name for c in constraints for name in c.mentions)
        families = defaultdict(list)
        for column in program.columns:
            if not column.integer:
                families[family_of(column.name) if "[" in column.name else ""].append(column.name)
        mixes = reading.columns or families.values()
        first, second = (
            coefficients_moved(
                model, [split_name(place) for at, place in reading.places.items() if at[0] == side]
            )
            for side in PLAYERS
        )
        if not first or not second or first & second:
            return False
        return reaches_unchanged(model, model.data, cells, mixes)

    def typed_tables_are_right(self) -> bool:
        readings = (
            declared_readings(self._compiled.model.data, None) if self._compiled.model else ()
        )
        return any(
            self._comparer.is_true_game(
                [sign * table for sign, table in zip(signs, reading.tables, strict=True)]
            )
            for reading in readings
            for signs in ((1, 1), *_OTHER_SIGNS)
        )
