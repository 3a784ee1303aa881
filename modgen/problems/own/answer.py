"""Is the answer in an output optimal for the assignment's data, to the digits printed?"""

import re
from collections.abc import Collection
from fractions import Fraction
from typing import NamedTuple

from modgen.core.numbers import show_to_compare, simplest
from modgen.core.printed import Printed, numbers_in
from modgen.grading.answers import with_values_listed
from modgen.grading.findings import Finding, Verdict, verdict
from modgen.grading.instances import ReferenceInstance
from modgen.grading.submission import Reproduction
from modgen.grading.thresholds import INTEGER_TOLERANCE, SAME_OBJECTIVE, SOLVER_NOISE
from modgen.grading.wrong_answers import why_wrong
from modgen.programs.names import canonical, family_of, split_name
from modgen.programs.program import Program

_NOT_RIGHT = "The answer in the output is not optimal for the assignment's data."
_PASSED = verdict(
    "pass", "answer-holds", "The answer in the output is optimal, to the digits printed."
)
_NO_ANSWER = verdict(
    "missing",
    "no-answer",
    "The output shows no answer. Write the solution with `glpsol -o`, or display its variables.",
    lacks="output",
)
_ZERO = Printed(0, 0)


class Shown(NamedTuple):
    values: dict[str, Printed]
    """The members of the answer go by their canonical names."""
    is_whole: bool
    """If this is true, a member that is left out is 0."""
    objective: Printed | None


def unsure(message: str) -> Verdict:
    return verdict("review", "answer-unclear", message)


def _tells_of(text: str, answer: dict[str, Printed]) -> bool:
    """Tell whether a model's own text has more than its objective: labels or values, say."""
    in_use = [name for name, number in answer.items() if abs(number.value) > SOLVER_NOISE]
    labels = {label for name in in_use for label in split_name(name)[1] if not label.isdecimal()}
    is_named = bool(labels) and labels <= set(re.findall(r"[\w+-]+", text))
    return is_named or len(numbers_in(text)) >= max(len(in_use), 1) + (len(answer) > 1)


def shown_in(
    reproduction: Reproduction, variables: Collection[str], program: Program | None
) -> Shown:
    output = reproduction.output

    def of_the_answer(values: dict[str, Printed]) -> dict[str, Printed]:
        named = {canonical(name): number for name, number in values.items()}
        return {name: number for name, number in named.items() if family_of(name) in variables}

    stated = of_the_answer(reproduction.values) or of_the_answer(output.assigned | output.columns)
    if reproduction.point and program:
        behind = of_the_answer({n: Printed(value, 0) for n, value in reproduction.point.items()})
        if stated or _tells_of("\n".join(output.free_lines), behind):
            value = program.objective_value([reproduction.point[c.name] for c in program.columns])
            return Shown(behind, True, output.objective or Printed(float(value), 0))
    return Shown(stated, output.coverage != "some", output.objective)


def unless_shown(shown: Shown, reproduction: Reproduction) -> Verdict | None:
    """Return the verdict on an output in which no answer was found."""
    output = reproduction.output
    if shown.values or output.coverage == "nonzero":
        return None
    if not output.columns and len(numbers_in("\n".join(output.free_lines))) < 2:
        return (
            unsure("The output may name the answer only in words.")
            if len(output.free_lines) > 1
            else _NO_ANSWER
        )
    return unsure("The grader could not find the values of the answer's variables in the output.")


def _wrong(instance: ReferenceInstance, answer: dict[str, Printed]) -> Verdict:
    values = {name: simplest(number.value + 0.0) for name, number in answer.items()}
    doubts = {
        name: Fraction(number.tolerance + SOLVER_NOISE * max(1, abs(number.value)))
        for name, number in answer.items()
    }
    _, reason = why_wrong(instance, values, doubts)
    return verdict("fail", "wrong-answer", f"{_NOT_RIGHT} {reason}", _NOT_RIGHT)


def _with_the_value(instance: ReferenceInstance, stated: Printed | None) -> Verdict:
    """A wrong value beside a right answer has its cause in another part, and costs there."""
    wanted = Fraction(instance.exact_optima.objective)
    if stated is None or stated.covers(float(wanted), SAME_OBJECTIVE * max(1, abs(float(wanted)))):
        return _PASSED
    hint = f"Its objective of {stated.value:.10g} is not the task's optimal value"
    return _PASSED.adding(Finding("wrong-value", f"{hint}, {show_to_compare(wanted)}.", f"{hint}."))


def _judged(instance: ReferenceInstance, shown: Shown, names: dict[str, str]) -> Verdict:
    columns, places = instance.reference.columns, instance.reference.places
    answer = {
        name: shown.values[student_name]
        for name, student_name in names.items()
        if student_name in shown.values
    }
    for name, number in answer.items():
        if columns[places[name]].integer:
            answer[name] = number._replace(tolerance=max(number.tolerance, INTEGER_TOLERANCE))
    whole = dict.fromkeys(instance.answer, _ZERO) | answer
    if instance.has_optimum_like(whole):
        return _with_the_value(instance, shown.objective) if instance.needs_value else _PASSED
    if not shown.is_whole and instance.has_optimum_like(answer):
        return unsure("The output shows only part of the answer, and that part is right.")
    return _wrong(instance, whole if shown.is_whole else answer)


def judge_answer(
    instance: ReferenceInstance, shown: Shown, names: dict[str, str] | None = None
) -> Verdict:
    """`names` has the student's name for each member of the answer, if their labels differ."""
    if instance.best.status != "optimal":
        return unsure("The reference model gives no optimum for this data.")
    names = names or {name: name for name in instance.answer}
    names = {name: canonical(student_name) for name, student_name in names.items()}
    if shown.values and shown.values.keys().isdisjoint(names.values()):
        return unsure("The output's labels are not those of the data.")
    return with_values_listed(_judged(instance, shown, names), shown.values)
