"""What a fault on one game means for the formulation."""

from collections.abc import Iterable

from modgen.grading.findings import Verdict
from modgen.grading.policy import DELIBERATE_TOLERANCE, SHRINK
from modgen.languages.mathprog.binding.layout import Layout
from modgen.problems.nash.diagnosis import diagnose
from modgen.problems.nash.hidden_games import HiddenGame
from modgen.problems.nash.trial import Fault, Trial

LARGEST_REGRET = "A regret can be as large as the best payoff minus the worst."


def is_cured_by_scaling(layout: Layout, trial: Trial, fault: Fault) -> bool:
    if not fault.is_exclusion:
        return False
    return not Trial.of(layout, trial.game, layout.holding(trial.game.table, SHRINK)).fault


def judge_fault(
    layout: Layout, trial: Trial, fault: Fault, *, too_small: str = "", secret: bool = False
) -> Verdict:
    """`too_small` says which limit is too small, if that is known to be the cause."""
    found = Verdict("fail", (diagnose(layout, trial, fault, too_small=too_small, secret=secret),))
    if fault.deviation and fault.deviation[2] < DELIBERATE_TOLERANCE:
        message = "The model allows a small regret, as a deliberate tolerance would."
        return found.doubted("approximate", message)
    if not layout.passes_through(trial.data):
        message = (
            "More than the tables goes into this model's payoffs, so the test below may not be "
            "fair."
        )
        return found.doubted("payoffs-unclear", message)
    return found


def first_failure(tests: Iterable[tuple[Layout, HiddenGame]], tried: list[Trial]) -> Verdict | None:
    """The trials before it are added to `tried`."""
    for layout, game in tests:
        trial = Trial.of(layout, game)
        # A big M below 1 is a matter for the student's own game.
        if trial.fault and not is_cured_by_scaling(layout, trial, trial.fault):
            return judge_fault(layout, trial, trial.fault)
        tried.append(trial)
    return None
