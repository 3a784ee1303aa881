"""Does the model find the equilibria of any game, and only those?"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from modgen.formats.text import shorten
from modgen.grading.findings import Finding, Verdict, finding, verdict
from modgen.languages.mathprog.binding.fixed import (
    breaks_on,
    fixed_payoffs,
    fixed_size,
    size_cap,
    support_to_try,
)
from modgen.languages.mathprog.binding.inference import Binding
from modgen.languages.mathprog.binding.layout import Layout
from modgen.languages.mathprog.binding.resizing import Resizer, resizers, square_resizer
from modgen.mathprog.translation import TranslationError
from modgen.problems.nash import hidden_games
from modgen.problems.nash.computed_limits import ComputedLimits
from modgen.problems.nash.constant_limits import ConstantLimits, big_m_warnings
from modgen.problems.nash.failures import (
    LARGEST_REGRET,
    first_failure,
    is_cured_by_scaling,
    judge_fault,
)
from modgen.problems.nash.hidden_games import HIDDEN_GAMES, HiddenGame
from modgen.problems.nash.trial import Trial, UndefinedError
from modgen.programs.optimal_set import InconclusiveError

_TOO_SMALL = (
    "The same game with smaller payoffs works, so the big M, or a bound on the utilities, is too "
    f"small. {LARGEST_REGRET}"
)


def judge_formulation(binding: Binding, seed: str) -> Verdict:
    layout = binding.layout
    if layout and not layout.model.is_rewritten:
        found = _judge_layout(binding, layout, seed)
    elif fixed := fixed_payoffs(binding):
        found = Verdict("fail", (fixed,))
    elif layout is None:
        message = "The model uses its payoffs in a way that the grader does not recognise."
        found = verdict("review", "untested", message)
    else:
        tested = _judge_layout(binding, layout, seed)
        found = replace(tested, status="review")
        if tested.status == "pass":
            message = (
                "The model computes its payoffs in a way that the grader cannot steer; given them "
                "directly, it passed."
            )
            found = tested.doubted("untested", message)
    return replace(found, inferred=f"{binding.describe()} {found.inferred}".strip())


def _judge_layout(binding: Binding, layout: Layout, seed: str) -> Verdict:
    if fixed := fixed_size(layout):
        return Verdict("fail", (fixed,))
    try:
        found = _on_other_sizes(layout, seed)
        if found.status != "pass":
            return found
        return replace(_on_own_game(binding, layout, found), inferred=found.inferred)
    except InconclusiveError as doubt:
        return verdict("review", "untested", f"The model could not be tested in full: {doubt}.")


def _on_other_sizes(layout: Layout, seed: str) -> Verdict:
    """Passes if any guess at the model's sizes does, and fails only if all that work do."""
    outcomes: list[Verdict] = []
    broken: Finding | None = None
    has_two_sizes = False
    reason = "the grader could not tell which data sets the number of strategies"
    shapes = [game.table.shape for game in HIDDEN_GAMES]
    for resizer in resizers(layout):
        try:
            if cap := size_cap(layout.model, resizer):
                broken = broken or cap
            elif resizer.to(shapes[0]):
                has_two_sizes = True
                inferred = f"The size is set by {' and '.join(resizer.names)}."
                outcomes.append(replace(_on_hidden_games(resizer, seed), inferred=inferred))
        except TranslationError as error:
            broken = broken or breaks_on(shapes, layout, resizer)
            reason = f"it refused a game of another size: {shorten(error.message)}"
        except UndefinedError as undefined:
            outcomes.append(Verdict("fail", (undefined.found,)))
        except InconclusiveError as doubt:
            broken = broken or breaks_on(shapes, layout, resizer)
            reason = str(doubt)
        if outcomes and outcomes[-1].status == "pass":
            return outcomes[-1]
    if outcomes:
        return min(outcomes, key=lambda outcome: outcome.status == "fail")
    square = None if has_two_sizes else _square(layout)
    sized = square or layout
    if failure := first_failure(((sized, g) for g in hidden_games.games_of_shape(sized.shape)), []):
        return failure
    if broken:
        return Verdict("fail", (broken,))
    if square:
        message = (
            "One size serves both players, so the model handles square games only. It passed on "
            "those."
        )
        return verdict("review", "square-only", message)
    raise InconclusiveError(reason)


def _square(layout: Layout) -> Layout | None:
    if layout.shape[0] != layout.shape[1] or layout.shape[0] == 3:
        return None
    try:
        return square_resizer(layout).to((3, 3))
    except TranslationError:
        return None


def _resized(resizer: Resizer, games: Iterable[HiddenGame]) -> Iterator[tuple[Layout, HiddenGame]]:
    for game in games:
        layout = resizer.to(game.table.shape)
        if layout is None:
            raise InconclusiveError("the grader could not give it a game of another size")
        yield layout, game


def _on_hidden_games(resizer: Resizer, seed: str) -> Verdict:
    # 1. Small games, and many more if the model leans on its objective.
    tried: list[Trial] = []
    if failure := first_failure(_resized(resizer, HIDDEN_GAMES), tried):
        return failure
    needs_objective = any(trial.needed_objective for trial in tried)
    games = hidden_games.many_games() if needs_objective else ()
    if failure := first_failure(_resized(resizer, games), tried):
        return failure
    if not tried[0].normalised:
        raise InconclusiveError(
            "its strategies need not add up to 1, though once rescaled they were equilibria"
        )
    # 2. Extreme payoffs, for limits that are computed from the data.
    small, larger = resizer.to((2, 3)), resizer.to((3, 4))
    if not small or not larger:
        raise InconclusiveError("the grader could not give it a game of another size")
    formulas = ComputedLimits(small, larger, leans_on_objective=needs_objective)
    if failure := formulas.first_failure(seed, tried):
        return failure
    # 3. A small probability, and then one so tiny that a deliberate tolerance rules it out.
    if failure := first_failure(_resized(resizer, [hidden_games.SELDOM_PLAYED_GAME]), tried):
        return failure
    if failure := first_failure(_resized(resizer, [hidden_games.RARE_STRATEGY_GAME]), tried):
        message = (
            "The model is right except where an equilibrium needs a tiny probability or payoff."
        )
        return failure.doubted("approximate", message)
    # 4. Games that no model can be fitted to, and a support past any cap.
    size = support_to_try(small.model)
    last = [*hidden_games.drawn_games(seed), hidden_games.coordination_game(size)]
    if failure := first_failure(_resized(resizer, last), tried):
        return failure
    # 5. Games so simple that a formula may have no value.
    for game in hidden_games.TRIVIAL_GAMES:
        if failure := _on_trivial_game(resizer, game, tried):
            return failure
    message = (
        f"On {len(tried)} other games, of up to {size} x {size + 1}, the model allowed every "
        "equilibrium that was tried, and no other optimal point was found."
    )
    constants = ConstantLimits(small, leans_on_objective=needs_objective)
    return verdict("pass", "formulation-holds", message).adding(*constants.warnings())


def _on_trivial_game(resizer: Resizer, game: HiddenGame, tried: list[Trial]) -> Verdict | None:
    """A model may turn such a game away, and the grader may be unable to write one in its terms."""
    try:
        return first_failure(_resized(resizer, [game]), tried)
    except UndefinedError:
        raise
    except (TranslationError, InconclusiveError):
        return None


def _on_own_game(binding: Binding, layout: Layout, passed: Verdict) -> Verdict:
    """A constant M must suit the game that was set. Wrong payoffs must not cost it here."""
    trial = Trial.of(layout, hidden_games.own_game(layout.tables()), layout.data)
    if trial.fault is None:
        return passed.adding(*big_m_warnings(layout, trial))
    if not is_cured_by_scaling(layout, trial, trial.fault):
        return judge_fault(layout, trial, trial.fault, secret=True)
    failure = judge_fault(layout, trial, trial.fault, too_small=_TOO_SMALL, secret=True)
    if binding.holds_the_game or not binding.match or failure.status != "fail":
        return failure
    truth = binding.match.truth
    if binding.match.alignment.swapped:
        turned = (truth.numerators[1].T, truth.numerators[0].T)
        truth = replace(truth, strategies=truth.strategies[::-1], numerators=turned)
    if truth.shape != layout.shape:
        return replace(failure, status="review")
    if Trial.of(layout, HiddenGame.of("the true game", truth)).fault:
        return failure
    message = "The big M is too small for the payoffs as they are typed. Compute it from the data."
    return passed.adding(finding("lucky-big-m", message))
