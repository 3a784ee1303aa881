"""Signs of shared work, for a person to judge. They never change a score.

Correct models look alike and give the same output, so neither is a sign by itself.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from modgen.core.words import joined
from modgen.course.variants.manifest import Manifest, Variant
from modgen.grading.findings import Assessment, trace_of_tables
from modgen.grading.submission import Language
from modgen.problems.setting.exercise import Exercise
from modgen.problems.setting.fairness import Answer

Works = Mapping[str, Assessment]
"""The key of each student maps to the assessment of their work."""
Variants = Sequence[tuple[str, Variant]]
REFERENCE = "reference-model"
_OTHER_VARIANT = "answer-to-another-variant"
_COMMON = 3
"""Names that more models than this use point at nobody."""
_CLOSE, _PLAIN_DENOMINATOR = 6e-5, 20


@dataclass(frozen=True)
class Resemblance:
    kind: str
    students: tuple[str, ...]
    message: str
    problem: str = ""
    """In a homework, this is the key of the problem."""


def _grouped(works: Works, trace: str) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for key, work in works.items():
        if value := getattr(work.files.traces, trace):
            groups[value].append(key)
    return groups


def _is_not_its_models(work: Assessment) -> bool:
    """A model that does not run, as when its data was forgotten, may well have given its output."""
    reproducible = work.parts["reproducible"]
    if reproducible.status != "fail":
        return False
    return work.compiles.status == "pass" or not work.files.traces.declares_outputs_variables


def _foreign_outputs(works: Works) -> Iterator[Resemblance]:
    by_output, by_variables = _grouped(works, "output"), _grouped(works, "model_variables")
    for key, work in works.items():
        traces, status = work.files.traces, {name: part.status for name, part in work.parts.items()}
        if not _is_not_its_models(work):
            continue
        twins = [other for other in by_output.get(traces.output, ()) if other != key]
        authors = by_variables.get(traces.output_variables, [])
        is_wrong = "fail" in (status["normal_form"], status["formulation"])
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
        elif is_wrong and status["equilibrium"] == "pass":
            message = f"{key}'s output has the right answer, but their model does not give it."
            yield Resemblance("answer-not-from-the-model", (key,), message)


def _foreign_data(
    works: Works, variants: Variants, exercise: Exercise[Any]
) -> Iterator[Resemblance]:
    wrong = [key for key, work in works.items() if work.parts["normal_form"].status == "fail"]
    owners = defaultdict(list)
    for owner, variant in variants if wrong else ():
        owners[trace_of_tables(exercise.tables(variant.scenario()))].append(owner)
    for key in wrong:
        found = owners.get(works[key].files.traces.tables, [])
        if len(found) == 1 and key not in found:
            message = f"{key}'s numbers are those of {found[0]}'s variant, not of their own."
            yield Resemblance("data-of-another-variant", (key, *found), message)


def _shared_outputs(works: Works) -> Iterator[Resemblance]:
    """Yield a sign for each set of identical outputs that is wrong for some of its students.

    With variants, no two students' own games give the same mixed answer.
    """
    for keys in _grouped(works, "output").values():
        wrong = [key for key in keys if works[key].parts["equilibrium"].status != "pass"]
        # Where the output is not the model's, that is the more telling sign.
        is_new = not any(_is_not_its_models(works[key]) for key in keys)
        if len(keys) > 1 and wrong and is_new and works[wrong[0]].files.traces.probabilities:
            students = tuple(dict.fromkeys((*wrong, *keys)))
            message = (
                f"The outputs of {joined(students)} are identical, though their variants differ."
            )
            yield Resemblance("identical-output", students, message)


def _holds(numbers: Sequence[float], answer: Answer) -> bool:
    """Tell whether an answer's fractions are all among the numbers, and too odd for chance."""
    shares = {share for share in answer if 0 < share < 1}
    if len(shares) < 3 and all(share.denominator <= _PLAIN_DENOMINATOR for share in shares):
        return False
    return all(
        any(abs(number - share) < _CLOSE for number in numbers) for share in map(float, shares)
    )


def _foreign_answers(
    works: Works, variants: Variants, exercise: Exercise[Any]
) -> Iterator[Resemblance]:
    wrong = [key for key, work in works.items() if work.parts["equilibrium"].status != "pass"]
    wrong = [key for key in wrong if works[key].files.traces.probabilities]
    # By its smallest fraction, so that only a few answers need comparing with each output.
    answers = sorted(
        (float(min(share for share in answer if 0 < share < 1)), owner, answer)
        for owner, variant in (variants if wrong else ())
        for answer in set(exercise.likely_answers(variant.scenario(), variant.answer))
        if any(0 < share < 1 for share in answer)
    )
    smallest = [entry[0] for entry in answers]
    for key in wrong:
        numbers = works[key].files.traces.probabilities
        spans = (range(*(bisect_left(smallest, n + d) for d in (-_CLOSE, _CLOSE))) for n in numbers)
        near = (answers[k] for k in sorted({k for span in spans for k in span}))
        owners = list(dict.fromkeys(owner for _, owner, answer in near if _holds(numbers, answer)))
        if owners and key not in owners:
            whose = " or ".join(f"{owner}'s" for owner in owners)
            message = f"{key}'s output is an answer to {whose} variant, not to their own."
            yield Resemblance(_OTHER_VARIANT, (key, *owners), message)


def _one_for_each_case(signs: Iterable[Resemblance]) -> list[Resemblance]:
    """Signs about the same students, or about some of them, become one with all their words."""
    cases: list[Resemblance] = []
    for sign in signs:
        for number, case in enumerate(cases):
            first, second = set(case.students), set(sign.students)
            if first >= second or first <= second:
                students = tuple(dict.fromkeys((*case.students, *sign.students)))
                cases[number] = Resemblance(case.kind, students, f"{case.message} {sign.message}")
                break
        else:
            cases.append(sign)
    return cases


def _references(works: Works, models: Sequence[tuple[Language, str]]) -> Iterator[Resemblance]:
    traces = {language.reader.trace_of_statements(text) for language, text in models}
    if keys := [key for key, work in works.items() if work.files.traces.statements in traces]:
        message = (
            "This is the reference model that modgen writes, statement for statement, apart from "
            "names, comments and any objective."
        )
        yield Resemblance(REFERENCE, tuple(keys), message)


def _identical_models(works: Works) -> Iterator[Resemblance]:
    for keys in _grouped(works, "model").values():
        if len(keys) > 1:
            message = f"{len(keys)} model files are identical, comments and all."
            yield Resemblance("identical-model", tuple(keys), message)


def find_resemblances(
    works: Works, teams: Iterable[Sequence[str]], manifest: Manifest | None, exercise: Exercise[Any]
) -> list[Resemblance]:
    """`works` has only the first of each team, who stands for the others' variants too."""
    first_of = {member: team[0] for team in teams for member in team}
    # A case takes its kind and its first student from its first sign.
    found: list[Resemblance] = []
    if manifest:
        variants = [(first_of.get(key, key), variant) for key, variant in manifest.variants.items()]
        found += _foreign_answers(works, variants, exercise)
        found += _foreign_data(works, variants, exercise)
        found += _shared_outputs(works)
    found += [*_identical_models(works), *_foreign_outputs(works)]
    return [*_one_for_each_case(found), *_references(works, exercise.reference_models())]
