"""Why a reference model turns an answer down, in the words of its author."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from modgen.core.numbers import show_briefly, show_to_compare, simplest
from modgen.core.words import joined
from modgen.grading.instances import ReferenceInstance
from modgen.grading.running import Values
from modgen.programs.conflicts import conflict
from modgen.programs.optima import solve_exactly
from modgen.programs.optimal_set import Feasibility
from modgen.programs.program import Column, Number, Program, Row
from modgen.programs.simplex import ExactSolution

_NO_REASON = ("not-optimal", "No right answer has these values.")


def _out_of_range(column: Column, value: Fraction, doubt: Number) -> tuple[str, str] | None:
    stated = f"{column.name} is {show_briefly(value) if not doubt else f'{float(value):g}'}"
    if column.lower is not None and value + doubt < simplest(column.lower):
        return "out-of-range", f"{stated}, but cannot be less than {column.lower:g}."
    if column.upper is not None and value - doubt > simplest(column.upper):
        return "out-of-range", f"{stated}, but cannot be more than {column.upper:g}."
    if column.integer and abs(value - round(value)) > doubt:
        return "not-whole", f"{stated}, but has to be a whole number."
    return None


def why_wrong(
    instance: ReferenceInstance, answer: Values, doubts: Mapping[str, Number] | None = None
) -> tuple[str, str]:
    """Return a code and a sentence for an answer that is known not to be optimal.

    `doubts` says how far each value may be from the one that was meant, as when it was printed.
    """
    if instance.rules is None:
        return _NO_REASON
    reference, places = instance.reference, instance.reference.places
    reach = {name: Fraction((doubts or {}).get(name, 0)) for name in answer}
    for name, value in answer.items():
        if found := _out_of_range(reference.columns[places[name]], value, reach[name]):
            return found
    windows = [Row("", {places[n]: 1}, v - reach[n], v + reach[n]) for n, v in answer.items()]

    def at_the_answer(program: Program) -> ExactSolution:
        return solve_exactly(replace(program, rows=[*program.rows, *windows]))

    if (pinned := at_the_answer(reference)).status == "optimal":
        # The doubts allow a point that is slightly better than the one that was printed.
        pins = [Row("", {places[name]: 1}, value, value) for name, value in answer.items()]
        as_given = solve_exactly(replace(reference, rows=[*reference.rows, *pins]))
        worth = (as_given if as_given.status == "optimal" else pinned).objective
        worth += simplest(reference.constant)
        shown = f"{float(worth):.6g}" if doubts else show_to_compare(worth)
        best = show_to_compare(Fraction(instance.exact_optima.objective))
        return "not-optimal", (
            f"That answer keeps all the rules, but the task's objective is {shown} there, and can "
            f"be as {'high' if reference.maximize else 'low'} as {best}."
        )

    def allows(fewer_rules: Feasibility, pins: object) -> bool:
        return at_the_answer(fewer_rules.program).status == "optimal"

    names = conflict(reference, {}, allows)
    rules = [instance.rules[name] for name in names if name in instance.rules]
    if not rules:
        return _NO_REASON
    if len(rules) == 1:
        return "breaks-a-rule", f"That answer breaks {rules[0]}."
    return "breaks-a-rule", f"That answer breaks {joined(dict.fromkeys(rules), 'or')}."
