"""What a class is set at one time. A single assignment is a homework of one problem."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from modgen.core.errors import InputError
from modgen.course.assignment import Assignment, path_of, read_assignment
from modgen.course.rubric import ONLY_PROBLEM, Rubric, key_of, read_terms
from modgen.course.settings import AssignmentFile, Terms
from modgen.course.shipped import shipped_assignments
from modgen.course.variants.manifest import Manifest
from modgen.formats.text import read_text
from modgen.formats.toml_files import MAX_MB, error_at
from modgen.grading.files.claims import Claim
from modgen.grading.problem import Task
from modgen.grading.submission import Language
from modgen.problems import STEMS
from modgen.problems.setting.exercise import Grader
from modgen.problems.setting.scenarios import Scenario


@dataclass(frozen=True)
class SetProblem:
    """This is one of a homework's problems, ready to be graded."""

    settings: AssignmentFile
    scenario: Scenario
    manifest: Manifest | None
    task: Task
    """The task still lacks its true data, which may be a variant's."""
    dealt: Manifest | None
    """These are the variants before any correction, with their answers."""
    first_version: "SetProblem | None" = None
    """Work on this counts too."""

    def task_on(self, scenario: Scenario, *, repairs: bool = True, exhibits: bool = False) -> Task:
        given = self.settings.problem.exercise.given(scenario)
        return replace(self.task, given=given, repairs=repairs, exhibits=exhibits)

    def scenario_of(self, student: str) -> Scenario:
        if self.manifest and student in self.manifest.variants:
            return self.manifest.variants[student].scenario()
        return self.scenario


@dataclass(frozen=True)
class Homework:
    path: Path
    text: str
    terms: Terms
    problems: dict[str, Assignment]

    @property
    def is_single(self) -> bool:
        return ONLY_PROBLEM in self.problems

    @property
    def stem(self) -> str:
        """Return a name for a file about all of it."""
        return self.problems[ONLY_PROBLEM].settings.stem if self.is_single else self.path.stem

    @property
    def languages(self) -> list[Language]:
        every = (
            language
            for assignment in self.problems.values()
            for language in assignment.settings.languages
        )
        return list(dict.fromkeys(every))

    @cached_property
    def rubric(self) -> Rubric:
        return Rubric(
            self.terms, {key: assignment.settings for key, assignment in self.problems.items()}
        )

    @cached_property
    def _claims(self) -> dict[str, Claim]:
        return {
            key: replace(
                assignment.exercise.claim(assignment.scenario, assignment.settings.stem),
                arguments=tuple(assignment.exercise.signature(assignment.scenario).arguments),
                languages=tuple(assignment.settings.problem.language),
            )
            for key, assignment in self.problems.items()
        }

    def _task(self, key: str, grader: Grader) -> Task:
        claim, others = self._claims[key], (c for k, c in self._claims.items() if k != key)
        own_stem = self.problems[key].exercise.file_stem
        claim = replace(claim, other_stems=tuple(stem for stem in STEMS if stem != own_stem))
        return Task(
            grader.path,
            self.problems[key].settings.languages,
            definition=grader.definition,
            claim=claim,
            other_claims=tuple(others),
        )

    def to_grade(self) -> dict[str, SetProblem]:
        """Refuse a problem that cannot be graded, before any student's work is read."""
        return {key: self._to_grade(key, assignment) for key, assignment in self.problems.items()}

    def _to_grade(self, key: str, assignment: Assignment) -> SetProblem:
        dealt = assignment.manifest_to_set()

        def ready(version: Assignment) -> SetProblem:
            scenario, manifest = version.scenario_to_grade(), None
            if dealt:
                manifest = assignment.corrected(dealt, version)
            task = self._task(key, version.exercise.grader(scenario))
            task = replace(task, seed=assignment.settings.seed)
            return SetProblem(version.settings, scenario, manifest, task, dealt)

        first = assignment.accepted_version
        return replace(ready(assignment), first_version=ready(first) if first else None)

    def checks(self) -> dict[str, Task]:
        """Return the tasks of a student's own check, by what it calls each problem."""
        tasks = {}
        for key, assignment in self.problems.items():
            if key or assignment.settings.problem.reference:
                name = assignment.settings.stem
            else:
                name = assignment.exercise.name
            tasks[name] = self._task(key, assignment.exercise.checker(assignment.scenario))
        return tasks


def read_homework(
    path: Path, read_problem: Callable[[int, str], Assignment] | None = None
) -> Homework:
    """`read_problem` gets a problem's place and name, if its file is not where the list says."""
    text = read_text(path, MAX_MB)
    terms = read_terms(path, text)
    if isinstance(terms, AssignmentFile):
        return Homework(path, text, terms, {ONLY_PROBLEM: Assignment(path, terms, text)})
    problems: dict[str, Assignment] = {}
    for place, name in enumerate(terms.problems):
        file = shipped_assignments().get(name, path.parent / name)
        if not read_problem and not (file.suffix.lower() == ".toml" and file.is_file()):
            fault = "is no assignment" if file.exists() else "does not exist"
            cause = f"{file} {fault}. Name a .toml file, from the folder of this one."
            raise error_at(path, text, ["problems"], cause)
        if not read_problem and file.samefile(path):
            raise error_at(path, text, ["problems"], f"{name} is this file. Take it off the list.")
        problem = read_problem(place, name) if read_problem else read_assignment(file)
        if (key := key_of(problem.settings)) in problems:
            raise InputError(
                f"{problems[key].path} and {file} both have students hand in "
                f"{problem.settings.stem}{problem.settings.languages[0].endings[0]}. "
                "Give each a `file_stem` of its own."
            )
        problems[key] = problem
    return Homework(path, text, terms, problems)


def load_homework(name: str | Path) -> Homework:
    """Read a shipped assignment by its name, or a `.toml` file with one problem or several."""
    return read_homework(path_of(name))
