"""One timed job in a peer library: `peers.py JOB ARGUMENT` prints seconds and answer as JSON.

It may run under another Python than modgen, so it imports nothing of modgen's. Importing the
peer and reading the game are not timed.
"""

import json
import sys
import time
from fractions import Fraction
from pathlib import Path


def _gambit_game(path):
    import pygambit

    return pygambit, (pygambit.read_efg if path.endswith(".efg") else pygambit.read_nfg)(path)


def _payoffs(game, equilibria):
    return [[str(Fraction(one.payoff(player))) for player in game.players] for one in equilibria]


def gambit_table(path):
    _, game = _gambit_game(path)
    return game.to_arrays, lambda tables: [
        sorted(str(Fraction(cell)) for cell in table.flat) for table in tables
    ]


def gambit_lp(path):
    gambit, game = _gambit_game(path)
    return lambda: gambit.nash.lp_solve(game, rational=True), lambda found: _payoffs(
        game, found.equilibria
    )


def gambit_lcp(path):
    gambit, game = _gambit_game(path)
    options = {"stop_after": 1} if path.endswith(".nfg") else {}
    return lambda: gambit.nash.lcp_solve(game, rational=True, **options), lambda found: _payoffs(
        game, found.equilibria
    )


def gambit_all(path):
    gambit, game = _gambit_game(path)
    return lambda: gambit.nash.enummixed_solve(game, rational=True), lambda found: _payoffs(
        game, found.equilibria
    )


def open_spiel_lp(path):
    import pyspiel
    from open_spiel.python.algorithms import sequence_form_lp

    game = pyspiel.load_efg_game(Path(path).read_text())
    return lambda: sequence_form_lp.solve_zero_sum_game(game), lambda found: found[0]


if __name__ == "__main__":
    try:
        job, answer_of = globals()[sys.argv[1]](sys.argv[2])
    except ImportError as error:
        print(json.dumps({"missing": error.name}))
    else:
        start = time.perf_counter()
        result = job()
        print(json.dumps({"seconds": time.perf_counter() - start, "answer": answer_of(result)}))
