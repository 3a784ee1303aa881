"""Where no output is handed in, judge each optimal point of a model on the student's own data."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product

from modgen.core.printed import Printed
from modgen.grading import policy
from modgen.grading.findings import Finding, Verdict, finding, verdict
from modgen.grading.problem import Attempt
from modgen.grading.submission import Reproduction, SelfContained
from modgen.grading.trial import listed
from modgen.programs.optima import ExactOptima, RoughOptima, UnfinishedError, slanted
from modgen.programs.optimal_set import InconclusiveError, Maximizer, at_optimum, search_points
from modgen.programs.output import Output
from modgen.programs.program import Number, Program, Row, Terms

_MOST_INTEGERS_ENUMERATED, _MOST_COLUMNS_PUSHED, _TURNS = 24, 40, 4
_PASSED = verdict("pass", "answer-holds", "On your data, the model's optimal points are right.")
_Judge = Callable[[Sequence[Number]], Verdict | None]


def _directions(columns: Sequence[int]) -> Iterator[Terms]:
    for turn in range(_TURNS):
        yield from slanted(columns, turn)
    if len(columns) <= _MOST_COLUMNS_PUSHED:
        for column, sign in product(columns, (1, -1)):
            yield {column: sign}


def _first_wrong(program: Program, optima: ExactOptima, judge: _Judge) -> Verdict | None:
    if found := judge(optima.values):
        return found
    if len(program.integers) > _MOST_INTEGERS_ENUMERATED:
        furthest = (optima.furthest(way) for way in slanted(optima.watched))
        return next(filter(None, map(judge, furthest)), None)

    def examine(maximize: Maximizer) -> Verdict | None:
        corners = list(filter(None, map(maximize, _directions(optima.watched))))
        middle = [sum(values) / len(corners) for values in zip(*corners, strict=True)]
        return next(filter(None, map(judge, filter(None, [*corners, middle]))), None)

    face = at_optimum(program, optima.objective)
    reach = {j: 2 + 2 * abs(Fraction(optima.values[j])) for j in optima.watched}
    face.rows += [Row("box", {j: 1}, -far, far) for j, far in reach.items()]
    return search_points(face, optima.watched, examine)


def _about_a_point(found: Finding, lead: str) -> Finding:
    """A problem words its findings for an output, which such a student has none of."""
    message, hint = (text.replace(" in the output", "") for text in (found.message, found.hint))
    return replace(found, message=f"{lead} {message}", hint=f"{lead} {hint}")


def _searched(attempt: Attempt, program: Program, answer: Sequence[str]) -> Verdict:
    places = program.places
    optima = ExactOptima(program, [places[name] for name in answer])
    if optima.status != "optimal":
        if RoughOptima(program, ()).status != optima.status:
            raise InconclusiveError("whether it has a solution depends on rounding")
        message = f"On your data the model is {optima.status}, so it gives no answer."
        return verdict("fail", "no-solution", message, lacks="output")
    right: set[tuple[float, ...]] = set()

    def judge(values: Sequence[Number]) -> Verdict | None:
        point = {name: values[places[name]] for name in answer}
        if (key := tuple(round(float(value), 9) for value in point.values())) in right:
            return None
        shown = {name: Printed(float(value), 0) for name, value in point.items()}
        reproduction = Reproduction(
            Output("optimal", columns=shown, coverage="all"), _PASSED, shown
        )
        found = attempt.judge_answer(reproduction)
        if found.status == "pass":
            right.add(key)
            return None
        exact = {name: Fraction(value) for name, value in point.items()}
        lead = f"On your data, this is an optimal point of the model: {listed(exact)}."
        first, *rest = found.findings
        found = replace(found, findings=(_about_a_point(first, lead), *rest), inferred="")
        return (
            replace(found, follows_from="table") if attempt.suits_own_data(reproduction) else found
        )

    return _first_wrong(program, optima, judge) or _PASSED


def judge_optima(attempt: Attempt, data: Verdict, formulation: Verdict) -> Verdict:
    submission = attempt.submission
    assert isinstance(submission, SelfContained)
    if submission.program is None:
        cause = submission.judge_building()
        lead = finding(
            "model-does-not-run", "The grader got no model for your data, and so no answer."
        )
        return replace(cause, findings=(lead, *cause.findings[:1]), lacks=None)
    if data.status == formulation.status == "pass":
        return _PASSED  # the formulation's tests took in the student's own data
    try:
        found = _searched(attempt, replace(submission.program, constant=0), submission.answer)
    except (InconclusiveError, UnfinishedError) as doubt:
        reason = str(doubt) or "the search did not finish"
        return verdict("review", "untested", f"The optimal points could not be tried: {reason}.")
    if policy.may_follow_from_data(attempt.fit, data, formulation, found):
        return found
    return replace(found, follows_from=None)
