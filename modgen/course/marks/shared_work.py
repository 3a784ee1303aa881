"""Signs of shared work, for a person to judge. They never change a score.

Correct models look alike and give the same output, so neither is a sign by itself.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from modgen.course.marks.scoring import Grade
from modgen.course.variants.manifest import Manifest
from modgen.grading.findings import Assessment
from modgen.languages import trace_of_statements

Works = Mapping[str, Assessment]
"""The key of each student maps to the assessment of their work."""
REFERENCE = "reference-model"
_OTHER_VARIANT = "answer-to-another-variant"
_COMMON = 3
"""Names that more models than this use point at nobody."""
_CLOSE = 6e-5


@dataclass(frozen=True)
class Resemblance:
    kind: str
    students: tuple[str, ...]
    message: str


def _grouped(works: Works, trace: str) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for key, work in works.items():
        if value := getattr(work.files.traces, trace):
            groups[value].append(key)
    return groups


def _foreign_outputs(works: Works) -> Iterator[Resemblance]:
    by_output, by_variables = _grouped(works, "output"), _grouped(works, "model_variables")
    for key, work in works.items():
        traces = work.files.traces
        if work.parts["reproducible"].status != "fail":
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


def _foreign_answers(works: Works, manifest: Manifest) -> Iterator[Resemblance]:
    fractions = {
        key: [float(p) for p in v.answer if 0 < p < 1] for key, v in manifest.variants.items()
    }
    answers = sorted((shares, key) for key, shares in fractions.items() if shares)
    firsts = [shares[0] for shares, _ in answers]
    for key, work in works.items():
        numbers = work.files.traces.probabilities
        if work.parts["equilibrium"].status == "pass":
            continue
        near = {
            k
            for n in numbers
            for k in range(bisect_left(firsts, n - _CLOSE), bisect_left(firsts, n + _CLOSE))
        }
        for shares, owner in (answers[k] for k in sorted(near)):
            if owner != key and all(any(abs(n - p) < _CLOSE for n in numbers) for p in shares):
                message = f"{key}'s output is the answer to {owner}'s variant, not to their own."
                yield Resemblance(_OTHER_VARIANT, (key, owner), message)


def with_credit_noted(sign: Resemblance, grade: Grade) -> Resemblance:
    """Warn of follow-through credit in `grade`, which is that of the first student named."""
    if sign.kind != _OTHER_VARIANT or not grade.parts["equilibrium"].credit:
        return sign
    note = "It has follow-through credit, which an override can take away."
    return replace(sign, message=f"{sign.message} {note}")


def _references(works: Works, models: Sequence[str]) -> Iterator[Resemblance]:
    traces = set(map(trace_of_statements, models))
    if keys := [key for key, work in works.items() if work.files.traces.statements in traces]:
        message = (
            "This is the reference model that modgen writes, statement for statement, apart from "
            "names, comments and any objective."
        )
        yield Resemblance(REFERENCE, tuple(keys), message)


def find_resemblances(
    works: Works, manifest: Manifest | None, reference_models: Sequence[str]
) -> list[Resemblance]:
    found = [
        Resemblance(
            "identical-model",
            tuple(keys),
            f"{len(keys)} model files are identical, comments and all.",
        )
        for keys in _grouped(works, "model").values()
        if len(keys) > 1
    ]
    found += _references(works, reference_models)
    found += _foreign_outputs(works)
    if manifest:
        found += _foreign_answers(works, manifest)
    return found
