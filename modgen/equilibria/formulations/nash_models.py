"""The reference model of a game as MathProg files, with its solved report."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files

from modgen.equilibria.formulations.data_sections import table_data
from modgen.equilibria.formulations.nash_mip import NashMip
from modgen.equilibria.objectives import Objective
from modgen.equilibria.result import Equilibrium, mixes_of
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import NormalForm
from modgen.games.tree import Game
from modgen.mathprog.data_writer import data_scale
from modgen.mathprog.outputs.report_writer import write_report

_MOST_STRATEGIES_WITHOUT_CUTS = 30


@dataclass(frozen=True)
class WrittenModel:
    formulation: str
    data: str
    shown: str
    """The variables worth displaying."""

    @property
    def text(self) -> str:
        return f"{self.formulation}\n{self.data}"

    def files(self, stem: str) -> dict[str, str]:
        script = (
            f"# For AMPL: ampl {stem}.run\nmodel {stem}_model.mod;\ndata {stem}.dat;\n"
            f"option solver cbc;\nsolve;\ndisplay {self.shown};\n"
        )
        return {
            f"{stem}.mod": self.text,
            f"{stem}.dat": self.data,
            f"{stem}_model.mod": f"{self.formulation}\nend;\n",
            f"{stem}.run": script,
        }


def template(name: str, objective: Objective | None = None) -> str:
    text = files("modgen.equilibria.formulations").joinpath("templates", name).read_text()
    return text.replace("{objective}", _objective_text(objective))


def _objective_text(objective: Objective | None) -> str:
    if objective is None:
        return (
            "# The feasible points are exactly the equilibria, so no objective is needed. Adding\n"
            '# one, such as "maximize welfare: u1 + u2;", chooses among them.'
        )
    if objective.weights:
        goal = " + ".join(f"u{player + 1}" for player in PLAYERS if objective.weights[player])
    else:
        goal = "sum{i in S1} (1 - b1[i]) + sum{j in S2} (1 - b2[j])"
    return (
        f"# The feasible points are the equilibria. Take one with {objective.description}.\n"
        f"{'maximize' if objective.maximize else 'minimize'} goal: {goal};"
    )


def table_scale(table: NormalForm) -> int:
    return data_scale(table.denominator())


def needs_cuts(table: NormalForm) -> bool:
    return sum(table.shape) > _MOST_STRATEGIES_WITHOUT_CUTS


def nash_model(
    game: Game,
    objective: Objective | None = None,
    table: NormalForm | None = None,
    remarks: Sequence[str] = (),
) -> WrittenModel:
    """Write a game's model. `table` may replace the game's, in the way that `remarks` explain."""
    table = table or game.normal_form()
    formulation = template("nash.mod", objective)
    if needs_cuts(table):
        formulation += template("cuts.mod")
    title = "{}. Size: {} x {} pure strategies.".format(game.title or "The game", *table.shape)
    data = table_data(table, [title, *remarks, game.strategy_legend()], 2, scale=table_scale(table))
    return WrittenModel(formulation, data, "p1, p2, u1, u2")


def written_mip(table: NormalForm, objective: Objective | None = None) -> NashMip:
    """Return the program that `nash_model` states."""
    mip = NashMip(table, objective)
    if needs_cuts(table):
        mip.add_cuts()
    return mip


def nash_report(
    name: str, table: NormalForm, equilibrium: Equilibrium, objective: Objective | None = None
) -> str:
    """Return what `glpsol -o` would print for `nash_model` had it found this equilibrium."""
    mip = written_mip(table, objective)
    return write_report(name, mip.program, mip.point(mixes_of(table, equilibrium)))
