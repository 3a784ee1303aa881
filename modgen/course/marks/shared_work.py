"""Signs of shared work, for a person to judge. They never change a score.

Correct models look alike and give the same output, so neither is a sign by itself.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from modgen.course.marks.scoring import Grade
from modgen.course.variants import Manifest

_COMMON = 3
"""Names that more models than this use point at nobody."""
_CLOSE = 6e-5


@dataclass(frozen=True)
class Resemblance:
    kind: str
    students: tuple[str, ...]
    message: str


def _grouped(grades: Sequence[Grade], trace: str) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for grade in grades:
        if value := getattr(grade.assessment.files.traces, trace):
            groups[value].append(grade.student.key)
    return groups


def _foreign_outputs(grades: Sequence[Grade]) -> Iterator[Resemblance]:
    by_output, by_variables = _grouped(grades, "output"), _grouped(grades, "model_variables")
    for grade in grades:
        key, traces = grade.student.key, grade.assessment.files.traces
        if grade.assessment.parts["reproducible"].status != "fail":
            continue
        twins = [other for other in by_output.get(traces.output, ()) if other != key]
        authors = by_variables.get(traces.output_variables, [])
        if twins:
            message = (
                f"{key}'s output does not come from their model, and is identical to that of "
                f"{', '.join(twins[:5])}."
            )
            yield Resemblance("identical-output", (key, *twins[:5]), message)
        elif 0 < len(authors) <= _COMMON and key not in authors:
            message = (
                f"{key}'s output has the variables of the model of {', '.join(authors)}, not of "
                "their own."
            )
            yield Resemblance("output-of-another-model", (key, *authors), message)


def _foreign_answers(grades: Sequence[Grade], manifest: Manifest) -> Iterator[Resemblance]:
    answers = sorted(
        ([float(p) for p in v.answer if p], key) for key, v in manifest.variants.items() if v.answer
    )
    firsts = [shares[0] for shares, _ in answers]
    for grade in grades:
        numbers = grade.assessment.files.traces.probabilities
        if grade.assessment.parts["equilibrium"].status == "pass":
            continue
        near = {
            k
            for n in numbers
            for k in range(bisect_left(firsts, n - _CLOSE), bisect_left(firsts, n + _CLOSE))
        }
        for shares, owner in (answers[k] for k in sorted(near)):
            if owner != grade.student.key and all(
                any(abs(n - p) < _CLOSE for n in numbers) for p in shares
            ):
                message = (
                    f"{grade.student.key}'s output is the answer to {owner}'s variant, not to "
                    "their own."
                )
                if grade.parts["equilibrium"].credit:
                    message += " It has follow-through credit, which an override can take away."
                yield Resemblance("answer-to-another-variant", (grade.student.key, owner), message)


def find_resemblances(grades: Sequence[Grade], manifest: Manifest | None) -> list[Resemblance]:
    found = [
        Resemblance(
            "identical-model",
            tuple(keys),
            f"{len(keys)} model files are identical, comments and all.",
        )
        for keys in _grouped(grades, "model").values()
        if len(keys) > 1
    ]
    found += _foreign_outputs(grades)
    if manifest:
        found += _foreign_answers(grades, manifest)
    return found
