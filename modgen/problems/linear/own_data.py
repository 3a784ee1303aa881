"""Is a model right on the data that it was handed in with?"""

from dataclasses import replace
from typing import Any

from modgen.grading.findings import Finding
from modgen.grading.reference import Instance
from modgen.grading.trial import find_fault
from modgen.problems.game_data.sources import Tie
from modgen.programs.names import canonical, family_of, join_name, split_name
from modgen.programs.program import Program

_WRONG = "On the data that was handed in, the model has no optimum or one with a wrong answer."


def _in_true_names(program: Program, instance: Instance, tie: Tie[Any]) -> Program:
    families = set(map(family_of, instance.probabilities))
    columns = []
    for column in program.columns:
        family, key = split_name(canonical(column.name))
        subscripts = tie.subscripts(key) if family in families else None
        columns.append(
            replace(column, name=join_name(family, subscripts)) if subscripts else column
        )
    return replace(program, columns=columns)


def fault_on_own_data(program: Program, instance: Instance, tie: Tie[Any]) -> Finding | None:
    """The hint says no more than that, since the right answer there may be the homework's."""
    renamed = _in_true_names(program, instance, tie)
    if not renamed.places.keys() >= set(instance.answer):
        return None
    fault = find_fault(renamed, instance, search=False)
    if fault is None or fault.is_slight:
        return None
    reason = f" {fault.broken.told(fault.point)}" if fault.broken and fault.point else ""
    return Finding(fault.code, _WRONG + reason, _WRONG)
