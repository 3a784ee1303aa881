"""How an instructor's own problem is graded, with its reference and its hidden tests."""

from functools import cached_property, partial

from modgen.grading.findings import Verdict
from modgen.grading.instances import ReferenceInstance
from modgen.grading.problem import Attempt, DataFit, Problem
from modgen.grading.submission import Reproduction, Starter, Submission
from modgen.problems.own.answer import judge_answer, shown_in, unless_shown, unsure
from modgen.problems.own.brief import from_definition
from modgen.problems.own.data_verdict import DataComparison
from modgen.problems.own.formulation import Test
from modgen.problems.own.problem import OwnAttempt
from modgen.problems.own.shrinking import shrunk
from modgen.problems.own.signature import NamedSignature
from modgen.problems.own.study import study_of
from modgen.programs.names import family_of, join_name, split_name


class GradedProblem(Problem[str]):
    """A task gives the data of a student's variant, or "" for the assignment's own."""

    def __init__(self, definition: str) -> None:
        brief, self._hidden = from_definition(definition)
        self.study = study_of(brief)

    @cached_property
    def tests(self) -> list[Test]:
        study, tests = self.study, []
        for hidden in self._hidden:
            data = study.model.read(hidden.text)
            tests.append(Test(study.instance(data), hidden.doubt, study.is_within_range(data)))
        return tests

    def prepare(self, seed: str) -> None:
        for instance in (*(test.instance for test in self.tests), self.study.assigned()):
            instance.prepare()
        _ = self.study.patterns

    def contract(self, given: str | None) -> Starter:
        study, model = self.study, self.study.model
        meanings = {name: f"the answer keeps {rule}" for name, rule in model.rules.items()}
        meanings |= dict.fromkeys(model.objectives, "what the task asks to optimise")
        return Starter(
            study.declarations,
            NamedSignature(model.inputs, study.brief.answer, model.data),
            lambda student_data: study.assigned(),
            reference=model.without_comments,
            meanings=meanings,
            numbers=study.numbers,
            partial=model.partial,
        )

    def attempt(self, given: str | None, submission: Submission) -> Attempt:
        return _GradedAttempt(self, self.study.assigned(given or ""), submission)

    def judge_answer_without_model(self, given: str | None, reproduction: Reproduction) -> Verdict:
        shown = shown_in(reproduction, self.study.brief.answer, None)
        true = self.study.assigned(given or "")
        return unless_shown(shown, reproduction) or judge_answer(true, shown)


class _GradedAttempt(OwnAttempt):
    def __init__(
        self, problem: GradedProblem, true: ReferenceInstance, submission: Submission
    ) -> None:
        self._study, self._true = problem.study, true
        tests = [*problem.tests, Test(true, is_secret=True)]
        super().__init__(submission, self._study.brief.answer, tests, partial(shrunk, self._study))

    @cached_property
    def _comparison(self) -> DataComparison | None:
        if isinstance(self._data, Verdict):
            return None
        return DataComparison(self._study, self._true, self._data)

    @property
    def fit(self) -> DataFit:
        return self._comparison.fit if self._comparison else DataFit()

    def judge_data(self) -> Verdict:
        if self._comparison:
            return self._comparison.verdict(self.submission)
        return super().judge_data()

    def _in_the_students_labels(self, comparison: DataComparison) -> dict[str, str]:
        origins, answer, names = self._study.origins, self._true.answer, {}
        back = {theirs: mine for mine, theirs in comparison.renaming.items()}
        for variable in self._study.brief.answer:
            keys = [split_name(name)[1] for name in answer if family_of(name) == variable]
            homes = origins.homes(variable, keys, origins.model.roles[variable].indexed_by)
            for key in keys:
                student_key = comparison.assigned.renamed_key(key, homes, back)
                names[join_name(variable, key)] = join_name(variable, student_key)
        return names

    def judge_answer(self, reproduction: Reproduction) -> Verdict:
        shown, comparison = self._shown(reproduction), self._comparison
        if absent := unless_shown(shown, reproduction):
            return absent
        if comparison is None or reproduction.is_of_other_data:
            # Unless it has the assignment's labels, such an output is left to a person.
            return judge_answer(self._true, shown)
        if not comparison.slips and (own_instance := comparison.own_instance):
            return judge_answer(own_instance, shown)
        if not comparison.is_sure:
            return unsure("The grader could not tell what the labels in the output stand for.")
        return judge_answer(self._true, shown, self._in_the_students_labels(comparison))

    def suits_own_data(self, reproduction: Reproduction) -> bool:
        own_instance = self._comparison.own_instance if self._comparison else None
        if own_instance is None:
            return False
        return judge_answer(own_instance, self._shown(reproduction)).status == "pass"
