"""What every problem needs to read the answer in an output."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from modgen.core.printed import Printed, numbers_in
from modgen.formats.text import shorten
from modgen.grading.exhibits import listing
from modgen.grading.findings import Verdict, verdict
from modgen.grading.submission import Reproduction
from modgen.grading.thresholds import INTEGER_TOLERANCE, LARGEST_UNPRINTED
from modgen.programs.output import Output

Distribution = list[Printed]

_FAILED_RUNS = {
    "error": "The output is an error message, not a solution.",
    "infeasible": "The output says that the model is infeasible, so it holds no answer.",
    "unbounded": "The output says that the model is unbounded, so it holds no answer.",
    "unsolved": "The output says that the solver found no solution.",
}
NO_STRATEGIES = verdict(
    "missing",
    "no-strategies",
    "The output shows no strategies. Write the solution with `glpsol -o`, or display the "
    "probabilities.",
    lacks="output",
)


def adds_up(numbers: Sequence[Printed], total: float = 1) -> bool:
    return (
        abs(sum(n.value for n in numbers) - total)
        <= sum(n.tolerance for n in numbers) + INTEGER_TOLERANCE
    )


def as_shares(numbers: Distribution) -> Distribution:
    return [number.scaled(0.01) for number in numbers] if adds_up(numbers, 100) else numbers


def numbers_shown(output: Output) -> list[Printed]:
    """The positive numbers in a model's own text, and what they would be as percentages."""
    shown = [n for n in numbers_in("\n".join(output.free_lines)) if n.value > 0]
    return shown + [
        Printed(n.value, 0.5 if n.value.is_integer() else n.tolerance).scaled(0.01)
        for n in shown
        if n.value > 1
    ]


def as_shown(value: float, shown: Sequence[Printed]) -> Printed | None:
    """A probability with the digits that the text gives it; None if the text leaves it out."""
    fitting = [number for number in shown if number.covers(value, 1e-9)]
    if not fitting and value > LARGEST_UNPRINTED:
        return None
    if not fitting or value < 1e-9:
        return Printed(value, 0.0)
    return min(fitting, key=lambda number: number.tolerance)


def judge_output(
    reproduction: Reproduction, judge_answer: Callable[[Reproduction], Verdict]
) -> Verdict:
    """Fail an output that holds no solution, and have the problem judge any other."""
    if reproduction.output.outcome in _FAILED_RUNS:
        return verdict(
            "fail", "no-solution", _FAILED_RUNS[reproduction.output.outcome], lacks="output"
        )
    found = judge_answer(reproduction)
    if found.status == "review" and reproduction.output.impossible_probability:
        line = shorten(reproduction.output.impossible_probability, 80)
        message = f'The output says "{line}", but no probability is more than 1.'
        return verdict("fail", "not-probabilities", message)
    return found


def with_values_listed(found: Verdict, values: Mapping[str, Printed]) -> Verdict:
    """Show the staff the values that were read from the output, apart from its zeros."""
    rows = [(name, f"{number.value:g}") for name, number in values.items() if number.value]
    listed = shorten(", ".join(map(" = ".join, rows)), 300) or "only zeros"
    exhibit = listing("Their answer", ("Variable", "Value"), rows)
    return replace(found, inferred=f"The output has {listed}.", exhibits=(exhibit,))
