"""Are the handed-in strategies an equilibrium of the true game, within their digits?"""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from modgen.core.printed import Printed
from modgen.equilibria.algorithms.extreme import QUICK_STRATEGIES, extreme_equilibria
from modgen.formats.text import shorten
from modgen.games.matching.comparison import Match
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import Mix, NormalForm
from modgen.games.tree import Game
from modgen.grading.answers import NO_STRATEGIES, Distribution
from modgen.grading.findings import Verdict, verdict
from modgen.grading.submission import Reproduction
from modgen.grading.thresholds import HARMLESS_ROUNDING, SOLVER_NOISE
from modgen.problems.game_data.tables.exhibits import claimed_answer
from modgen.problems.nash.shown_answer import ShownAnswer, captions_contradict, read_shown_answer
from modgen.programs.names import canonical
from modgen.programs.program import Program
from modgen.programs.simplex import ExactLp

_NOT_ONE = "The strategies in the output are not an equilibrium of the true game."
_PASSED = verdict(
    "pass",
    "equilibrium-holds",
    "The output is an equilibrium of the true game, to the digits printed.",
)

Shown = dict[int, Printed]


def _is_best_response_within_rounding(
    table: NormalForm, player: int, mix: Shown, opponent_mix: Shown, slack: Fraction
) -> bool:
    """Whether the player's mix is a best response to one that prints like the opponent's."""
    program = Program()
    columns = {
        t: program.add_column(
            "",
            max(Fraction(0), Fraction(p.value - p.tolerance - SOLVER_NOISE)),
            Fraction(p.value + p.tolerance + SOLVER_NOISE),
        )
        for t, p in opponent_mix.items()
        if p.value or p.tolerance > SOLVER_NOISE
    }
    best = program.add_column("", None)
    program.add_row("", dict.fromkeys(columns.values(), 1), 1, 1)
    for s, row in enumerate(table.own_rows(player).tolist()):
        used = s in mix and mix[s].value > mix[s].tolerance + SOLVER_NOISE
        terms = {column: -row[t] for t, column in columns.items()} | {best: 1}
        program.add_row("", terms, 0, slack * table.scale if used else None)
    return ExactLp(program).solve().status == "optimal"


def _in_true_order(sides: Sequence[Distribution], match: Match) -> list[Shown] | None:
    shown: list[Shown] = [{}, {}]
    for side in PLAYERS:
        for printed, strategy in zip(sides[side], match.alignment.strategies[side], strict=True):
            if strategy is not None:
                shown[match.alignment.player(side)][strategy] = printed
            elif printed.value > printed.tolerance + SOLVER_NOISE:
                return None
    return shown


def _listed(labels: Sequence[str], numbers: Distribution) -> str:
    pairs = zip(labels, numbers, strict=True)
    return ", ".join(f"{label} {n.value:g}" for label, n in pairs if n.value) or "all 0"


def _not_a_distribution(sides: Sequence[Distribution], match: Match) -> Verdict | None:
    for side, numbers in enumerate(sides):
        total = sum(n.value for n in numbers)
        slack = sum(n.tolerance + SOLVER_NOISE for n in numbers)
        if abs(total - 1) > slack or min(n.value + n.tolerance for n in numbers) < -SOLVER_NOISE:
            shown = _listed(match.tables.labels[side], numbers)
            message = (
                f"One player's numbers in the output ({shown}) are not probabilities that add up "
                "to 1."
            )
            return verdict("fail", "not-probabilities", message)
    return None


def _deviation(shown: Sequence[Shown], match: Match) -> str:
    table = match.truth
    mixes: list[Mix] = [
        {s: Fraction(p.value) for s, p in printed_mix.items() if p.value > 0}
        for printed_mix in shown
    ]
    gains = []
    for player in PLAYERS:
        earnings = table.earnings(player, mixes[1 - player])
        best = max(range(len(earnings)), key=earnings.__getitem__)
        losses = {s: share * (earnings[best] - earnings[s]) for s, share in mixes[player].items()}
        worst = max(losses, key=losses.__getitem__)
        gains.append((losses[worst], player, worst, best, earnings))
    _, player, worst, best, earnings = max(gains)
    side = match.alignment.player(player)
    names = dict(zip(match.alignment.strategies[side], match.tables.labels[side], strict=True))
    better = names.get(best, f"{table.strategies[player][best]}, which the model lacks,")

    def earned(strategy: int) -> str:
        """A sum of rounded probabilities is seldom exactly 0."""
        is_noise = abs(earnings[strategy]) < (earnings[best] - earnings[worst]) / 10**9
        return "0" if is_noise else f"{float(earnings[strategy]):.7g}"

    return (
        f"Player {player + 1} plays strategy {names[worst]} with probability "
        f"{float(mixes[player][worst]):.6g} and earns {earned(worst)} from it, but "
        f"strategy {better} would earn {earned(best)}."
    )


def _contains(numbers: list[Printed], wanted: list[Fraction]) -> bool:
    left = sorted(numbers, key=lambda number: number.tolerance)
    for share in wanted:
        found = next((n for n in left if n.covers(float(share), SOLVER_NOISE)), None)
        if found is None:
            return False
        left.remove(found)
    return True


def _labels_disagree(
    answer: ShownAnswer, match: Match | None, table: NormalForm, profile: Sequence[Mix]
) -> bool:
    """Whether a mix has the model's or the game's labels, with the numbers on other strategies."""
    meanings: list[dict[str, Fraction]] = [
        {canonical(name): profile[p].get(s, Fraction(0)) for s, name in enumerate(names)}
        for p, names in enumerate(table.strategies)
    ]
    if match and match.is_trusted and match.truth.shape == table.shape:
        for side, labels in enumerate(match.tables.labels):
            mix = profile[match.alignment.player(side)]
            pairs = zip(labels, match.alignment.strategies[side], strict=True)
            meanings.append(
                {canonical(a): mix.get(s, Fraction(0)) for a, s in pairs if s is not None}
            )
    for shown in answer.mixes:
        fitting = [meaning for meaning in meanings if shown.keys() <= meaning.keys()]
        if fitting and not any(
            all(
                number.covers(float(meaning[label]), SOLVER_NOISE)
                for label, number in shown.items()
            )
            for meaning in fitting
        ):
            return True
    return False


def _by_numbers_alone(answer: ShownAnswer, match: Match | None, table: NormalForm) -> Verdict:
    """Judge an output whose strategies cannot be told apart by whether it has the right numbers."""
    unsure = verdict(
        "review",
        "strategies-unclear",
        "The grader could not tell which strategies the numbers in the output belong to.",
    )
    if sum(table.shape) > QUICK_STRATEGIES:
        return unsure
    extremes = extreme_equilibria(table)
    profiles = extremes.profiles
    numbers = [n for side in answer.sides for n in side] if answer.sides else answer.numbers
    for first, second in profiles:
        shares = [*first.values(), *second.values()]
        if _contains(numbers, shares):
            if answer.sides or _labels_disagree(answer, match, table, (first, second)):
                return unsure
            telling = len(set(shares) - {1}) > 2 and answer.is_computed
            message = (
                "The output has the probabilities of the true equilibrium. Its names are not the "
                "model's, so only the numbers were compared."
            )
            return verdict("pass", "equilibrium-holds", message) if telling else unsure
    right_mixes = [list(mix.values()) for profile in profiles for mix in profile]
    # A missing mix proves nothing, since it may be in another file. A wrong one does.
    wrong = [
        shown
        for shown in answer.mixes
        if not any(_contains(list(shown.values()), mix) for mix in right_mixes)
    ]
    if not extremes.are_isolated or not (answer.sides or wrong):
        return unsure
    message = f"{_NOT_ONE} No equilibrium has these probabilities, in whatever order."
    return verdict("fail", "not-an-equilibrium", message, _NOT_ONE)


def _judge_shown(game: Game, match: Match | None, answer: ShownAnswer) -> Verdict:
    if answer.sides and match:
        if failure := _not_a_distribution(answer.sides, match):
            return failure
        if match.is_trusted and (shown := _in_true_order(answer.sides, match)):
            rounding = match.alignment.rounding
            slack = Fraction(2 * rounding if rounding <= HARMLESS_ROUNDING else 0)
            if all(
                _is_best_response_within_rounding(match.truth, p, shown[p], shown[1 - p], slack)
                for p in PLAYERS
            ):
                return _PASSED
            return verdict(
                "fail", "not-an-equilibrium", f"{_NOT_ONE} {_deviation(shown, match)}", _NOT_ONE
            )
    return _by_numbers_alone(answer, match, game.normal_form())


def judge_equilibrium(game: Game, match: Match | None, reproduction: Reproduction) -> Verdict:
    answer = read_shown_answer(match, reproduction)
    if not answer.sides and not answer.numbers and not reproduction.output.columns:
        return NO_STRATEGIES
    found = _judge_shown(game, match, answer)
    if not match or not answer.sides:
        return replace(found, inferred="The output's numbers could not be tied to strategies.")
    if (
        found.status == "pass"
        and reproduction.point
        and captions_contradict(reproduction.output, match, answer.sides)
    ):
        message = (
            "The model's variables hold an equilibrium, but its text prints them under the wrong "
            "players or strategies."
        )
        found = verdict("review", "captions-contradict", message)
    mixes = [_listed(*pair) for pair in zip(match.tables.labels, answer.sides, strict=True)]
    first, second = (shorten(mixes[match.alignment.player(p)], 300) for p in PLAYERS)
    inferred = f"The output has player 1 play {first}, and player 2 play {second}."
    return replace(found, inferred=inferred, exhibits=(claimed_answer(match, answer.sides),))
