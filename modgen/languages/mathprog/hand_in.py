"""A student's files as MathProg: a model, its data and what a solver printed."""

from collections.abc import Iterable
from functools import cached_property

from modgen.grading.files.claims import Claim, Sketch
from modgen.grading.files.collection import Collection
from modgen.grading.findings import Chosen, Verdict
from modgen.grading.submission import Contract, HandIn, Language, Starter, Submission
from modgen.languages.from_scratch import FromScratch
from modgen.languages.mathprog.binding.inference import game_in
from modgen.languages.mathprog.declarations import to_keep
from modgen.languages.mathprog.files import leftovers, selection, sketches
from modgen.languages.mathprog.files.kinds import Text, sort_files
from modgen.languages.mathprog.models.compiling import compile_with_each_data
from modgen.languages.mathprog.scratch_model import ScratchModel
from modgen.languages.mathprog.starter_model import StarterModel
from modgen.languages.mathprog.submission import MathProgSubmission
from modgen.mathprog.source import parse
from modgen.programs.output import Output


class MathProgHandIn(HandIn):
    def __init__(self, collection: Collection, language: Language) -> None:
        super().__init__(collection, language)
        self._files = sort_files(collection)

    @cached_property
    def _models(self) -> list[Text]:
        return selection.select_models(self._files)

    @property
    def has_model(self) -> bool:
        return bool(self._files.models)

    @property
    def models(self) -> list[str]:
        return [model.name for model in self._models]

    @cached_property
    def outputs(self) -> dict[str, Output]:
        return selection.select_outputs(self._files)

    def submissions(self, contract: Contract) -> list[Submission]:
        versions = compile_with_each_data(self._models[0], self._files.data)
        if isinstance(contract, Starter):
            return [StarterModel(compiled, contract) for compiled in versions]
        assert isinstance(contract, FromScratch)
        game = contract.game or game_in(versions, contract.solves)
        return [ScratchModel.read(compiled, contract, game) for compiled in versions]

    def chosen(self, submission: Submission | None) -> Chosen:
        chosen = Chosen(tuple(self.models), tuple(self.outputs))
        if isinstance(submission, MathProgSubmission):
            chosen = selection.chosen_files(self._files, submission.compiled, self.outputs)
        return leftovers.with_leftovers_noted(chosen, self._files)

    def unless_elsewhere(self, found: Verdict, chosen: Chosen) -> Verdict:
        return leftovers.unless_elsewhere(found, chosen, self._files)

    @staticmethod
    def sketches(collection: Collection) -> Iterable[Sketch]:
        return sketches.sketches(collection)

    @staticmethod
    def names_in(claim: Claim) -> frozenset[str]:
        return frozenset(to_keep(claim.declarations))

    @staticmethod
    def trace_of_statements(model: str) -> str:
        return selection.trace_of_statements(parse(model))
