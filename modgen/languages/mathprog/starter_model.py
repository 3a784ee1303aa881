"""A MathProg model that keeps the declarations of a starter file."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from modgen.core.words import joined
from modgen.grading.findings import Verdict, verdict
from modgen.grading.running import Example, Instance, Run, Runner
from modgen.grading.submission import Starter, StarterSubmission
from modgen.languages.mathprog import declarations
from modgen.languages.mathprog.models.compiling import Compiled
from modgen.languages.mathprog.models.constants import constants, scaled
from modgen.languages.mathprog.models.model import Model
from modgen.languages.mathprog.models.runs import MathProgRun, model_error, stops_on
from modgen.languages.mathprog.models.size_caps import size_cap
from modgen.languages.mathprog.repair.edits import Edit
from modgen.languages.mathprog.repair.outline import Outline
from modgen.languages.mathprog.repair.repairable import Obstacle
from modgen.languages.mathprog.repair.textbook import Textbook
from modgen.languages.mathprog.submission import MathProgSubmission
from modgen.mathprog.data import data_section
from modgen.mathprog.source import parse
from modgen.mathprog.translation import TranslationError
from modgen.programs.data import Data
from modgen.programs.optimal_set import InconclusiveError
from modgen.programs.program import Program


@dataclass(frozen=True)
class _Runner:
    model: Model
    added: Data
    """What the student's data gives beyond the starter's names. It goes into every run."""
    is_data_read: bool

    def _program(self, data: str, answer: Sequence[str]) -> Program:
        """GLPK leaves out a variable that no constraint uses, though it is part of the answer."""
        program = self.model.program(data)
        if program.places.keys() >= set(answer):
            return program
        use = parse(declarations.using(answer)).statements
        whole = replace(self.model, statements=self.model.statements + use).program(data)
        return replace(whole, rows=whole.rows[:-1])

    def run(self, instance: Instance, *, lenient: bool = False) -> Run:
        data, remark = instance.data, ""
        text = data_section(Data(data.sets | self.added.sets, data.params | self.added.params))
        if names := joined(f"`{name}`" for name in (*self.added.sets, *self.added.params)):
            remark = f"The model's own {names} stayed as in the data that was handed in."
        try:
            program = self._program(text, instance.answer)
        except TranslationError as error:
            found = stops_on(instance.name, error, text, remark=remark)
            if unknown := re.match(r"no value for (\w+)", error.message):
                if not self.is_data_read:
                    reason = f"it needs `{unknown[1]}` from data that cannot be read"
                    raise InconclusiveError(reason) from None
                lack = (
                    f"Only the starter's data is given, so the model has to compute {unknown[1]}."
                )
                found = stops_on(
                    instance.name, error, text, code="hard-coded-payoffs", remark=f"{lack} {remark}"
                )
            raise model_error(found, error, is_certain=True) from None
        return MathProgRun(program, {name: name for name in instance.answer}, text, remark)


class StarterModel(MathProgSubmission, StarterSubmission):
    def __init__(self, compiled: Compiled, starter: Starter) -> None:
        super().__init__(compiled)
        self._starter, self.has_players = starter, starter.sets_of_size is not None
        self._model = Model(tuple(compiled.source.before_solve()), self.data)

    @cached_property
    def _runner(self) -> _Runner:
        given = {statement.name for statement in parse(self._starter.declarations).statements}

        def is_added(name: str) -> bool:
            return not given & {statement.name for statement in self._model.behind([name])}

        sets = {name: members for name, members in self.data.sets.items() if is_added(name)}
        params = {name: cells for name, cells in self.data.params.items() if is_added(name)}
        return _Runner(self._model, Data(sets, params), self.compiled.model is not None)

    def _breach(self) -> Verdict | None:
        """The way in which the model departs from the starter file, if it does."""
        starter, model = self._starter, self._model
        if lost := tuple(declarations.lost(starter.declarations, self.compiled)):
            return Verdict("review", lost)
        if fixed := declarations.fixed(starter.declarations, model):
            return Verdict("fail", (fixed,))
        sample, added = starter.sample(self.data), self._runner.added
        data = Data(sample.data.sets | added.sets, sample.data.params | added.params)
        if changed := declarations.reindexed(starter.declarations, model, data, sample.answer):
            return Verdict("review", (changed,))
        if (sets_of_size := starter.sets_of_size) is None:
            return None
        sets = list(sets_of_size((1, 1), self.data).sets)
        cap = size_cap(model, sets, lambda shape: sets_of_size(shape, self.data))
        return Verdict("fail", (cap,)) if cap else None

    @property
    def _numbers(self) -> Collection[str]:
        return self._starter.numbers or super()._numbers

    def run_test(self, test: Callable[[Runner], Verdict]) -> Verdict:
        return self._breach() or test(self._runner)

    def read_data(self) -> Data | Verdict:
        starter = self._starter
        found = declarations.read_data(starter.declarations, self.compiled, starter.partial)
        if found is not None:
            return found
        unread = verdict("review", "tables-unclear", "The grader could not read the data.")
        lost = tuple(declarations.lost(starter.declarations, self.compiled))
        return Verdict("review", lost) if lost else unread

    def constants(self) -> list[float]:
        return constants(self._model.statements, self._runner.added)

    def with_constants_scaled(self, constants: Collection[float], factor: float = 10**4) -> Runner:
        model = scaled(self._model, self._runner.added.params, constants, factor)
        params = {name: model.data.params[name] for name in self._runner.added.params}
        return replace(self._runner, model=model, added=Data(self._runner.added.sets, params))

    def edited(self, compiled: Compiled) -> "StarterModel":
        return StarterModel(compiled, self._starter)

    def examples_or_obstacle(
        self, make: Callable[[Runner], list[Example]]
    ) -> list[Example] | Obstacle:
        if breach := self._breach():
            return Obstacle("fixed size" if breach.status == "fail" else "tables")
        return make(self._runner)

    def textbook_edits(self, outline: Outline) -> Iterable[Edit]:
        return Textbook(self._starter, outline).edits() if self._starter.reference else ()

    def rewrites(self, outline: Outline) -> Iterable[list[Edit]]:
        return Textbook(self._starter, outline).rewrites() if self._starter.reference else ()
