"""All of a problem that a student may hold: it tests a model, but cannot write one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

from modgen.games.tree import Game
from modgen.grading.findings import Verdict
from modgen.grading.problem import Problem
from modgen.grading.reference import Instance
from modgen.languages.mathprog.binding.inference import Binding
from modgen.languages.mathprog.reproduction import Reproduction
from modgen.mathprog.data import Data
from modgen.problems.game_data.attempt import judge_formulation
from modgen.problems.game_data.draws import ORDINARY
from modgen.problems.game_data.sources import Inputs, Subject
from modgen.problems.linear.examples import examples
from modgen.problems.starter.answer import other_optima, shows_an_answer


@dataclass(frozen=True)
class LinearChecks(Generic[Subject]):
    starter: str
    """The declarations that students get."""
    inputs: Inputs[Subject]
    pose: Callable[[Subject], Instance]

    def problem(self, target: str) -> Problem:
        return Problem(
            bind=lambda game, compiled: Binding(game, compiled, source="starter"),
            judge_data=self._is_readable,
            judge_formulation=partial(judge_formulation, self),
            judge_answer=self._shows_an_answer,
            other_optima=other_optima,
            has_starter=True,
            examples=partial(examples, self),
        )

    def _is_readable(self, binding: Binding) -> Verdict:
        found = self.inputs.read(binding.compiled)
        return found if isinstance(found, Verdict) else Verdict("pass")

    def _shows_an_answer(self, game: Game, binding: Binding | None, run: Reproduction) -> Verdict:
        return shows_an_answer(self.pose(self.inputs.drawn(ORDINARY[0], Data())), binding, run)


AnyChecks = LinearChecks[Any]
