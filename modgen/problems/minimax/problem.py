"""The minimax problem's program, and what makes an answer to it right."""

from collections.abc import Iterator
from fractions import Fraction

from modgen.core.numbers import show_to_compare
from modgen.grading.instances import Condition, ReferenceInstance
from modgen.grading.running import Values
from modgen.languages.table_signature import TableSignature
from modgen.problems import text_in
from modgen.problems.game_data.attempt import GameProblem
from modgen.problems.game_data.conditions import distribution
from modgen.problems.game_data.tables.labelled import Labelled
from modgen.problems.game_data.tables.source import TableSource
from modgen.programs.program import Program


def _pose(subject: Labelled) -> ReferenceInstance:
    """Build the reference LP for these payoffs, and the conditions that a right mix meets."""
    shares = [f"x[{row}]" for row in subject.rows]
    columns = list(zip(*subject.payoffs[0], strict=True))
    program = Program(maximize=True, objective_name="guarantee")
    x, v = [program.add_column(name) for name in shares], program.add_column("v", None)
    program.objective = {v: 1}
    program.add_row("guarantee", program.objective)
    program.add_row("total", dict.fromkeys(x, 1), 1, 1)
    for label, payoffs in zip(subject.columns, columns, strict=True):
        program.add_row(f"reply[{label}]", dict(zip(x, payoffs, strict=True)) | {v: -1}, 0)

    def conditions(value: Fraction, near: Values | None) -> Iterator[Condition]:
        yield from distribution(shares)
        for name, payoffs in zip(subject.table.strategies[1], columns, strict=True):
            words = (
                f"Against {name} that mix earns ",
                f", but player 1 can guarantee {show_to_compare(value)}.",
            )
            terms = dict(zip(shares, payoffs, strict=True))
            yield Condition("not-maximin", terms, value, words, subject.unit)

    return ReferenceInstance(subject.data, program, shares, make_conditions=conditions)


PROBLEM = GameProblem(
    starter=text_in("minimax", "starter.mod"),
    signature=TableSignature(("A",), (("x", (0,)),)),
    source=TableSource(("A",), most_cells=120_000),
    pose=_pose,
)
