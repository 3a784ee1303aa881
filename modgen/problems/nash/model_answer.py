"""An equilibrium of the true game, for the staff to set beside a student's answer."""

from modgen.core.deadline import Deadline
from modgen.core.errors import NoAnswerError
from modgen.core.numbers import show_with_decimal
from modgen.equilibria.algorithms.extreme import QUICK_STRATEGIES, extreme_equilibria
from modgen.equilibria.analysis.plain import plain_equilibrium
from modgen.equilibria.result import certify_mixes
from modgen.games.nodes import PLAYERS
from modgen.games.tree import Game
from modgen.grading.exhibits import listing
from modgen.grading.findings import Exhibit

_TITLE, _SECONDS = "The true answer", 10


def true_answer(game: Game) -> Exhibit:
    table = game.normal_form()
    if sum(table.shape) <= QUICK_STRATEGIES:
        first, *others = extreme_equilibria(table).profiles
        found = certify_mixes(table, table, first, "enumeration")
        note = "It is the only equilibrium."
        if others:
            note = f"It is one of {len(others) + 1:,} extreme equilibria. Any equilibrium passes."
    else:
        try:
            mixes = plain_equilibrium(game, table, Deadline(_SECONDS))
        except NoAnswerError:
            return Exhibit(_TITLE, note="None was found in a short search. See the answer key.")
        found = certify_mixes(table, table, mixes, "Lemke's algorithm")
        note = "There may be other equilibria, and any of them passes."
    assert found.strategies
    rows = [
        (str(player + 1), name, show_with_decimal(share))
        for player in PLAYERS
        for name, share in found.strategies[player].items()
    ]
    return listing(_TITLE, ("Player", "Strategy", "Probability"), rows, note)
