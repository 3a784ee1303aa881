"""All of the Nash problem that a student may hold: it tests a model, but cannot write one."""

from dataclasses import replace
from functools import partial

from modgen.equilibria.algorithms.extreme import QUICK_STRATEGIES, extreme_equilibria
from modgen.games.matching.comparison import SIGNS, Tables
from modgen.games.tree import Game
from modgen.grading.findings import Verdict
from modgen.grading.problem import Problem, no_game
from modgen.languages.mathprog.binding.inference import Binding, infer_binding
from modgen.languages.mathprog.models.compiling import Compiled
from modgen.languages.mathprog.repair.nash.switches import big_m_edits, meant_indicators
from modgen.languages.mathprog.reproduction import OtherOptima
from modgen.mathprog.data import Data
from modgen.problems.game_data.tables.verdicts import judge_tables
from modgen.problems.nash.answer import judge_answer
from modgen.problems.nash.examples import examples
from modgen.problems.nash.formulation import judge_formulation
from modgen.problems.nash.hidden_games import MOST_EQUILIBRIA, own_game
from modgen.problems.nash.trial import Trial
from modgen.programs.optimal_set import InconclusiveError
from modgen.programs.program import Program


def _solves(program: Program, tables: Tables) -> bool:
    assert tables.columns
    try:
        return Trial(program, tables.columns, own_game(tables), Data()).fault is None
    except InconclusiveError:
        return False


def _other_optima(binding: Binding) -> OtherOptima:
    """The extreme equilibria of the student's own game, when they are quick to list."""
    layout, program = binding.layout, binding.compiled.program
    if not layout or not program or sum(layout.shape) > QUICK_STRATEGIES:
        return OtherOptima()
    trial = Trial(program, layout.columns, own_game(layout.tables()), layout.data)
    extremes = extreme_equilibria(trial.game.table)
    points = [trial.pins(profile) for profile in extremes.profiles[:MOST_EQUILIBRIA]]
    return OtherOptima(points, len(points) == len(extremes.profiles) and extremes.are_isolated)


def _own_game(compiled: Compiled) -> Game:
    match = infer_binding(no_game(), compiled, _solves).match
    return match.tables.as_game() if match else no_game()


def _is_right_for_costs(binding: Binding, seed: str) -> bool:
    layout, program = binding.layout, binding.compiled.program
    if not layout or not program:
        return False
    return any(
        _solves(program, other.tables())
        and judge_formulation(replace(binding, layout=other), seed).status == "pass"
        for other in map(layout.signed, SIGNS[1:])
    )


def _check_formulation(binding: Binding, seed: str) -> Verdict:
    found = judge_formulation(binding, seed)
    if found.status != "fail" or not _is_right_for_costs(binding, seed):
        return found
    message = (
        "The model treats a table as costs, which its player keeps low. It is right if that table "
        "does hold costs, which this check cannot tell."
    )
    return found.doubted("payoffs-unclear", message)


CHECKS = Problem(
    bind=partial(infer_binding, solves=_solves),
    own_game=_own_game,
    judge_data=judge_tables,
    judge_formulation=_check_formulation,
    judge_answer=judge_answer,
    other_optima=_other_optima,
    examples=examples,
    edits=lambda binding, outline: [*big_m_edits(binding, outline), *meant_indicators(outline)],
)
