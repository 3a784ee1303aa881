"""Run a model on one game, and say what a fault there means."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from modgen.core.numbers import simplest
from modgen.formats.text import shorten
from modgen.games.normal_form import bimatrix
from modgen.grading.binding.layout import Layout
from modgen.grading.findings import InconclusiveError, Verdict, verdict
from modgen.mathprog.data import Data
from modgen.mathprog.translation import TranslationError
from modgen.problems.nash.diagnosis import diagnose
from modgen.problems.nash.hidden_games import HiddenGame
from modgen.problems.nash.trial import Fault, Trial

_SHRINK = Fraction(1, 1000)
_NEARLY_RIGHT = Fraction(1, 500)
LARGEST_REGRET = "A regret can be as large as the best payoff minus the worst."


@dataclass(frozen=True)
class Run:
    trial: Trial
    data: Data
    fault: Fault | None


def run_on(wiring: Layout, game: HiddenGame, data: Data | None = None) -> Run:
    data = data or wiring.holding(game.table)
    try:
        program = wiring.model.program(data)
    except TranslationError as error:
        raise InconclusiveError(f"it refused {game.name}: {shorten(error.message)}") from None
    trial = Trial(program, [wiring.columns(0), wiring.columns(1)], game)
    return Run(trial, data, trial.fault())


def own_game(wiring: Layout) -> HiddenGame:
    first, second = (
        [[simplest(cell) for cell in row] for row in t.tolist()] for t in wiring.reading().tables
    )
    return HiddenGame.of("your own game", bimatrix(first, second))


def _cured_by_scaling(wiring: Layout, run: Run) -> bool:
    if run.fault is None or run.fault.kind not in ("excluded", "infeasible"):
        return False
    game = run.trial.game
    return not run_on(wiring, game, wiring.holding(game.table, _SHRINK)).fault


def judge_fault(wiring: Layout, run: Run, *, too_small: str = "", secret: bool = False) -> Verdict:
    assert run.fault
    if not too_small and _cured_by_scaling(wiring, run):
        too_small = (
            "The same game with smaller payoffs works, so the big M, or a bound on the utilities, "
            f"is too small. {LARGEST_REGRET}"
        )
    found = diagnose(run.trial, run.fault, run.data.text(), too_small=too_small, secret=secret)
    if run.fault.deviation and run.fault.deviation[2] < _NEARLY_RIGHT:
        return verdict(
            "review",
            "approximate",
            "The model allows a small regret, as a deliberate tolerance would.",
        ).adding(found)
    if not wiring.tells_whole_story(run.data):
        message = (
            "More than the tables goes into this model's payoffs, so the test below may not be "
            "fair."
        )
        return verdict("review", "payoffs-unclear", message).adding(found)
    return Verdict("fail", (found,))


def first_failure(tests: Iterable[tuple[Layout, HiddenGame]]) -> tuple[Verdict | None, list[Run]]:
    runs = []
    for wiring, game in tests:
        runs.append(run := run_on(wiring, game))
        # A big M below 1 is a matter for the student's own game.
        if run.fault and not _cured_by_scaling(wiring, run):
            return judge_fault(wiring, run), runs
    return None, runs
