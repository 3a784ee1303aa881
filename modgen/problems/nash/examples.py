"""Small games with right and wrong answers, on which candidates for a repair are screened."""

from collections.abc import Sequence
from fractions import Fraction

from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import bimatrix
from modgen.grading.running import Example, Run, Runner, as_floats
from modgen.languages.from_scratch import OwnGame
from modgen.problems.nash.hidden_games import HIDDEN_GAMES, HiddenGame, Profile, game_of_tables
from modgen.problems.nash.trial import NashTrial

# One side's payoffs. The other side gets 0 throughout, so a miss is the fault of this half alone.
_TENTHS = ((8, 1), (2, 7), (0, 1))
_RIGHT = ("1 0 0 | 1 0", "0 1 0 | 0 1", "1/3 2/3 0 | 1/2 1/2")
_WRONG = (
    *("0 1 0 | 1 0", "1 0 0 | 0 1", "0 0 1 | 1/2 1/2"),  # a better strategy goes unused
    *("1/2 1/2 0 | 1 0", "1/2 1/2 0 | 0 1"),  # the strategies in use earn different amounts
    *("1/2 0 0 | 1 0", "3/4 3/4 0 | 1/2 1/2", "1 1/2 -1/2 | 1/2 1/2"),  # no distribution
)


def _profile(text: str, side: int) -> Profile:
    own_mix, opponent_mix = (dict(enumerate(map(Fraction, mix.split()))) for mix in text.split("|"))
    return (opponent_mix, own_mix) if side else (own_mix, opponent_mix)


def _one_sided(side: int, least: int) -> tuple[HiddenGame, list[Profile]]:
    rows = [[least + Fraction(cell, 10) for cell in row] for row in _TENTHS]
    payoffs = list(map(list, zip(*rows, strict=True))) if side else rows
    zeros = [[0] * len(row) for row in payoffs]
    table = bimatrix(zeros, payoffs) if side else bimatrix(payoffs, zeros)
    game = HiddenGame("", table, [_profile(text, side) for text in _RIGHT])
    return game, [_profile(text, side) for text in _WRONG if not least]


# Gains test the logic, and losses test the bounds. The last game tests the halves together.
_GAMES = (
    *(_one_sided(side, least) for least in (0, -1) for side in PLAYERS),
    (HIDDEN_GAMES[3], []),
)


def _example(run: Run, game: HiddenGame, wrong: Sequence[Profile]) -> Example:
    trial, program = NashTrial(run, game), run.program
    right_points, wrong_points = (
        [as_floats(trial.point_of(profile)) for profile in profiles]
        for profiles in (game.equilibria, wrong)
    )
    # Beyond the two utilities, an objective is over regrets, and may be what makes the model right.
    continuous = [j for j in program.objective if not program.columns[j].integer]
    by_objective = len(continuous) > 2 and not program.maximize
    return Example(run.data_text, right_points, wrong_points, by_objective)


def examples(runner: Runner, own_game: OwnGame) -> list[Example]:
    small = [_example(runner.run(game, lenient=True), game, wrong) for game, wrong in _GAMES]
    return [*small, _example(own_game.run, game_of_tables(own_game.tables), ())]
