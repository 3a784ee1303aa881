"""The starter file whose data is a tree's sequence form."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from modgen.core.errors import InputError
from modgen.core.numbers import show
from modgen.equilibria.algorithms.sequences import MAX_LP_SEQUENCES, sequence_count
from modgen.equilibria.formulations.sequence_data import sequence_data, structure_blocks
from modgen.games.sequence_form import SequenceForm
from modgen.games.tree import Game, Misreading
from modgen.grading.findings import Exhibit, Verdict
from modgen.grading.policy import HARMLESS_ROUNDING
from modgen.languages.mathprog.binding.inference import Binding
from modgen.languages.mathprog.models.compiling import Compiled
from modgen.mathprog.data import Data
from modgen.mathprog.data_writer import data_scale
from modgen.problems.game_data.sources import Draw, Tie
from modgen.problems.game_data.tables.exhibits import listing
from modgen.problems.game_data.trees.hidden import ODDITIES, hidden_tree
from modgen.problems.game_data.trees.typed import (
    SETS,
    Written,
    judge_tree,
    misread_forms,
    read_tree,
)


@dataclass(frozen=True)
class Tree:
    form: SequenceForm
    title: str = ""
    given_scale: int | None = None
    legend = ""

    @property
    def denominator(self) -> int:
        payoffs = (payoff for payoff, _ in self.form.entries.values())
        return self.form.scale // math.gcd(self.form.scale, *payoffs)

    @property
    def scale(self) -> int:
        return self.given_scale or data_scale({Fraction(1, self.denominator)})

    def data(self) -> str:
        return sequence_data(self.form, self.title, 1, self.scale)

    def blank_data(self) -> str:
        blocks = [
            "data;",
            "# Keep these numbers. Replace each dot with the sequence that leads to that set.",
            *structure_blocks(self.form, with_parents=False),
            "# The handout says which scale avoids fractions.\n# param scale := NUMBER;",
            "# One line for each pair of sequences that ends the game: player 1's, player 2's, A.\n"
            "param : ENDS : A :=\n;",
            "end;\n",
        ]
        return "\n\n".join(blocks)


class TreeInputs:
    sets = SETS
    oddities = ODDITIES

    def sets_of_size(self, shape: tuple[int, int], own: Data) -> Data:
        """Of a tree with that many information sets, each with two choices."""
        numbers: dict[str, range] = {}
        for player, count in enumerate(shape, 1):
            numbers |= {f"INFO{player}": range(1, count + 1), f"SEQ{player}": range(2 * count + 1)}
        return Data({name: {(): [(str(k),) for k in own]} for name, own in numbers.items()})

    def of_game(self, game: Game, target: str) -> Tree:
        if (count := sequence_count(game.sequence_form)) > MAX_LP_SEQUENCES:
            raise InputError(
                f"The two players have {count:,} sequences, past the limit of "
                f"{MAX_LP_SEQUENCES:,}. Choose a smaller game."
            )
        return Tree(game.sequence_form, game.title)

    def misread(self, game: Game, target: str) -> Iterator[tuple[Misreading, Tree]]:
        return ((misreading, Tree(form)) for misreading, form in misread_forms(game))

    def as_written(self, subject: Tree) -> Tree:
        return subject

    def exhibit(self, subject: Tree) -> Exhibit:
        form = subject.form
        names = [moves.names() for moves in form.moves]
        rows = [
            (f"{s} = {names[0][s]}", f"{t} = {names[1][t]}", show(Fraction(payoff, form.scale)))
            for (s, t), (payoff, _) in sorted(form.entries.items())
        ]
        return listing("The true payoffs", ("Player 1", "Player 2", "A / scale"), rows)

    def drawn(self, draw: Draw, own: Data) -> Tree:
        form = hidden_tree(draw)
        # Small payoffs stay small, and do not move into the scale.
        scale = (form.scale * min(draw.factor, Fraction(1))).numerator
        return Tree(form, "Another tree", scale)

    def read(self, compiled: Compiled) -> Written | Verdict:
        return read_tree(compiled)

    def bind(self, game: Game, target: str, compiled: Compiled) -> Binding:
        return Binding(game, compiled, source="starter")

    def judge(self, binding: Binding, target: str) -> Verdict:
        own = read_tree(binding.compiled)
        return own if isinstance(own, Verdict) else judge_tree(binding, own)

    def tie(self, game: Game, target: str, binding: Binding | None) -> Tie[Tree]:
        true, own = Written.of(game.sequence_form), binding and read_tree(binding.compiled)
        in_order = Tie(self.of_game(game, target), lambda key: key)
        if binding is None or not isinstance(own, Written):
            return in_order
        is_rounded = 1e-8 < own.rounding(true) <= HARMLESS_ROUNDING
        if is_rounded and judge_tree(binding, own).status == "pass":
            return self.own_tie(binding) or in_order  # rounding may move the answer at no cost
        return replace(in_order, is_sure=own.homes[0] == true.homes[0])

    def own_tie(self, binding: Binding) -> Tie[Tree] | None:
        own = read_tree(binding.compiled)
        form = own.as_form(binding.game.sequence_form) if isinstance(own, Written) else None
        return Tie(Tree(form), lambda key: key) if form else None
