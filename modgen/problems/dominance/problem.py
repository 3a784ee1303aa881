"""The dominance problem's program, and what makes an answer to it right."""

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
    assert subject.target is not None
    rows = dict(zip((f"x[{row}]" for row in subject.rows), subject.payoffs[0], strict=True))
    own_share, target = list(rows)[subject.target], subject.table.strategies[0][subject.target]
    to_beat = rows.pop(own_share)
    program = Program(maximize=True, objective_name="advantage")
    x = {name: program.add_column(name) for name in rows}
    margin = program.add_column("margin", None)
    program.objective = {margin: 1}
    program.add_row("advantage", program.objective)
    program.add_row("total", dict.fromkeys(x.values(), 1), 1, 1)
    for j, label in enumerate(subject.columns):
        terms = {x[name]: row[j] for name, row in rows.items()}
        program.add_row(f"beats[{label}]", terms | {margin: -1}, to_beat[j])

    def conditions(best: Fraction, near: Values | None) -> Iterator[Condition]:
        words = (f"The mix plays {target} itself with probability ", ".")
        yield Condition("target-in-mix", {own_share: 1}, 0, words, is_equation=True)
        yield from distribution(list(rows))
        for j, column in enumerate(subject.table.strategies[1]):
            words = (
                f"Against {column} that mix's advantage over {target} is ",
                f", but another mix's is never below {show_to_compare(best)}.",
            )
            advantages = {name: row[j] - to_beat[j] for name, row in rows.items()}
            yield Condition("not-best-mix", advantages, best, words, subject.unit)
        words = ("`margin` is ", f", but that mix's least advantage is {show_to_compare(best)}.")
        yield Condition("wrong-margin", {"margin": 1}, best, words, subject.unit, is_equation=True)

    return ReferenceInstance(subject.data, program, list(rows), ["margin"], conditions)


PROBLEM = GameProblem(
    starter=text_in("dominance", "starter.mod"),
    signature=TableSignature(("A",), (("x", (0,)), ("margin", ())), has_target=True),
    source=TableSource(("A",), most_cells=120_000, has_target=True),
    pose=_pose,
)
