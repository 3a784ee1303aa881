"""One equilibrium of a normal form, by the MIP on a growing subgame.

The whole MIP stalls beyond a few dozen strategies. Each round solves a subgame and adds both
players' best responses in the whole game, until neither gains (McMahan, Gordon and Blum, 2003).
"""

from collections.abc import Sequence
from fractions import Fraction

from modgen.equilibria.algorithms.lemke import lemke
from modgen.equilibria.formulations.nash_mip import NashMip
from modgen.equilibria.search import Search
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import Mix, NormalForm
from modgen.games.strategies import mix_of_table_plan

_WHOLE_GAME_STRATEGIES = 12
_FIRST_RESPONSES = 4
_ROUGHLY = 10**6
"""A solver's probabilities are taken to one part in this many."""


def _in_whole_game(mix: Mix, kept: list[int]) -> Mix:
    return {kept[strategy]: share for strategy, share in mix.items()}


def _grow(game: NormalForm, kept: list[list[int]], mixes: Sequence[Mix], margin: Fraction) -> bool:
    """Add each player's best response, if it beats all that are kept by more than the margin."""
    responses = []
    for player in PLAYERS:
        against = _in_whole_game(mixes[1 - player], kept[1 - player])
        earnings, scale = game.scaled_earnings(player, against)
        if earnings.max() - earnings[kept[player]].max() > margin * scale:
            responses.append((player, int(earnings.argmax())))
    for player, strategy in responses:
        kept[player].append(strategy)
    return bool(responses)


def _first_subgame(game: NormalForm) -> list[list[int]]:
    """Return a few best responses to pure strategies, which need no solver."""
    if sum(game.shape) <= _WHOLE_GAME_STRATEGIES:
        return [list(range(count)) for count in game.shape]
    kept = [[0], [0]]
    for _ in range(_FIRST_RESPONSES):
        _grow(game, kept, [{len(strategies) - 1: Fraction(1)} for strategies in kept], Fraction(0))
    return kept


def solve_normal_form(game: NormalForm, search: Search) -> tuple[list[Mix], str]:
    """Return both players' mixes, and how they were found."""
    kept = _first_subgame(game)
    while True:
        size = f"{len(kept[0])} x {len(kept[1])}"
        search.progress(f"Solving a {size} subgame")
        subgame = game.subgame(*kept)
        mip = NashMip(subgame)
        mip.steer()
        proposal = search.propose(mip.program)
        # A rough answer is enough to see that the subgame is too small.
        rough = [Fraction(round(value * _ROUGHLY), _ROUGHLY) for value in proposal.values]
        noise = 100 * max(map(subgame.spread, PLAYERS)) / _ROUGHLY
        if rough and _grow(game, kept, mip.mixes(rough), noise):
            continue
        if point := search.make_exact(mip.program, proposal):
            mixes = mip.mixes(point)
        else:
            mixes = list(map(mix_of_table_plan, lemke(subgame.sequence_form, search.deadline)))
        if not _grow(game, kept, mixes, Fraction(0)):
            how = "the MIP"
            if subgame.shape != game.shape:
                how += f" on a subgame grown to {size}"
            return list(map(_in_whole_game, mixes, kept)), search.method(how)
