"""The tests in the students' checker. They come with their optima, and without the reference."""

import contextlib
import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

from modgen.grading.instances import ReferenceInstance
from modgen.problems.own.brief import Brief
from modgen.problems.own.choosing import Chooser, size_of_data
from modgen.problems.own.study import Study, study_of
from modgen.programs.optima import UnfinishedError, slanted
from modgen.programs.program import Number, Terms

PRACTICE_TESTS, _MOST_COLUMNS_ENCLOSED = 40, 6


def _enclosure(instance: ReferenceInstance) -> Iterator[tuple[Terms, Number, Number]]:
    """Yield exact limits on the right answers in some directions, by their places in the answer.

    Where there is only one right answer, the limits leave no other.
    """
    optima, columns = instance.exact_optima, instance.answer_columns
    ends = [[point[j] for j in columns] for point in map(optima.furthest, slanted(columns))]
    if ends[0] == ends[1]:
        for place, value in enumerate(ends[0]):
            yield {place: 1}, value, value
        return
    ways: list[Terms] = [{column: 1} for column in columns[:_MOST_COLUMNS_ENCLOSED]]
    for way in [slanted(columns, is_upward=True)[0], *ways]:
        least, most = optima.extent(way)
        yield {columns.index(column): weight for column, weight in way.items()}, least, most


def _stored(study: Study, instance: ReferenceInstance) -> dict[str, Any]:
    data, columns = instance.data, instance.reference.columns
    return {
        "sets": {name: list(family.items()) for name, family in data.sets.items()},
        "params": {name: list(cells.items()) for name, cells in data.params.items()},
        "columns": [(columns[j].name, columns[j].integer) for j in instance.answer_columns],
        "rows": [
            (list(way.items()), str(low), str(high)) for way, low, high in _enclosure(instance)
        ],
        "value": str(instance.exact_optima.objective if instance.needs_value else 0),
        "is_within_range": study.is_within_range(data),
    }


def practice_definition(brief: Brief) -> str:
    """Use this only in a worker. These draws are not the grader's own."""
    study, tests = study_of(brief), []
    drawn = islice(Chooser(study, f"practice {study.seed}").solvable(), PRACTICE_TESTS)
    for instance in sorted(drawn, key=lambda instance: size_of_data(instance.data)):
        with contextlib.suppress(UnfinishedError):
            tests.append(_stored(study, instance))
    return json.dumps(
        {
            "inputs": study.model.inputs,
            "declarations": study.declarations,
            "answer": brief.answer,
            "needs_value": brief.needs_value,
            "numbers": study.numbers,
            "partial": study.model.partial,
            "tests": tests,
        }
    )
