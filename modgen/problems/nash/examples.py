"""Small games with right and wrong answers, on which candidates for a repair are screened."""

from collections.abc import Sequence
from fractions import Fraction

from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import bimatrix
from modgen.grading.findings import Point
from modgen.languages.mathprog.binding.fixed import fixed_size, size_cap
from modgen.languages.mathprog.binding.inference import Binding
from modgen.languages.mathprog.binding.layout import Layout
from modgen.languages.mathprog.binding.resizing import resizers
from modgen.languages.mathprog.repair.screening import Example, Obstacle
from modgen.mathprog.translation import TranslationError
from modgen.problems.nash.hidden_games import HIDDEN_GAMES, HiddenGame, Profile, own_game
from modgen.problems.nash.trial import Trial
from modgen.programs.optimal_set import InconclusiveError

# One side's payoffs. The other side gets 0 throughout, so a miss is the fault of this half alone.
_TENTHS = ((8, 1), (2, 7), (0, 1))
_RIGHT = ("1 0 0 | 1 0", "0 1 0 | 0 1", "1/3 2/3 0 | 1/2 1/2")
_WRONG = (
    *("0 1 0 | 1 0", "1 0 0 | 0 1", "0 0 1 | 1/2 1/2"),  # a better strategy goes unused
    *("1/2 1/2 0 | 1 0", "1/2 1/2 0 | 0 1"),  # the strategies in use earn different amounts
    *("1/2 0 0 | 1 0", "3/4 3/4 0 | 1/2 1/2", "1 1/2 -1/2 | 1/2 1/2"),  # no distribution
)


def _profile(text: str, side: int) -> Profile:
    own, theirs = (dict(enumerate(map(Fraction, mix.split()))) for mix in text.split("|"))
    return (theirs, own) if side else (own, theirs)


def _one_sided(side: int, least: int) -> tuple[HiddenGame, list[Profile]]:
    rows = [[least + Fraction(cell, 10) for cell in row] for row in _TENTHS]
    own = list(map(list, zip(*rows, strict=True))) if side else rows
    zeros = [[0] * len(row) for row in own]
    table = bimatrix(zeros, own) if side else bimatrix(own, zeros)
    game = HiddenGame("", table, [_profile(text, side) for text in _RIGHT])
    return game, [_profile(text, side) for text in _WRONG if not least]


# Gains test the logic, and losses test the bounds. The last game tests the halves together.
_GAMES = (
    *(_one_sided(side, least) for least in (0, -1) for side in PLAYERS),
    (HIDDEN_GAMES[3], []),
)


def _example(
    layout: Layout, game: HiddenGame, wrong: Sequence[Profile], *, is_own: bool = False
) -> Example:
    game = game.padded(layout.shape)
    data = layout.data if is_own else layout.holding(game.table)
    program = layout.model.program(data, lenient=True)
    trial = Trial(program, layout.columns, game, data)

    def points(profiles: Sequence[Profile]) -> list[Point]:
        return [
            {program.columns[j].name: float(v) for j, v in trial.pins(p).items()} for p in profiles
        ]

    # Beyond the two utilities, an objective is over regrets, and may be what makes the model right.
    continuous = [j for j in program.objective if not program.columns[j].integer]
    by_objective = len(continuous) > 2 and not program.maximize
    return Example(data.text(), points(game.equilibria), points(wrong), by_objective)


def examples(binding: Binding) -> list[Example] | Obstacle:
    layout = binding.layout
    if (
        not layout
        or layout.model.is_rewritten
        or not binding.uses_intended
        or binding.source != "nudging"
    ):
        return Obstacle("tables")
    if fixed_size(layout):
        return Obstacle("fixed size")
    obstacle = Obstacle("other sizes")
    for resizer in resizers(layout):
        try:
            layouts = [resizer.to(game.table.shape) for game, _ in _GAMES]
            if all(layouts) and not size_cap(layout.model, resizer):
                small = [
                    _example(one, *pair) for one, pair in zip(layouts, _GAMES, strict=True) if one
                ]
                return [*small, _example(layout, own_game(layout.tables()), (), is_own=True)]
        except TranslationError as error:
            if not obstacle.line:
                obstacle = Obstacle("other sizes", error.line, error.message)
        except InconclusiveError:
            continue
    return obstacle
