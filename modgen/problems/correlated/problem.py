"""The correlated equilibrium problem's program, and what makes an answer to it right."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import permutations

from modgen.core.numbers import show_to_compare
from modgen.games.nodes import PLAYERS
from modgen.grading.findings import Finding
from modgen.grading.instances import Condition, ReferenceInstance
from modgen.grading.running import Values
from modgen.languages.table_signature import TableSignature
from modgen.problems import text_in
from modgen.problems.game_data.attempt import GameProblem, Lookalike
from modgen.problems.game_data.conditions import distribution
from modgen.problems.game_data.tables.labelled import Labelled
from modgen.problems.game_data.tables.source import TableSource
from modgen.programs.program import Program


def _temptations(subject: Labelled, player: int) -> Iterator[tuple[int, int, dict[str, Fraction]]]:
    """Yield each recommendation and other strategy, with what obeying gains in each cell."""
    own_count, opponent_count = subject.table.shape[player], subject.table.shape[1 - player]

    def cell(s: int, t: int) -> tuple[str, Fraction]:
        i, j = (t, s) if player else (s, t)
        return f"p[{subject.rows[i]},{subject.columns[j]}]", subject.payoffs[player][i][j]

    cells = [[cell(s, t) for t in range(opponent_count)] for s in range(own_count)]
    for told, other in permutations(range(own_count), 2):
        pairs = zip(cells[told], cells[other], strict=True)
        yield told, other, {name: payoff - instead for (name, payoff), (_, instead) in pairs}


def _coarse_temptations(
    subject: Labelled, player: int
) -> Iterator[tuple[int, int, dict[str, Fraction]]]:
    """Yield each strategy, with what always obeying gains over always playing that strategy."""
    gains: dict[int, dict[str, Fraction]] = defaultdict(dict)
    for _, other, by_cell in _temptations(subject, player):
        gains[other] |= by_cell
    return ((other, other, by_cell) for other, by_cell in gains.items())


def _pose(subject: Labelled, *, is_coarse: bool = False) -> ReferenceInstance:
    welfare = {
        f"p[{row},{column}]": subject.payoffs[0][i][j] + subject.payoffs[1][i][j]
        for i, row in enumerate(subject.rows)
        for j, column in enumerate(subject.columns)
    }
    tempted = _coarse_temptations if is_coarse else _temptations
    temptations = [list(tempted(subject, player)) for player in PLAYERS]
    program = Program(maximize=True, objective_name="welfare")
    p = {name: program.add_column(name) for name in welfare}
    program.objective = {p[name]: total for name, total in welfare.items()}
    program.add_row("welfare", program.objective)
    program.add_row("total", dict.fromkeys(p.values(), 1), 1, 1)
    for player, labels in enumerate((subject.rows, subject.columns)):
        for told, other, gains in temptations[player]:
            name = f"obey{player + 1}[{labels[told]},{labels[other]}]"
            program.add_row(name, {p[cell]: gain for cell, gain in gains.items()}, 0)

    def conditions(best: Fraction, near: Values | None) -> Iterator[Condition]:
        yield from distribution(list(p))
        for player, names in enumerate(subject.table.strategies):
            for told, other, gains in temptations[player]:
                words = (
                    f"When told to play {names[told]}, player {player + 1} would rather play "
                    f"{names[other]}. Over the cells that recommend {names[told]}, the probability "
                    "times what obeying gains adds up to ",
                    ", which is negative.",
                )
                yield Condition(f"player-{player + 1}-disobeys", gains, 0, words, subject.unit)
        words = (
            "The two payoffs add up to ",
            f", but a correlated equilibrium reaches {show_to_compare(best)}.",
        )
        yield Condition("not-best-welfare", welfare, best, words, subject.unit)

    return ReferenceInstance(subject.data, program, list(p), make_conditions=conditions)


_COARSE = (
    "The model finds the best coarse correlated equilibrium, in which players decide whether to "
    "obey before they hear their recommendation. In a correlated equilibrium they hear it first."
)
_EACH_RECOMMENDATION = "So obeying has to pay for each recommendation, and not only on average."

PROBLEM = GameProblem(
    starter=text_in("correlated", "starter.mod"),
    signature=TableSignature(("A", "B"), (("p", (0, 1)),)),
    source=TableSource(("A", "B"), most_cells=2_000, most_comparisons=200_000),
    pose=_pose,
    lookalike=Lookalike(
        Finding("coarse-equilibrium", f"{_COARSE} {_EACH_RECOMMENDATION}", _COARSE),
        partial(_pose, is_coarse=True),
    ),
)
