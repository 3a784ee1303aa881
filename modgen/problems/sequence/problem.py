"""The sequence-form problem's program, and what makes an answer to it right."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from modgen.core.numbers import show_to_compare
from modgen.equilibria.formulations.data_sections import declarations
from modgen.equilibria.formulations.sequence_programs import MaximinLp
from modgen.formats.text import shorten
from modgen.games import strategies
from modgen.games.pure_strategies import PureStrategy, pure_strategies
from modgen.games.sequence_form import SequenceForm
from modgen.grading.instances import Condition, ReferenceInstance
from modgen.grading.running import Values
from modgen.problems.game_data.attempt import GameProblem
from modgen.problems.game_data.conditions import not_negative
from modgen.problems.game_data.trees.signature import TreeSignature
from modgen.problems.game_data.trees.source import Tree, TreeSource


def as_enemies(form: SequenceForm) -> SequenceForm:
    """Player 2 wants only to keep player 1's payoff down."""
    entries = {pair: (payoff, -payoff) for pair, (payoff, _) in form.entries.items()}
    return replace(form, entries=entries, payoff_sum=Fraction(0))


def _worst_reply(form: SequenceForm, plan: list[Fraction]) -> PureStrategy:
    values, chosen = strategies.best_values(form, 1, plan), [0]
    for move in form.moves[1]:
        if move.parent in chosen:
            chosen.append(max(move.sequences, key=values.__getitem__))
    return tuple(chosen[1:])


def _pose(subject: Tree) -> ReferenceInstance:
    form = as_enemies(subject.form)
    lp = MaximinLp(form, 0, form.scale)
    x = [lp.program.columns[j].name for j in lp.plan]
    unit = Fraction(max(abs(payoff) for payoff, _ in form.entries.values()) or 1, form.scale)

    def conditions(value: Fraction, near: Values | None) -> Iterator[Condition]:
        words = (f"The empty sequence is always played, but {x[0]} is ", ".")
        yield Condition("not-a-plan", {x[0]: 1}, 1, words, is_equation=True)
        for number, move in enumerate(form.moves[0], 1):
            choices = [x[s] for s in move.sequences]
            words = (
                f"The choices at information set {number} have to add up to their parent, but "
                f"{' + '.join(choices)} - {x[move.parent]} is ",
                ", and not 0.",
            )
            terms = dict.fromkeys(choices, 1) | {x[move.parent]: -1}
            yield Condition("not-a-plan", terms, 0, words, is_equation=True)
        yield from not_negative(x)
        if near is None:
            replies = pure_strategies(form.moves[1])
        else:
            replies = [_worst_reply(form, [near.get(name, Fraction(0)) for name in x])]
        for reply in replies:
            earned = dict.fromkeys(x, Fraction(0))
            for s, payoff in (pair for t in (0, *reply) for pair in lp.payoffs[t].items()):
                earned[x[s]] += Fraction(payoff, form.scale)
            played = shorten(", ".join(map(str, (0, *reply))))
            words = (
                f"If player 2 plays the sequences {played}, that plan earns ",
                f", but player 1 can guarantee {show_to_compare(value)}.",
            )
            yield Condition("not-maximin", earned, value, words, unit)

    return ReferenceInstance(
        subject.data, lp.program, x, make_conditions=conditions, picture=subject.picture
    )


PROBLEM = GameProblem(
    starter=declarations()
    + "\nvar x{SEQ1};  # the probability of making all the choices of a sequence\n",
    signature=TreeSignature(),
    source=TreeSource(),
    pose=_pose,
)
