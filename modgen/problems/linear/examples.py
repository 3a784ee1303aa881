"""Quick tests that spare most candidates for a repair the whole one."""

from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from modgen.grading.reference import Instance
from modgen.grading.trial import find_fault
from modgen.languages.mathprog.binding.inference import Binding
from modgen.languages.mathprog.repair.screening import Example, Obstacle
from modgen.problems.game_data.attempt import Examination
from modgen.problems.game_data.draws import ORDINARY, draws
from modgen.programs.branching import may_branch_for_ever
from modgen.programs.optimal_set import InconclusiveError
from modgen.programs.program import Program

if TYPE_CHECKING:
    from modgen.problems.linear.checks import AnyChecks

_SCREENED = ORDINARY[7:12]
_FAILURES_SCREENED = 2


def _count_faults(instance: Instance, program: Program) -> int:
    """A wrong answer is nearer to a right one than no answer is."""
    if may_branch_for_ever(program) or not program.places.keys() >= set(instance.answer):
        return 3
    try:
        fault = find_fault(program, instance)
    except InconclusiveError:
        return 3
    if fault is None:
        return 0
    return 1 if fault.broken else 2


def examples(problem: "AnyChecks", binding: Binding) -> list[Example] | Obstacle:
    examination = Examination(problem, binding.compiled)
    try:
        if breach := examination.breach():
            return Obstacle("fixed size" if breach.status == "fail" else "tables")
        every = map(examination.within_own_range, draws("", problem.inputs.oddities))
        failed = [one for _, one, _ in islice(examination.failures(every), _FAILURES_SCREENED)]
    except InconclusiveError:
        failed = []
    return [
        Example(
            instance.data,
            [{name: float(v) for name, v in instance.answer_at(instance.best.values).items()}],
            count_faults=partial(_count_faults, instance),
        )
        for instance in (*failed, *map(examination.instance, _SCREENED))
    ]
