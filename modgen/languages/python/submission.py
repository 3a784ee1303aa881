"""A script with one choice of its data, as the grader sees any submission."""

import ast
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from modgen.core.printed import Printed
from modgen.core.words import joined
from modgen.games.matching.comparison import Tables, Truth
from modgen.games.normal_form import bimatrix
from modgen.grading import exhibits
from modgen.grading.findings import Exhibit, Finding, Verdict, verdict
from modgen.grading.instances import ReferenceInstance
from modgen.grading.running import ModelError, Runner
from modgen.grading.signature import MisfitError
from modgen.grading.submission import Quotation, RepairTests, Starter, StarterSubmission, Submission
from modgen.languages.found_tables import FoundTables
from modgen.languages.from_scratch import MIXES, TABLES, FromScratch, OwnGame, ScratchSubmission
from modgen.languages.python import edits, places
from modgen.languages.python.explaining import limits_from_globals, with_causes
from modgen.languages.python.programs import ROOM_FOR_INDICATORS
from modgen.languages.python.repair import with_repair
from modgen.languages.python.replies import Error
from modgen.languages.python.restating import FOR_NASH
from modgen.languages.python.runner import PythonRun, ScriptRunner
from modgen.languages.python.session import BuildError, Session
from modgen.languages.python.slip_search import Editable
from modgen.languages.table_signature import SETS, labels_in
from modgen.programs.data import Data
from modgen.programs.glpk import GlpkProblem, step_budget
from modgen.programs.names import join_name
from modgen.programs.optimal_set import InconclusiveError

_ABOUT_BIG_MS = ("constant-big-m", "huge-big-m", "lucky-big-m", "constant-bound")
_STATED = (
    "On most data, the script works out the answer by itself and only sets the variables to it. "
    "The task is to write a model that a solver finds it with."
)


def _verdict_on(error: Error, found: Finding) -> Verdict:
    return Verdict("fail" if error.is_the_students else "review", (found,))


class PythonSubmission(Editable):
    needs_own_data = False

    def __init__(self, session: Session, place: int) -> None:
        """`place` is that of its data among the session's `own_values`, if there are any."""
        self.session, self._place, self._signature = session, place, session.signature
        self.data_name = session.source.name
        self._data = self._read()
        self.data = self._data if isinstance(self._data, Data) else Data()
        self._compiles = self._judge_compiling()
        self._built = self._build()
        own_run = self.own_run = self._built if isinstance(self._built, PythonRun) else None
        self.program = own_run.program if own_run else None
        self.answer = list(own_run.columns.values()) if own_run else []
        self.trouble, self.complaint = None if own_run else "data", None
        if self._compiles.status != "pass":
            self.trouble = "syntax" if self._compiles.status == "fail" else "dialect"
            self.complaint = self._compiles.findings[0]

    def _known_answer(self) -> Sequence[str] | None:
        """Return the names of the answer's members on the script's own data, if they are known."""
        return None

    def _first_error(self, code: str) -> Verdict:
        error = self.session.errors[0]
        code = "syntax-error" if self.session.source.syntax_errors else code
        return _verdict_on(
            error, self.session.told(error, code if error.is_the_students else "cannot-run")
        )

    def _read(self) -> Data | Verdict:
        session, names = self.session, joined(f"`{name}`" for name in self._signature.arguments)
        if not session.own_values:
            if session.errors and session.errors[0].is_early:
                stopped = self._first_error("data-error")
                has_names = session.source.bound.issuperset(self._signature.arguments)
                return (
                    stopped if has_names or session.has_build else replace(stopped, status="review")
                )
            message = f"The grader looks for the data under {names}, outside any function."
            return verdict("review", "starter-changed", f"{message} The file does not set that.")
        try:
            if (values := session.own_values[self._place]) is None:
                raise MisfitError(f"The grader could not read {names}.")
            data = self._signature.data_of(values)
        except MisfitError as misfit:
            return verdict("fail" if misfit.is_certain else "review", "data-error", str(misfit))
        message = f"There is none of the task's data in {names}."
        return data or verdict("missing", "no-data", message, lacks="data")

    def _judge_compiling(self) -> Verdict:
        session, source = self.session, self.session.source
        if session.has_build:
            return verdict("pass", "compiles", f"{source.name} defines `build`.")
        if source.syntax_errors or any(
            source.build or not e.is_the_students for e in session.errors[:1]
        ):
            return self._first_error("model-does-not-run")
        message = f"{source.name} defines no `build`. The grader calls `{self._signature.call}`."
        # A function of another name, or one in an `if`, may be all that the task asks for.
        results = (node for s in source.statements for node in ast.walk(s))
        if any(isinstance(n, ast.Return) and isinstance(n.value, ast.Tuple) for n in results):
            return verdict("review", "starter-changed", message)
        return verdict("fail", "no-build", message)

    def _build(self) -> PythonRun | Verdict:
        if self._compiles.status != "pass":
            return self._compiles
        if isinstance(self._data, Verdict):
            return replace(self._data, status="review" if self._data.status == "review" else "fail")
        try:
            runner = ScriptRunner(self.session)
            return runner.on_own_data(self._place, self._data, self._known_answer())
        except BuildError as stop:
            found = self.session.told(stop.error, "model-does-not-run", "Given your data, ")
            return _verdict_on(stop.error, found)
        except InconclusiveError as doubt:
            return verdict("review", "stopped", f"Given your data, {doubt}.")

    @property
    def ignores_data(self) -> bool:
        return bool(self.program and not any(row.terms for row in self.program.rows))

    def judge_compiling(self, *, with_printing: bool = False) -> Verdict:
        return self._compiles

    def judge_building(self) -> Verdict:
        if isinstance(self._built, Verdict):
            return self._built
        if flaw := self._built.model.flaw:
            return verdict("fail", "model-does-not-run", f"In the model for your data, {flaw}.")
        message = "The file runs from top to bottom, and `build` returns a model for its data."
        return verdict("pass", "reproduced", message)

    def judge_running(self) -> Verdict:
        built = self.judge_building()
        if not self.session.errors:
            return built
        is_flawed = self.own_run and self.own_run.model.flaw
        return built if is_flawed else self._first_error("stops")

    @staticmethod
    def _tried(test: Callable[[Runner], Verdict], runner: ScriptRunner) -> Verdict:
        try:
            return test(runner)
        except ModelError as error:
            return Verdict("fail", (error.finding,))

    def run_test(self, test: Callable[[Runner], Verdict]) -> Verdict:
        found = self._tried(test, runner := ScriptRunner(self.session))
        if runner.has_indicators and found.status != "pass":
            # The big M that stands in for an indicator must not be what fails the model.
            roomy = ScriptRunner(self.session, room=ROOM_FOR_INDICATORS**4)
            found = self._tried(test, roomy) if found.findings[0].excluded else found
        if found.status == "pass" and 2 * sum(runner.fixed_answers) > len(runner.fixed_answers):
            return found.doubted("answer-stated", _STATED)
        return found

    def with_true_warnings(self, found: Verdict) -> Verdict:
        """Replace the warnings about a big M with those that are true of a script.

        A model with indicators has no big M of the student's, and a global one is a constant.
        """
        others = tuple(earlier for earlier in found.findings if earlier.code not in _ABOUT_BIG_MS)
        if others == found.findings:
            return found
        if self.own_run and self.own_run.model.switches:
            return replace(found, findings=others)
        return found.adding(*limits_from_globals(self.session))

    def explain_and_repair(
        self, formulation: Verdict, tests: RepairTests | None
    ) -> tuple[Verdict, Submission | None]:
        if formulation.status != "fail":
            return formulation, None
        found, repaired = with_repair(self, formulation, tests) if tests else (formulation, None)
        return (found if repaired else with_causes(self.session, self.data, found)), repaired

    def solution_exhibit(self, shown: Mapping[str, Printed]) -> Exhibit:
        assert self.program
        solution = GlpkProblem(self.program).solve(steps=step_budget(self.program) // 8)
        return exhibits.rerun(self.program, solution, None, is_mended=False)

    def where_written(self, cell: str) -> Quotation:
        return places.where_written(self.session.source, self._signature, cell)

    def where_given(self, name: str) -> tuple[Quotation, str]:
        return places.where_written(self.session.source, self._signature, name), ""


class StarterScript(PythonSubmission, StarterSubmission):
    def __init__(self, session: Session, place: int, starter: Starter) -> None:
        self._starter, self.meanings = starter, starter.meanings
        super().__init__(session, place)
        if session.restating:
            self.program = None  # only a hidden instance has the reference's statements to add

    @property
    def objective_name(self) -> str:
        sample = self._starter.sample(Data())
        return sample.reference.objective_name if isinstance(sample, ReferenceInstance) else ""

    def edited(self, session: Session) -> "StarterScript":
        return StarterScript(session, self._place, self._starter)

    def _known_answer(self) -> Sequence[str] | None:
        if self._signature.is_by_position:
            return None
        sample = self._starter.sample(self.data)
        cells = (
            {n: set(table) for n, table in data.params.items()} for data in (sample.data, self.data)
        )
        has_its_labels = sample.data.sets == self.data.sets and next(cells) == next(cells)
        return sample.answer if has_its_labels else None

    def read_data(self) -> Data | Verdict:
        return self._data

    def constants(self) -> list[float]:
        return edits.constants(self.session.source, self._signature.arguments)

    def with_constants_scaled(self, constants: Collection[float], factor: float = 10**4) -> Runner:
        names = self._signature.arguments
        text = edits.scaled(self.session.source, names, constants, factor)
        return ScriptRunner(self.session, text)


class GameScript(PythonSubmission, ScratchSubmission):
    def __init__(self, session: Session, place: int, contract: FromScratch) -> None:
        super().__init__(session, place)
        self._contract = contract
        self.unread = self._data if isinstance(self._data, Verdict) else None
        self.meanings = FOR_NASH if contract.game else {}
        tables = self._tables() if self.data.sets else None
        game = contract.game or (tables.as_game() if tables else bimatrix([[0]], [[0]]))
        match = Truth(game).match(tables) if tables else None
        self.found_tables = FoundTables(game, match, source="starter", are_located=True)

    def _tables(self) -> Tables:
        labels = [labels_in(self.data, name) for name in SETS]
        shape = (len(labels[0]), len(labels[1]))
        payoffs = [np.reshape(list(self.data.numbers(name).values()), shape) for name in TABLES]
        cells = {(s, i, j): f"{TABLES[s]}[{i}][{j}]" for s, i, j in np.ndindex(2, *shape)}
        columns = [
            [join_name(x, (k,)) for k in side_labels]
            for x, side_labels in zip(MIXES, labels, strict=True)
        ]
        return Tables(labels, payoffs, cells, columns)

    def edited(self, session: Session) -> "GameScript":
        return GameScript(session, self._place, self._contract)

    @cached_property
    def own_game(self) -> OwnGame | None:
        if not self.own_run:
            return None
        run = self.own_run.restated(self.session.restating)
        return OwnGame(self._tables(), run, ScriptRunner(self.session))

    def as_costs(self) -> Iterator[ScratchSubmission]:
        return iter(())
