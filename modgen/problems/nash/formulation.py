"""Does the model find the equilibria of any game, and only those?"""

import re
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from modgen.formats.text import shorten
from modgen.games.normal_form import NormalForm
from modgen.grading.binding.layout import Layout
from modgen.grading.binding.resizing import Resizer, fixed_sides, knobs, resizers, square_resizer
from modgen.grading.findings import (
    WITNESS_FILE,
    Finding,
    InconclusiveError,
    Verdict,
    finding,
    verdict,
)
from modgen.grading.models.model import Model
from modgen.grading.parts.formulation import size_cap, support_to_try
from modgen.mathprog.names import family_of
from modgen.mathprog.translation import TranslationError
from modgen.problems.nash.hidden_games import (
    HIDDEN_GAMES,
    RARE_STRATEGY_GAME,
    HiddenGame,
    coordination_game,
    drawn_games,
    random_game,
)
from modgen.problems.nash.payoff_limits import PayoffLimits
from modgen.problems.nash.runs import (
    LARGEST_REGRET,
    Run,
    first_failure,
    judge_fault,
    own_game,
    run_on,
)
from modgen.problems.nash.trial import LARGE_COEFFICIENT
from modgen.programs.program import Program

_RANDOM_GAMES = 30


def _resized(resizer: Resizer, games: Iterable[HiddenGame]) -> Iterable[tuple[Layout, HiddenGame]]:
    for game in games:
        if (wiring := resizer.to(game.table.shape)) is None:
            raise InconclusiveError("the grader could not give it a game of another size")
        yield wiring, game


def _on_extreme_games(
    wiring: Layout, limits: PayoffLimits, seed: str, *, needs_objective: bool
) -> tuple[Verdict | None, int]:
    """A failure, or how many games were passed."""
    count = 0
    for count, (trial, data) in enumerate(limits.trials(seed), 1):
        if profile := limits.excluded(trial):
            where = " and ".join(limits.culprits(trial, profile))
            cause = (
                f"A big M or a bound{f' (in {where})' if where else ''} depends on the payoffs, "
                f"and for this game it is too tight. {LARGEST_REGRET} A utility can be anything "
                "from the worst payoff to the best."
            )
            run = Run(trial, data, trial.exclusion(profile))
            return judge_fault(wiring, run, too_small=cause), count
        # A constant may let a bad point through here, and constants earn only a warning.
        if not limits.constants and (needs_objective or count == 1):
            fault = trial.fault()
            if fault and fault.kind not in ("excluded", "infeasible"):
                return judge_fault(wiring, Run(trial, data, fault)), count
    return None, count


def _on_hidden_games(resizer: Resizer, seed: str) -> Verdict:
    failure, runs = first_failure(_resized(resizer, HIDDEN_GAMES))
    needs_objective = any(run.trial.needed_objective for run in runs)
    if not failure and needs_objective:
        shapes = ((2, 3), (3, 2), (3, 3))
        games = (random_game(shapes[k % 3], k, -10 + k % 4 * 3) for k in range(_RANDOM_GAMES))
        failure, more = first_failure(_resized(resizer, games))
        runs += more
    if failure:
        return failure
    if not runs[0].trial.normalised:
        raise InconclusiveError(
            "its strategies need not add up to 1, though once rescaled they were equilibria"
        )
    small = resizer.to((2, 3))
    assert small
    limits = PayoffLimits(small)
    failure, extremes = _on_extreme_games(small, limits, seed, needs_objective=needs_objective)
    if failure:
        return failure
    rare, _ = first_failure(_resized(resizer, [RARE_STRATEGY_GAME]))
    if rare:
        message = (
            "The model is right except where an equilibrium needs a tiny probability or payoff."
        )
        return verdict("review", "approximate", message).adding(*rare.findings)
    size = support_to_try(small.model)
    failure, more = first_failure(_resized(resizer, [*drawn_games(seed), coordination_game(size)]))
    if failure:
        return failure
    message = (
        f"On {len(runs) + extremes + 1 + len(more)} other games, of up to {size} x {size + 1}, the "
        "model allowed every equilibrium that was tried, and no other optimal point was found."
    )
    return verdict("pass", "formulation-holds", message).adding(*limits.warnings())


def _breaks_on_other_sizes(
    wiring: Layout, resizer: Resizer, error: TranslationError
) -> Verdict | None:
    """An error is the model's fault only if nothing in our data for it was a guess."""
    sizes = knobs(wiring)
    others = {
        *wiring.data.sets,
        *(name for name in wiring.data.params if not wiring.data.numbers(name)),
    }
    culprit = re.match(r"(\w+)\[.* out of domain", error.message)
    variables = {name for name, s in wiring.model.declarations.items() if s.kind == "var"}
    if len(sizes) != 2 or others - {knob.name for knob in sizes} or not culprit:
        return None
    if culprit[1] not in variables | set(wiring.layout):
        return None
    for game in HIDDEN_GAMES:
        data = resizer.data_for(game.table.shape)
        try:
            wiring.model.program(data)
        except TranslationError as again:
            shape = "{} x {}".format(*game.table.shape)
            message = (
                f"Given a {shape} game, with the tables filled in as they are declared, GLPK "
                f"stops at line {again.line}: {shorten(again.message)}. The model names a "
                "particular strategy or size, or has two subscripts the wrong way round."
            )
            return Verdict(
                "fail",
                (
                    Finding(
                        "breaks-on-other-sizes",
                        f"{message}\nThe data is in {WITNESS_FILE}.",
                        message,
                        data.text(),
                    ),
                ),
            )
    return None


def _on_other_sizes(wiring: Layout, seed: str) -> Verdict:
    """Passes if any reading of the model's sizes does, and fails only if all that work do."""
    outcomes: list[Verdict] = []
    broken, reason = None, "the grader could not tell which data sets the number of strategies"
    for resizer in resizers(wiring):
        try:
            if cap := size_cap(wiring.model, resizer):
                broken = broken or Verdict("fail", (cap,))
            elif resizer.to(HIDDEN_GAMES[0].table.shape):
                outcomes.append(_on_hidden_games(resizer, seed))
        except TranslationError as error:
            broken = broken or _breaks_on_other_sizes(wiring, resizer, error)
            reason = f"it refused a game of another size: {shorten(error.message)}"
        except InconclusiveError as doubt:
            reason = str(doubt)
        if outcomes and outcomes[-1].status == "pass":
            return outcomes[-1]
    if outcomes:
        return min(outcomes, key=lambda outcome: outcome.status == "fail")
    square = _square(wiring)
    sized = square or wiring
    games = (random_game(sized.shape, k, low) for k, low in enumerate((-10, 0, -5, -5, -5, -5)))
    failure, _ = first_failure((sized, game) for game in games)
    if failure:
        return failure
    if broken:
        return broken
    if square:
        message = (
            "One size serves both players, so the model handles square games only. It passed on "
            "those."
        )
        return verdict("review", "square-only", message)
    raise InconclusiveError(reason)


def _square(wiring: Layout) -> Layout | None:
    try:
        return (
            square_resizer(wiring).to((3, 3)) if wiring.shape[0] == wiring.shape[1] != 3 else None
        )
    except TranslationError:
        return None


def big_m(program: Program) -> float:
    integers = set(program.integers)
    return max(
        (abs(float(a)) for row in program.rows for j, a in row.terms.items() if j in integers),
        default=0.0,
    )


def _warnings(run: Run, wiring: Layout) -> list[Finding]:
    m, table = big_m(run.trial.program), run.trial.game.table
    if m >= LARGE_COEFFICIENT:
        message = (
            f"A big M of {m:g} is right on paper, but solvers count 0.00001 as a whole number, so "
            "they can print a point that is no equilibrium. The best payoff minus the worst is "
            "enough."
        )
        return [finding("huge-big-m", message)]
    if m < min(table.spread(0), table.spread(1)):
        halved = wiring.model.program(wiring.holding(table, Fraction(1, 2)), lenient=True)
        if (
            m > 1
            and big_m(halved) == m
            and min(use.strength for side in wiring.uses for use in side) > 0.4
        ):
            message = (
                f"A big M of {m:g} is enough for this game only by luck: it is below the best "
                "payoff minus the worst. Compute it from the data."
            )
            return [finding("lucky-big-m", message)]
    return []


def _on_own_game(wiring: Layout, passed: Verdict, true_game: NormalForm | None) -> Verdict:
    """`true_game` is given when the student's payoffs are wrong, which must not cost them here."""
    run = run_on(wiring, own_game(wiring), wiring.data)
    if not run.fault:
        return passed.adding(*_warnings(run, wiring))
    failure = judge_fault(wiring, run, secret=True)
    if true_game is None or failure.findings[0].code != "small-big-m":
        return failure
    if true_game.shape != wiring.shape:
        return replace(failure, status="review")
    if run_on(wiring, HiddenGame.of("the true game", true_game)).fault:
        return failure
    return passed.adding(
        finding(
            "lucky-big-m",
            "The big M is too small for the payoffs as they are typed. Compute it from the data.",
        )
    )


def judge_wired(wiring: Layout, seed: str, true_game: NormalForm | None = None) -> Verdict:
    if sides := fixed_sides(wiring):
        variable, count = family_of(wiring.columns(sides[0])[0]), wiring.shape[sides[0]]
        line = wiring.model.declarations[variable].line
        message = (
            f"The size is fixed in the model: {variable} (line {line}) has {count} members "
            "whatever the data says. Index it by a set or a number that the data section gives."
        )
        return verdict("fail", "hard-coded-size", message)
    for table in map(wiring.model.declarations.__getitem__, wiring.layout):
        if not wiring.model.depends_on(token.text for token in table.domain):
            message = (
                f"The size is capped in the model: {table.name} (line {table.line}) has room for "
                "only so many payoffs, whatever the data says. Index it as the probabilities are."
            )
            return verdict("fail", "hard-coded-size", message)
    try:
        outcome = _on_other_sizes(wiring, seed)
        return _on_own_game(wiring, outcome, true_game) if outcome.status == "pass" else outcome
    except InconclusiveError as doubt:
        return verdict("review", "untested", f"The model could not be tested in full: {doubt}.")


def judge_unwired(
    model: Model, idle: list[str], shape: tuple[int, int], computed: Layout | None, seed: str
) -> Verdict:
    """For a model whose data section does not simply hold two payoff tables."""
    data = model.data
    numbers = sum(len(cells) for name, cells in data.params.items() if name not in idle)
    numbers += sum(
        len(m)
        for sets in data.sets.values()
        for members in sets.values()
        for m in members
        if len(m) > 1
    )
    needed = 2 * shape[0] * shape[1]
    if numbers < needed:
        unused = (
            f" Changing {' or '.join(idle)} changes no payoff in any constraint." if idle else ""
        )
        message = (
            f"The model cannot take another game. A {shape[0]} x {shape[1]} game has {needed} "
            f"payoffs, but at most {numbers} numbers from the data section reach the "
            f"constraints.{unused} Both players' payoffs must come from the data."
        )
        return verdict("fail", "hard-coded-payoffs", message)
    if computed and (tested := judge_wired(computed, seed)).status != "pass":
        return replace(tested, status="review")
    how = (
        "computes its payoffs in a way that the grader cannot steer; given them directly, it passed"
        if computed
        else "uses its payoffs in a way that the grader does not recognise"
    )
    return verdict("review", "untested", f"The model {how}.")
