"""One equilibrium of a normal form, by the MIP on a growing subgame.

The whole MIP stalls beyond a few dozen strategies. Each round solves a subgame and adds both
players' best responses in the whole game, until neither gains (McMahan, Gordon and Blum, 2003).
"""

from modgen.equilibria.lemke import lemke
from modgen.equilibria.nash_mip import NashMip
from modgen.equilibria.search import Search
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import Mix, NormalForm

_WHOLE_GAME_STRATEGIES = 12


def _solve_whole(game: NormalForm, search: Search) -> list[Mix]:
    mip = NashMip(game)
    if point := search.exact_point(mip.program):
        return mip.mixes(point)
    plans = lemke(game.sequence_form, search.deadline)
    return [{s: p for s, p in enumerate(plan[1:]) if p} for plan in plans]


def solve_normal_form(game: NormalForm, search: Search) -> tuple[list[Mix], str]:
    """Both players' mixes, and how they were found."""
    whole = sum(game.shape) <= _WHOLE_GAME_STRATEGIES
    kept = [list(range(count if whole else 1)) for count in game.shape]
    while True:
        size = f"{len(kept[0])} x {len(kept[1])}"
        search.progress(f"Solving a {size} subgame")
        found = _solve_whole(game.subgame(*kept), search)
        mixes = [{kept[p][s]: share for s, share in found[p].items()} for p in PLAYERS]
        grew = False
        for player in PLAYERS:
            earnings = game.earnings(player, mixes[1 - player])
            best = max(range(len(earnings)), key=earnings.__getitem__)
            if earnings[best] > max(earnings[s] for s in kept[player]):
                kept[player].append(best)
                grew = True
        if not grew:
            return mixes, search.method(
                "the MIP" if whole else f"the MIP on a subgame grown to {size}"
            )
