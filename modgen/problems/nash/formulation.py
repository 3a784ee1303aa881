"""Does the model find the equilibria of any game, and only those?"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from typing import cast

from modgen.grading.findings import Verdict, finding, verdict
from modgen.grading.running import ModelError, Runner
from modgen.grading.thresholds import SHRINK
from modgen.languages.found_tables import FoundTables
from modgen.languages.from_scratch import GameRunner, OwnGame, ScratchSubmission
from modgen.problems.nash import hidden_games
from modgen.problems.nash.computed_limits import ComputedLimits, usual_extreme_games
from modgen.problems.nash.constant_limits import ConstantLimits, big_m_warnings
from modgen.problems.nash.extreme_games import scaled
from modgen.problems.nash.hidden_games import HIDDEN_GAMES, HiddenGame
from modgen.problems.nash.trial import NashTrial
from modgen.programs.optimal_set import InconclusiveError

_TOO_SMALL = (
    "The same game with smaller payoffs works, so the big M, or a bound on the utilities, is too "
    "small. A regret can be as large as the best payoff minus the worst."
)


@cache
def prepare_games(seed: str) -> None:
    for game in (*hidden_games.usual_games(seed), *usual_extreme_games(seed)):
        game.prepare()


def judge_on_hidden_and_own_games(submission: ScratchSubmission, seed: str) -> Verdict:
    found = submission.run_test(partial(_on_hidden_games, seed))
    if found.status != "pass" or not submission.own_game:
        return found
    checked = _on_own_game(submission.found_tables, submission.own_game, found)
    return replace(checked, inferred=found.inferred)


def _is_cured_by_scaling(runner: Runner, trial: NashTrial) -> bool:
    if not trial.fault or not trial.fault.is_exclusion:
        return False
    return not NashTrial(runner.run(scaled(trial.game, SHRINK)), trial.game).fault


def _first_failure(
    runner: Runner, games: Iterable[HiddenGame], tried: list[NashTrial]
) -> Verdict | None:
    """Return the first failure, and add each trial that passed to `tried`."""
    for game in games:
        trial = NashTrial.of(runner, game)
        # These payoffs span 1. If shrinking them cures the fault, the big M is merely small,
        # and `_on_own_game` judges whether it is large enough.
        if trial.fault and not _is_cured_by_scaling(runner, trial):
            return trial.failure(trial.fault)
        tried.append(trial)
    return None


def _on_hidden_games(seed: str, any_runner: Runner) -> Verdict:
    runner, tried = cast(GameRunner, any_runner), list[NashTrial]()
    if shape := runner.only_shape:
        return _first_failure(runner, hidden_games.games_of_shape(shape), tried) or Verdict("pass")
    # 1. Small games, and many more if the model leans on its objective.
    if failure := _first_failure(runner, HIDDEN_GAMES, tried):
        return failure
    needs_objective = any(trial.needed_objective for trial in tried)
    if needs_objective and (failure := _first_failure(runner, hidden_games.many_games(), tried)):
        return failure
    if not tried[0].normalised:
        raise InconclusiveError(
            "its strategies need not add up to 1, though once rescaled they were equilibria"
        )
    # 2. Extreme payoffs, for limits that are computed from the data.
    formulas = ComputedLimits(runner, leans_on_objective=needs_objective)
    if failure := formulas.first_failure(seed, tried):
        return failure
    # 3. A small probability, and then one so tiny that a deliberate tolerance rules it out.
    if failure := _first_failure(runner, [hidden_games.SELDOM_PLAYED_GAME], tried):
        return failure
    if failure := _first_failure(runner, [hidden_games.RARE_STRATEGY_GAME], tried):
        message = (
            "The model is right except where an equilibrium needs a tiny probability or payoff."
        )
        return failure.doubted("approximate", message)
    # 4. Games that no model can be fitted to, and a support past any cap.
    size = runner.support_to_try
    last = [*hidden_games.drawn_games(seed), hidden_games.coordination_game(size)]
    if failure := _first_failure(runner, last, tried):
        return failure
    # 5. Games so simple that a formula may have no value.
    for game in hidden_games.TRIVIAL_GAMES:
        if failure := _on_trivial_game(runner, game, tried):
            return failure
    message = (
        f"On {len(tried)} other games, of up to {size} x {size + 1}, the model allowed every "
        "equilibrium that was tried, and no other optimal point was found."
    )
    constants = ConstantLimits(runner, leans_on_objective=needs_objective)
    return verdict("pass", "formulation-holds", message).adding(*constants.warnings())


def _on_trivial_game(runner: Runner, game: HiddenGame, tried: list[NashTrial]) -> Verdict | None:
    """A model may turn such a game away, and the grader may be unable to write one in its terms."""
    try:
        return _first_failure(runner, [game], tried)
    except InconclusiveError as error:
        if isinstance(error, ModelError) and error.is_certain and not error.is_declared:
            raise
        return None


def _on_own_game(tables: FoundTables, own_game: OwnGame, passed: Verdict) -> Verdict:
    """Test the model on the student's own tables.

    A big M that is too small only for mistyped payoffs does not fail the formulation.
    """
    trial = NashTrial(own_game.run, hidden_games.game_of_tables(own_game.tables))
    if trial.fault is None:
        return passed.adding(*big_m_warnings(own_game.runner, trial))
    if not _is_cured_by_scaling(own_game.runner, trial):
        return trial.failure(trial.fault, is_secret=True)
    failure = trial.failure(trial.fault, code="small-big-m", advice=_TOO_SMALL, is_secret=True)
    if tables.are_the_true_game or not tables.match or failure.status != "fail":
        return failure
    truth = tables.match.truth
    if tables.match.alignment.swapped:
        turned = (truth.numerators[1].T, truth.numerators[0].T)
        truth = replace(truth, strategies=truth.strategies[::-1], numerators=turned)
    if truth.shape != trial.game.table.shape:
        return replace(failure, status="review")
    if NashTrial.of(own_game.runner, HiddenGame.of("the true game", truth)).fault:
        return failure
    message = "The big M is too small for the payoffs as they are typed. Compute it from the data."
    return passed.adding(finding("lucky-big-m", message))
