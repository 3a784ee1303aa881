"""The reference solution's files, and whether solvers will finish them."""

from dataclasses import dataclass
from functools import cached_property

from modgen.core.errors import InputError
from modgen.equilibria import solving
from modgen.equilibria.analysis.dominance import weakly_undominated
from modgen.equilibria.formulations.nash_models import (
    WrittenModel,
    nash_model,
    nash_report,
    written_mip,
)
from modgen.equilibria.formulations.rescaling import within_solvers_range
from modgen.equilibria.formulations.sequence_models import (
    sequence_model,
    sequence_report,
    written_program,
)
from modgen.equilibria.formulations.trial import MAX_BINARIES, Outcome, try_in_glpk
from modgen.equilibria.objectives import Objective, objective_named
from modgen.equilibria.result import Equilibrium, certify_mixes, mixes_of
from modgen.equilibria.search import Progress, silent
from modgen.games.normal_form import NormalForm
from modgen.games.tree import Game, GameTree, check_game

_STUDENTS_PATIENCE = 4
"""An assignment is worth a longer trial."""
_TROUBLES: dict[Outcome, str] = {
    "too large": "it is so large that glpsol may never finish",
    "unfinished": "GLPK did not finish it in a short trial",
    "wrong": "the payoffs are too far apart for floating point, and GLPK gets it wrong",
}


@dataclass(frozen=True)
class ReferenceSolution:
    """The choices that shape the reference files."""

    game: Game
    form: str = "normal"
    objective: str | None = None
    eliminate: bool = False

    def __post_init__(self) -> None:
        if self.eliminate and self.form != "normal":
            raise InputError("--eliminate shrinks a normal form. Leave out it or --form sequence.")
        if self.eliminate and self.objective:
            raise InputError(
                "--eliminate can lose equilibria, the best one too, so it cannot go with "
                "--objective. Leave one out."
            )

    def model(self) -> WrittenModel:
        goal = objective_named(self.objective)
        if self.form == "sequence":
            return sequence_model(self.game, goal)
        return nash_model(self.game, goal, *self._written)

    def files(
        self, stem: str, time_limit: float | None = None, progress: Progress = silent
    ) -> dict[str, str]:
        goal = objective_named(self.objective)
        if self.form == "sequence":
            found = self._solve(self.game, time_limit, progress)
            report = sequence_report(stem, self.game, found, goal)
            return self.model().files(stem) | {f"{stem}.out": report}
        progress("Building the table")
        table, _ = self._written
        found = self._solve(table if self.eliminate else self.game, time_limit, progress)
        whole = self.game.normal_form()
        certify_mixes(self.game, whole, mixes_of(whole, found), found.method)
        progress("Writing the model and its report")
        return self.model().files(stem) | {f"{stem}.out": nash_report(stem, table, found, goal)}

    def _solve(self, game: Game, time_limit: float | None, progress: Progress) -> Equilibrium:
        return solving.solve(
            game, form=self.form, objective=self.objective, time_limit=time_limit, progress=progress
        )

    @cached_property
    def _written(self) -> tuple[NormalForm, list[str]]:
        """The table that goes into the model, and how it differs from the game's."""
        whole = self.game.normal_form()
        table, remarks = whole, []
        if self.eliminate:
            table = weakly_undominated(whole)
            remarks.append(
                "Iterated weak dominance has left this much of the {} x {} table. Each of its "
                "equilibria is one of the whole game, though some of those may be lost.".format(
                    *whole.shape
                )
            )
        goal = objective_named(self.objective)
        table, changes = within_solvers_range(table, same_scale=bool(goal and goal.weights))
        return table, remarks + changes

    @property
    def table(self) -> NormalForm:
        return self._written[0]

    @property
    def remarks(self) -> list[str]:
        return self._written[1] if self.form == "normal" else []

    def _try_table(self, table: NormalForm, goal: Objective | None, patience: int = 1) -> Outcome:
        if sum(table.shape) > MAX_BINARIES:
            return "too large"
        return try_in_glpk(nash_model(table, goal), written_mip(table, goal).program, patience)

    def warning(self, stem: str) -> str:
        """Why glpsol may not solve the model, and what to do; empty if it does."""
        goal = objective_named(self.objective)
        if self.form == "sequence":
            outcome = try_in_glpk(self.model(), written_program(self.game, goal).program)
        else:
            outcome = self._try_table(self._written[0], goal)
        if outcome == "solved":
            return ""
        flags = []
        if self.form == "normal" and not (self.eliminate or goal):
            flags.append("--eliminate")
        if self.form == "normal" and isinstance(self.game, GameTree):
            flags.append("--form sequence")
        remedy = "`modgen solve` on the game itself is exact, and needs no such model."
        if flags and outcome != "wrong":
            remedy = f"For a smaller model, generate it with {' or '.join(flags)}."
        elif self.form == "sequence" and outcome != "too large":
            remedy += " If the payoffs are extreme, --form normal shifts and scales them."
        return f"{stem}.out is exact, but {stem}.mod may not solve: {_TROUBLES[outcome]}. {remedy}"

    def warning_for_students(self) -> str:
        """Warn if students would be stuck on solving the game's own table, with no objective."""
        outcome = self._try_table(self.game.normal_form(), None, _STUDENTS_PATIENCE)
        if outcome == "solved":
            return ""
        remedy = "with more moderate payoffs" if outcome == "wrong" else "with fewer strategies"
        return (
            f"Students would be stuck on this assignment's model: {_TROUBLES[outcome]}. Set a game "
            f"{remedy}."
        )


def write_model(game: Game, *, form: str = "normal", objective: str | None = None) -> str:
    """The MathProg text of the game's equilibria, with its data, as `modgen generate` writes it."""
    return ReferenceSolution(check_game(game), solving.check_form(form), objective).model().text
