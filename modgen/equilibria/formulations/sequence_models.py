"""The sequence form of a game as MathProg files, with its solved report."""

from collections.abc import Sequence

from modgen.equilibria.formulations.data_sections import declarations, sequence_data
from modgen.equilibria.formulations.nash_models import WrittenModel, template
from modgen.equilibria.formulations.sequence_programs import MaximinLp, SequenceMip
from modgen.equilibria.objectives import Objective
from modgen.equilibria.result import Equilibrium
from modgen.games.responses import Strategy, plan_of
from modgen.games.tree import Game
from modgen.mathprog.outputs.report_writer import write_report


def _is_lp(game: Game, objective: Objective | None) -> bool:
    return game.sequence_form.payoff_sum is not None and objective is None


def _formulation(name: str, objective: Objective | None = None) -> str:
    return template(name, objective).replace("{declarations}", declarations().rstrip())


def lp_formulation() -> str:
    return _formulation("sequence_lp.mod")


def sequence_model(game: Game, objective: Objective | None = None) -> WrittenModel:
    form = game.sequence_form
    if _is_lp(game, objective):
        return WrittenModel(lp_formulation(), sequence_data(form, game.title, 1), "u, x")
    data = sequence_data(form, game.title, 2)
    return WrittenModel(_formulation("sequence_mip.mod", objective), data, "u1, u2, x1, x2")


def written_program(game: Game, objective: Objective | None) -> MaximinLp | SequenceMip:
    """Return the program that `sequence_model` states."""
    form = game.sequence_form
    if _is_lp(game, objective):
        return MaximinLp(form, 0, form.scale)
    return SequenceMip(form, form.scale, objective)


def sequence_report(
    name: str, game: Game, equilibrium: Equilibrium, objective: Objective | None = None
) -> str:
    """Return what `glpsol -o` would print for `sequence_model` had it found this equilibrium."""
    played: Sequence[Strategy] = equilibrium.behavior or equilibrium.strategies or ()
    plans = [plan_of(game, player, strategy) for player, strategy in enumerate(played)]
    built = written_program(game, objective)
    return write_report(name, built.program, built.point(plans))
