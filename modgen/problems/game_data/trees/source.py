"""A tree's sequence form as the `DataSource` of a problem."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from modgen.core.errors import InputError
from modgen.core.numbers import show
from modgen.equilibria.algorithms.sequences import MAX_LP_SEQUENCES, sequence_count
from modgen.equilibria.formulations.data_sections import sequence_data, structure_blocks
from modgen.games.sequence_form import SequenceForm
from modgen.games.tree import Game, Misreading
from modgen.grading.exhibits import listing
from modgen.grading.findings import Exhibit, Verdict, trace_of_tables, verdict
from modgen.grading.problem import DataFit
from modgen.grading.submission import NO_DATA, StarterSubmission
from modgen.grading.thresholds import HARMLESS_ROUNDING
from modgen.mathprog.data_writer import data_scale
from modgen.problems.game_data.draws import Draw, Numbering
from modgen.problems.game_data.given import GivenGame
from modgen.problems.game_data.sources import Comparison, LabelMapping
from modgen.problems.game_data.trees.hidden import ODDITIES, hidden_tree
from modgen.problems.game_data.trees.typed import (
    TypedTree,
    is_near_enough,
    judge_tree,
    misread_forms,
    read_tree,
)
from modgen.programs.data import Cells, Data, plain_set
from modgen.programs.names import Key


@dataclass(frozen=True)
class Tree:
    form: SequenceForm
    title: str = ""
    given_scale: int | None = None
    picture: Sequence[str] = ()
    legend = target_name = ""
    as_table = None

    @property
    def denominator(self) -> int:
        payoffs = (payoff for payoff, _ in self.form.entries.values())
        return self.form.scale // math.gcd(self.form.scale, *payoffs)

    @property
    def scale(self) -> int:
        return self.given_scale or data_scale(self.denominator)

    @property
    def how_to_write(self) -> str:
        return f"With a scale of {self.scale:,}, every A can be written exactly."

    @property
    def payoff_count(self) -> int:
        return len(self.form.entries)

    def data(self) -> Data:
        true = TypedTree.of(self.form)
        sets: dict[str, dict[Key, list[Key]]] = {"ENDS": {(): list(true.payoffs)}}
        params: dict[str, Cells] = {}
        for tag, parents, homes in zip("12", true.parents, true.homes, strict=True):
            sets |= {f"INFO{tag}": plain_set(parents), f"SEQ{tag}": plain_set(homes)}
            params[f"parent{tag}"] = {(h,): parent for h, parent in parents.items()}
            params[f"at{tag}"] = {(s,): home for s, home in homes.items()}
        params["scale"] = {(): float(self.scale)}
        params["A"] = {
            (str(s), str(t)): float(Fraction(payoff * self.scale, self.form.scale))
            for (s, t), (payoff, _) in self.form.entries.items()
        }
        return Data(sets, params)

    def data_section(self) -> str:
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


class TreeSource:
    oddities = ODDITIES

    def sets_of_size(self, shape: tuple[int, int], numbering: Numbering) -> Data:
        """Return the sets of a tree with `shape` information sets, each with two choices."""
        numbers: dict[str, range] = {}
        for player, count in enumerate(shape, 1):
            numbers |= {f"INFO{player}": range(1, count + 1), f"SEQ{player}": range(2 * count + 1)}
        return Data({name: plain_set(members) for name, members in numbers.items()})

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

    def drawn(self, draw: Draw, numbering: Numbering) -> Tree:
        form, picture = hidden_tree(draw)
        # Small payoffs stay small, and do not move into the scale.
        scale = (form.scale * min(draw.factor, Fraction(1))).numerator
        return Tree(form, "Another tree", scale, picture)

    def refusal(self, data: Data) -> Verdict | None:
        scale = data.params["scale"][()]
        if not data.params["A"]:
            return NO_DATA
        if not isinstance(scale, float) or scale <= 0:
            return verdict("fail", "data-error", "`scale` has to be a positive number.")
        return None

    def by_true_names(self, given: GivenGame) -> LabelMapping[Tree]:
        return LabelMapping(self.of_game(given.game, ""), lambda key: key)

    def compare(
        self, data: Data, given: GivenGame, submission: StarterSubmission
    ) -> Comparison[Tree]:
        typed, true = read_tree(data), TypedTree.of(given.game.sequence_form)
        found = judge_tree(given.game, submission, typed)
        is_right = found.status == "pass"
        mapping = replace(self.by_true_names(given), is_sure=typed.homes[0] == true.homes[0])
        if is_right and 1e-8 < typed.rounding(true) <= HARMLESS_ROUNDING:
            mapping = self.own_mapping(data, given) or mapping  # rounding may move the answer
        is_near = is_right or is_near_enough(given.game, typed)
        fit = DataFit(
            is_read=True,
            is_recognised=is_right,
            is_near_enough=is_near,
            is_right=is_right,
            trace=trace_of_tables([typed.payoffs.values()]),
        )
        return Comparison(found, fit, mapping)

    def own_mapping(self, data: Data, given: GivenGame | None) -> LabelMapping[Tree] | None:
        form = given and read_tree(data).as_form(given.game.sequence_form)
        return LabelMapping(Tree(form), lambda key: key) if form else None
