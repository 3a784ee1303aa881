"""The vertices of a best-response polytope, each known by the inequalities that it leaves slack.

See Avis, Rosenberg, Savani and von Stengel, "Enumeration of Nash Equilibria for Two-Player
Games", Economic Theory 42, 2010.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from modgen.equilibria.tableau import Tableau
from modgen.games.normal_form import Mix, NormalForm


@dataclass(frozen=True, slots=True)
class Vertex:
    """A player's mix. The two masks have a bit per strategy."""

    support: int
    """The player's own strategies in use."""
    inferior: int
    """The opponent's strategies that are not best responses to it."""
    weights: tuple[tuple[int, int, int], ...]

    def mix(self) -> Mix:
        weights = {s: Fraction(top, bottom) for s, top, bottom in sorted(self.weights)}
        total = sum(weights.values())
        return {s: weight / total for s, weight in weights.items()}


def vertices(game: NormalForm, player: int, playable: Sequence[int]) -> Iterator[Vertex | None]:
    """Walk all lexicographically feasible bases of {x >= 0: (opponent's payoffs) x <= 1}.

    Yields once for each basis, with None if its vertex was seen before, so that callers can
    keep time on degenerate games. Only `playable` strategies get any probability.
    """
    table = game.own_rows(1 - player)[:, list(playable)].astype(object)
    matrix = (table - table.min() + 1).tolist()
    height = len(matrix)
    bases, seen = {(1 << height) - 1}, {(1 << height) - 1}
    # Pivots wait on the stack undone, so memory goes to few tableaus.
    pending: list[tuple[Tableau, int, int, int]] = []
    tableau, basis = Tableau.start(matrix, [1] * height), (1 << height) - 1
    while True:
        for column, entering in enumerate(tableau.nonbasic):
            row = tableau.leaving_row(column)
            assert row is not None, "the polytope is bounded"
            neighbour = basis ^ 1 << entering ^ 1 << tableau.basic[row]
            if neighbour not in bases:
                bases.add(neighbour)
                pending.append((tableau, row, column, neighbour))
        if not pending:
            return
        tableau, row, column, basis = pending.pop()
        tableau = tableau.pivot(row, column)
        slack = tableau.nonzero_mask()
        if slack in seen:
            yield None
            continue
        seen.add(slack)
        weights = tuple(
            (playable[variable - height], line[-2], line[-1])
            for variable, line in zip(tableau.basic, tableau.rows, strict=True)
            if variable >= height and line[-2]
        )
        yield Vertex(sum(1 << weight[0] for weight in weights), slack & (1 << height) - 1, weights)
