"""A model's failure on one instance of a problem that has a reference model."""

from functools import partial
from typing import NamedTuple

from modgen.grading.findings import Verdict
from modgen.grading.instances import ReferenceInstance
from modgen.grading.reference_trial import ReferenceTrial
from modgen.grading.running import Example, ModelError, Run, Runner, as_floats
from modgen.grading.sampled_trial import SampledTrial
from modgen.grading.trial import Fault, listed
from modgen.programs.optimal_set import InconclusiveError
from modgen.programs.program import Program


def trial_of(run: Run, instance: ReferenceInstance) -> ReferenceTrial:
    return (ReferenceTrial if instance.make_conditions else SampledTrial)(run, instance)


class Failure(NamedTuple):
    """A model's fault on one instance. Without a trial, the model stopped with an error."""

    trial: ReferenceTrial | None
    fault: Fault | ModelError

    @property
    def is_slight(self) -> bool:
        return isinstance(self.fault, Fault) and self.fault.is_slight

    def verdict(self, *, is_secret: bool = False) -> Verdict:
        if isinstance(self.fault, ModelError):
            return Verdict("fail", (self.fault.finding,))
        assert self.trial
        advice = ""
        if not self.fault.is_exclusion and self.trial.instance.best.status == "optimal":
            advice = f"A right answer there is {listed(self.trial.right_point)}."
        return self.trial.failure(self.fault, advice=advice, is_secret=is_secret)


def failure_on(runner: Runner, instance: ReferenceInstance) -> Failure | None:
    try:
        trial = trial_of(runner.run(instance), instance)
    except ModelError as error:
        if instance.is_optional and error.is_declared:
            return None
        if instance.best.status == "infeasible" and error.is_certain:
            return None  # it gives no answer, and there is none
        if not error.is_certain:
            raise
        return Failure(None, error)
    return Failure(trial, trial.fault) if trial.fault else None


def _wrongness(instance: ReferenceInstance, program: Program) -> int:
    """Rate a program from 0 (right) to 3, with a wrong answer nearer to right than no answer."""
    run = Run(program, {name: name for name in instance.answer}, data_text="")
    try:
        fault = trial_of(run, instance).suspected_fault()
    except InconclusiveError:
        return 3
    if fault is None:
        return 0
    return 2 if fault.kind in ("infeasible", "unbounded") else 1


def example(runner: Runner, instance: ReferenceInstance) -> Example:
    try:
        data_text = runner.run(instance).data_text
    except ModelError as error:
        data_text = error.finding.witness
    # Without conditions to test, a right model may rule out some of several right answers.
    is_needed = instance.make_conditions or instance.has_one_answer
    right = [as_floats(instance.answer_at(instance.best.values))] if is_needed else []
    return Example(data_text, right, wrongness=partial(_wrongness, instance))
