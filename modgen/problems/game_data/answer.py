"""Is the answer in an output right for the game, to the digits printed?"""

import re
from collections.abc import Collection
from fractions import Fraction
from typing import Any

from modgen.core.printed import Printed, numbers_in
from modgen.grading.answers import (
    NO_STRATEGIES,
    adds_up,
    as_shares,
    as_shown,
    numbers_shown,
    with_values_listed,
)
from modgen.grading.findings import Verdict, verdict
from modgen.grading.instances import Condition, ReferenceInstance
from modgen.grading.problem import MOST_COLUMNS_VARIED
from modgen.grading.submission import Reproduction
from modgen.grading.thresholds import LARGEST_UNPRINTED, SOLVER_NOISE
from modgen.problems.game_data.sources import LabelMapping
from modgen.programs.names import canonical, family_of, join_name, split_name
from modgen.programs.optimal_set import extents
from modgen.programs.program import Program

Shown = dict[str, Printed]
"""By the canonical names of columns."""

_NOT_RIGHT = "The answer in the output is not right for the true game."
_PASSED = verdict(
    "pass", "answer-holds", "The output is right for the true game, to the digits printed."
)


def _unsure(message: str) -> Verdict:
    return verdict("review", "strategies-unclear", message)


def _is_mixed(number: Printed) -> bool:
    return LARGEST_UNPRINTED < number.value < 1 - LARGEST_UNPRINTED


def _behind_the_text(
    reproduction: Reproduction, shares: Collection[str], amounts: Collection[str]
) -> Shown:
    """The point at which the model prints this text, if the text shows enough of it."""
    numbers, shown, hidden = numbers_shown(reproduction.output), Shown(), 0
    for name, value in reproduction.point.items():
        if family_of(name) in shares:
            number = as_shown(value, numbers) if value > 0 else None
            hidden += number is None and _is_mixed(Printed(value, 0))
            shown[canonical(name)] = number or Printed(value, 0)
    if 2 * hidden > sum(map(_is_mixed, shown.values())):
        return {}
    return shown | {
        name: Printed(reproduction.point[name], 0) for name in amounts if name in reproduction.point
    }


def _beside_labels(reproduction: Reproduction, columns: Collection[str]) -> Shown:
    """Lines that each name one member in words and give one number, if those add up to 1."""
    labels = {name: split_name(name)[1] for name in columns}
    shown: Shown = {}
    for line in reproduction.output.free_lines:
        words = set(re.findall(r"[^\W\d]\w*", line))
        named = [name for name, key in labels.items() if words.issuperset(key)]
        if len(named) == 1 and len(numbers := numbers_in(line)) == 1:
            shown.setdefault(named[0], numbers[0])
    shares = as_shares(list(shown.values()))
    return dict(zip(shown, shares, strict=True)) if adds_up(shares) else {}


def _shown(
    instance: ReferenceInstance, program: Program | None, reproduction: Reproduction
) -> Shown:
    """Collect the probabilities and amounts that the output shows, under the student's names."""
    shares, output = set(map(family_of, instance.probabilities)), reproduction.output
    for values in (reproduction.values, output.assigned | output.columns):
        named = {canonical(name): number for name, number in values.items()}
        if any(family_of(name) in shares for name in named):
            break
    shown = {name: number for name, number in named.items() if family_of(name) in shares}
    if behind := _behind_the_text(reproduction, shares, instance.amounts):
        shown = behind | shown if reproduction.values else behind
    elif not shown and program:
        columns = [canonical(column.name) for column in program.columns]
        shown = _beside_labels(
            reproduction, [name for name in columns if family_of(name) in shares]
        )
    for name in instance.amounts:
        lines = [line for line in output.free_lines if name in line.lower()]
        stated = numbers_in(lines[0]) if len(lines) == 1 else []
        if name in named:
            shown[name] = named[name]
        elif len(stated) == 1:
            shown.setdefault(name, stated[0])
        elif output.coverage == "nonzero":
            shown[name] = Printed(0, 0)
    return shown


def _in_true_names(
    shown: Shown, instance: ReferenceInstance, mapping: LabelMapping[Any]
) -> Shown | None:
    """Translate an answer to the true game's names and scale, or return None if it plays something
    that the game lacks.
    """
    true: Shown = {}
    for name, number in shown.items():
        family, key = split_name(name)
        if name in instance.amounts:
            true[name] = number.scaled(1 / mapping.scale)
        elif (subscripts := mapping.subscripts(key)) is not None:
            true[join_name(family, subscripts)] = number
        elif not number.covers(0, SOLVER_NOISE):
            return None
    return true


def _fits(instance: ReferenceInstance, shown: Shown, *, rest_is_zero: bool) -> bool:
    """Whether some right answer prints like this."""
    if not all(name in instance.answer or n.covers(0, SOLVER_NOISE) for name, n in shown.items()):
        return False
    if rest_is_zero:
        shown = dict.fromkeys(instance.probabilities, Printed(0, LARGEST_UNPRINTED)) | shown
    return instance.has_optimum_like(shown)


def _why_not(instance: ReferenceInstance, shown: Shown) -> Verdict:
    point = {name: Fraction(number.value) for name, number in shown.items()}
    unshown = set(instance.amounts) - shown.keys()
    conditions = instance.conditions(instance.best.objective, point)
    known = [condition for condition in conditions if unshown.isdisjoint(condition.terms)]

    def is_beyond_the_digits(condition: Condition) -> bool:
        terms = ((abs(float(a)), shown[n]) for n, a in condition.terms.items() if n in shown)
        doubt = sum(a * (number.tolerance + SOLVER_NOISE) for a, number in terms)
        return condition.miss(point) * condition.unit > doubt

    plain = list(filter(is_beyond_the_digits, known))
    alike = [condition for condition in plain if condition.code == plain[0].code] or known
    worst = max(alike, key=lambda condition: condition.miss(point))
    reason = worst.told(point, lambda level: f"{float(level):.7g}")
    is_malformed = worst.code in ("no-sum-to-one", "negative-probability", "not-a-plan")
    code = "not-probabilities" if is_malformed else "wrong-answer"
    return verdict("fail", code, f"{_NOT_RIGHT} {reason}", _NOT_RIGHT)


def _fits_in_no_order(instance: ReferenceInstance, shown: Shown) -> bool:
    """The k-th largest number has to lie between the k-th largest ends of the columns' ranges."""
    numbers = [number for name, number in shown.items() if name not in instance.amounts]
    count, places = len(instance.probabilities), instance.reference.places
    if count > MOST_COLUMNS_VARIED:
        return False
    ranges = extents(instance.reference, [places[name] for name in instance.probabilities])
    size = max(count, len(numbers))
    numbers += [Printed(0, LARGEST_UNPRINTED)] * (size - len(numbers))
    if not ranges:
        return False
    least, most = (sorted(ends) for ends in zip(*ranges + [(0, 0)] * (size - count), strict=True))
    low = sorted(number.value - number.tolerance - 10 * SOLVER_NOISE for number in numbers)
    high = sorted(number.value + number.tolerance + 10 * SOLVER_NOISE for number in numbers)
    return any(low[k] > most[k] or high[k] < least[k] for k in range(size))


def _judge(instance: ReferenceInstance, shown: Shown, mapping: LabelMapping[Any]) -> Verdict:
    true = _in_true_names(shown, instance, mapping)
    if true is not None and _fits(instance, true, rest_is_zero=True):
        if absent := [name for name in instance.amounts if name not in true]:
            return _unsure(f"The probabilities are right, but the output shows no `{absent[0]}`.")
        # In an order that is only the likeliest, a pure or even answer could fit by chance.
        if mapping.is_sure or len({n.value for n in shown.values() if _is_mixed(n)}) > 1:
            return _PASSED
    elif true is not None and mapping.is_sure:
        if _fits(instance, true, rest_is_zero=False):
            return _unsure("The output shows only part of the answer, and that part is right.")
        return _why_not(instance, true)
    elif _fits_in_no_order(instance, shown):
        message = f"{_NOT_RIGHT} No right answer has these probabilities, in whatever order."
        return verdict("fail", "wrong-answer", message, _NOT_RIGHT)
    return _unsure("The grader could not tell which strategies the numbers belong to.")


def _shows_no_values(reproduction: Reproduction) -> bool:
    return not reproduction.output.columns and not reproduction.output.shares()


def shows_an_answer(
    instance: ReferenceInstance, program: Program | None, reproduction: Reproduction
) -> Verdict:
    """Judge only whether an answer is shown, right or not, given any instance of the problem."""
    if _shows_no_values(reproduction) and _shown(instance, program, reproduction).keys() <= set(
        instance.amounts
    ):
        return NO_STRATEGIES
    return _unsure("The answer was not checked.")


def judge_answer(
    instance: ReferenceInstance,
    mapping: LabelMapping[Any],
    program: Program | None,
    reproduction: Reproduction,
) -> Verdict:
    """`instance` is that of the mapping's game, and `program` the student's, if there is one."""
    shown = _shown(instance, program, reproduction)
    if shown.keys() <= set(instance.amounts):
        if _shows_no_values(reproduction):
            return NO_STRATEGIES
        name = family_of(instance.probabilities[0])
        return _unsure(f"The grader could not find the values of `{name}` in the output.")
    return with_values_listed(_judge(instance, shown, mapping), shown)
