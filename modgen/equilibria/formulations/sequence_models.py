"""The sequence form of a game as MathProg files, with its solved report."""

from collections.abc import Sequence
from fractions import Fraction

from modgen.core.numbers import show
from modgen.equilibria.formulations.nash_models import Model, data_scale, template
from modgen.equilibria.formulations.sequence_programs import MaximinLp, SequenceMip
from modgen.equilibria.objectives import Objective
from modgen.equilibria.result import Equilibrium
from modgen.games.nodes import PLAYERS
from modgen.games.responses import Strategy, plan_of
from modgen.games.sequence_form import Moves
from modgen.games.tree import Game
from modgen.mathprog.data_writer import comment
from modgen.mathprog.outputs.report_writer import write_report
from modgen.programs.program import Program


def _is_lp(game: Game, objective: Objective | None) -> bool:
    return game.sequence_form.payoff_sum is not None and objective is None


def _block(heading: str, rows: list[tuple[str, str]]) -> str:
    lines = (
        f"  {entry:<12}{comment(meaning[:80]) if meaning else ''}".rstrip()
        for entry, meaning in rows
    )
    return "\n".join([f"param : {heading} :=", *lines, ";"])


def _structure(moves: Moves, tag: int) -> list[str]:
    infosets = [(f"{h} {move.parent}", move.infoset.name) for h, move in enumerate(moves, 1)]
    homes = [0, *(h for h, move in enumerate(moves, 1) for _ in move.sequences)]
    sequences = [
        (f"{s} {home}", name)
        for s, (home, name) in enumerate(zip(homes, moves.names(), strict=True))
    ]
    return [_block(f"INFO{tag} : parent{tag}", infosets), _block(f"SEQ{tag} : at{tag}", sequences)]


def sequence_model(game: Game, objective: Objective | None = None) -> Model:
    form, is_lp = game.sequence_form, _is_lp(game, objective)
    values = {
        entry: Fraction(entry, form.scale) for pair in form.entries.values() for entry in pair
    }
    scale = data_scale(set(values.values()))
    written = {entry: show(value * scale) for entry, value in values.items()}
    ends = [
        (" ".join([*map(str, pair), *(written[e] for e in entry[: 1 if is_lp else 2])]), "")
        for pair, entry in sorted(form.entries.items())
    ]
    counts = " and ".join(str(moves.sequence_count - 1) for moves in form.moves)
    blocks = [
        "data;",
        comment(f"{game.title or 'The game'}. Size: {counts} sequences, besides the empty ones."),
        *(block for player in PLAYERS for block in _structure(form.moves[player], player + 1)),
        f"param scale := {scale};",
        _block("ENDS : A" if is_lp else "ENDS : A B", ends),
        "end;\n",
    ]
    text = template("sequence_lp.mod" if is_lp else "sequence_mip.mod", objective)
    text = text.replace("{declarations}", template("sequence_declarations.mod").rstrip())
    return Model(text, "\n\n".join(blocks), "u, x" if is_lp else "u1, u2, x1, x2")


def _built(game: Game, objective: Objective | None) -> MaximinLp | SequenceMip:
    form = game.sequence_form
    if _is_lp(game, objective):
        return MaximinLp(form, 0, form.scale)
    return SequenceMip(form, form.scale, objective)


def sequence_program(game: Game, objective: Objective | None = None) -> Program:
    """The program that `sequence_model` states."""
    return _built(game, objective).program


def sequence_report(
    name: str, game: Game, equilibrium: Equilibrium, objective: Objective | None = None
) -> str:
    """What `glpsol -o` would print for `sequence_model` had it found this equilibrium."""
    played: Sequence[Strategy] = equilibrium.behavior or equilibrium.strategies or ()
    plans = [plan_of(game, player, strategy) for player, strategy in enumerate(played)]
    built = _built(game, objective)
    return write_report(name, built.program, built.point(plans))
