"""What a problem has to say of itself, and the `Problem` that the grader gets from that."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, TypeVar

from modgen.core.deadline import NO_DEADLINE, Deadline
from modgen.core.display import Table
from modgen.core.errors import InputError
from modgen.equilibria.formulations.nash_models import Model
from modgen.games.tree import Game, check_game
from modgen.grading.findings import PARTS, Exhibit, Verdict
from modgen.grading.problem import MISTAKES_IN_ANY_PROBLEM, Problem
from modgen.grading.reference import Instance
from modgen.languages.mathprog.binding.inference import Binding
from modgen.languages.mathprog.repair import textbook
from modgen.languages.mathprog.starter import lost_declarations
from modgen.problems.game_data.results import Optimum, Result, certified
from modgen.problems.game_data.sources import Subject
from modgen.problems.game_data.tables.exhibits import listing
from modgen.problems.linear.checks import LinearChecks
from modgen.problems.starter import answer
from modgen.programs.names import family_of

Found = TypeVar("Found", bound=Result)

_MOST_COEFFICIENTS = 20_000
_MISTAKES = {
    **MISTAKES_IN_ANY_PROBLEM,
    "no-sum-to-one": "Probabilities need not add up to 1",
    "negative-probability": "Probabilities may be negative",
    "integer-probabilities": "Probabilities forced to 0 or 1",
    "nonnegative-utility": "A value forced to be at least 0",
    "needless-bound": "A bound that some games exceed",
    "no-optimum": "Infeasible on some games",
    "unbounded": "Unbounded objective",
    "wrong-answer": "The output's answer is wrong",
    "not-probabilities": "The output's numbers are not probabilities",
}


@dataclass(frozen=True)
class LinearProblem(LinearChecks[Subject], Generic[Subject, Found]):
    """Its folder also holds `task.typ`, the handout's part about it."""

    name: str
    reference: str
    """The whole model, without data."""
    meanings: Mapping[str, str]
    """What each of the reference model's constraints says, and what its objective is."""
    result: Callable[[Game, Subject, Optimum], Found]
    titles: tuple[str, str]
    """Of the data and of the answer."""
    mistakes: Mapping[str, str]
    """Beyond those of every such problem."""
    takes_target: bool = False

    def subject(self, game: Game, target: str = "") -> Subject:
        if target and not self.takes_target:
            raise InputError(f"Only dominance has a target. Leave it out for {self.name}.")
        return self.inputs.of_game(check_game(game), target)

    def check_for_students(self, game: Game, target: str) -> None:
        """Raises InputError if their models of this game could not be graded within the limits."""
        count = sum(len(row.terms) for row in self.pose(self.subject(game, target)).program.rows)
        if count > _MOST_COEFFICIENTS:
            raise InputError(
                f"Its program has {count:,} coefficients, past the limit of "
                f"{_MOST_COEFFICIENTS:,} for an assignment. Set a smaller game."
            )

    def solve(
        self,
        game: Game,
        target: str = "",
        solver: str | None = None,
        deadline: Deadline = NO_DEADLINE,
    ) -> Found:
        subject = self.subject(game, target)
        return self.result(game, subject, certified(self.pose(subject), solver, deadline))

    def written(self, game: Game, target: str = "") -> tuple[Model, Instance]:
        """The reference model with the game's data, and the instance that it states."""
        instance = self.pose(self.inputs.as_written(self.subject(game, target)))
        shown = ", ".join(dict.fromkeys(map(family_of, instance.answer)))
        return Model(self.reference, instance.data, shown), instance

    def problem(self, target: str) -> Problem:
        titles = (self.titles[0], "Formulation", self.titles[1], "Reproducible")
        return replace(
            super().problem(target),
            titles=dict(zip(PARTS, titles, strict=True)),
            mistakes={**_MISTAKES, **self.mistakes},
            bind=lambda game, compiled: self.inputs.bind(game, target, compiled),
            judge_data=partial(self._judge_data, target),
            judge_answer=partial(answer.judge_answer, self, target),
            suits_own_data=partial(answer.suits_own_data, self),
            edits=partial(textbook.edits, self),
            rewrites=partial(textbook.rewrites, self),
            true_data=lambda game: self.inputs.exhibit(self.subject(game, target)),
            true_answer=partial(self._true_answer, target),
            reference_models=lambda: [self.reference],
        )

    def _judge_data(self, target: str, binding: Binding) -> Verdict:
        found = self.inputs.judge(binding, target)
        if found.findings[0].code == "tables-unclear":
            return Verdict(
                "review", tuple(lost_declarations(self.starter, binding.compiled)) or found.findings
            )
        return found

    def _true_answer(self, target: str, game: Game) -> Exhibit:
        sentence, table, *_ = self.solve(game, target).blocks()
        assert isinstance(sentence, str) and isinstance(table, Table)
        heading, *rows = table.worded()
        return listing("The true answer", heading, rows, f"{sentence} Any right answer passes.")


AnyProblem = LinearProblem[Any, Any]
