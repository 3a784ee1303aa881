"""What an output folder knows of its last run, and whether today's assignment is the same one."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from modgen.core.errors import InputError
from modgen.course.homework import Homework, SetProblem
from modgen.course.marks.earlier import EarlierCase
from modgen.course.people.students import Student
from modgen.course.people.submissions import Download
from modgen.course.reports.record import NewerRecordError, Record, load_record
from modgen.course.reports.results_file import ResultsFile, StudentResult, last_results
from modgen.course.rubric import Rubric
from modgen.problems.setting.scenarios import Scenario, scenario_digest

_ANOTHER_FOLDER = "Give each assignment a folder of its own with -o."
_IF_CORRECTED = "If this corrects that assignment, add --correction."
_SEVERAL_SOURCES = "more than one source"


def _kinds(rubric: Rubric) -> dict[str, str]:
    return {key: settings.problem.kind for key, settings in rubric.problems.items()}


def _scenarios(problem: SetProblem) -> Iterator[Scenario]:
    """Yield the games or data that students have, or had before a correction."""
    manifests = list(filter(None, [problem.dealt, problem.manifest]))
    yield from (
        variant.scenario() for manifest in manifests for variant in manifest.variants.values()
    )
    if not manifests:
        yield from (version.scenario for version in filter(None, [problem, problem.first_version]))


def _is_as_graded(record: Record, keyed: tuple[str, SetProblem]) -> bool:
    """Tell whether a problem has the same target, and some student the same game or data."""
    key, problem = keyed
    earlier = {case.problems[key].scenario for case in record.assessed.cases.values()}
    correction, graded = problem.settings.correction, record.rubric().problems[key].problem.target
    corrected = correction.of("target").values() if correction else ()
    has_the_target = graded in (problem.settings.problem.target, *corrected)
    return has_the_target and any(
        scenario_digest(scenario) in earlier for scenario in _scenarios(problem)
    )


@dataclass(frozen=True)
class LastRun:
    """The record can be None, since the first release wrote none and one may have been lost."""

    output: Path
    record: Record | None
    results: ResultsFile | None

    @classmethod
    def of(cls, output: Path) -> "LastRun":
        try:
            record = load_record(output)
        except NewerRecordError:
            raise
        except InputError:
            record = None
        return cls(output, record, last_results(output))

    @property
    def title(self) -> str | None:
        if self.record:
            return self.record.rubric().terms.title
        return self.results.title if self.results else None

    def student(self, key: str, result: StudentResult) -> Student:
        case = self.record.assessed.cases.get(key) if self.record else None
        return case.student if case else Student(key, result.name, {"any": key})

    def cases(self, dropped: Collection[int] = ()) -> list[EarlierCase]:
        """Return what was known of each student. `dropped` has the places of dropped sources."""
        cases = {
            key: EarlierCase(
                case.student,
                "" if case.work_of else case.fingerprint,
                case.superseded,
                case.in_hand_at,
                case.questions,
                case.cell,
                case.time_stated,
                case.downloaded,
                is_dropped=case.source in dropped,
            )
            for key, case in (self.record.assessed.cases if self.record else {}).items()
        }
        if self.results and not (self.record and self.record.inputs):
            for key, result in self.results.submissions.items():
                known = cases.get(key)
                cases[key] = replace(
                    known or EarlierCase(self.student(key, result), result.submission or ""),
                    had_several_sources=any(_SEVERAL_SOURCES in flag for flag in result.flags),
                    days_late=result.days_late,
                    score="" if result.score is None else str(result.score),
                )
        return list(cases.values())

    def _differences(self, chosen: Homework, problems: Mapping[str, SetProblem]) -> Iterator[str]:
        if self.title not in (None, chosen.terms.title):
            yield "title"
        if self.record and not all(map(partial(_is_as_graded, self.record), problems.items())):
            yield "game"

    def difference_from(
        self, chosen: Homework, problems: Mapping[str, SetProblem], *, is_correction: bool
    ) -> str:
        """Return "title" or "game" if only that has changed, and refuse another assignment.

        With one such change, only the work can tell a correction from the next homework.
        """
        holds = f"{self.output} holds the grades of {self.title!r}"
        if self.record and _kinds(self.record.rubric()) != _kinds(chosen.rubric):
            raise InputError(f"{holds}, which set another problem. {_ANOTHER_FOLDER}")
        differences = [] if is_correction else list(self._differences(chosen, problems))
        if len(differences) > 1:
            raise InputError(
                f"{holds}, which has another title and game. {_ANOTHER_FOLDER} {_IF_CORRECTED}"
            )
        if differences == ["game"] and self.record and self.record.has_variants:
            raise InputError(
                f"{holds}, whose students had variants that {chosen.path} does not give them. "
                f"Restore those, or give another folder with -o. {_IF_CORRECTED}"
            )
        return "".join(differences)

    def refuse_other_work(self, difference: str, download: Download) -> None:
        """A correction comes with the work that was graded before. The next homework does not."""
        known = {files for case in self.cases() for files in (case.fingerprint, *case.superseded)}
        works = {submission.work for submission in download.submissions}
        if 2 * sum(work.fingerprint in known for work in works) < len(works):
            raise InputError(
                f"{self.output} holds the grades of {self.title!r}, and this run has another "
                f"{difference} and other work. {_ANOTHER_FOLDER} {_IF_CORRECTED}"
            )
