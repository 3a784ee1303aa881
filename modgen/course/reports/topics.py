"""Students grouped by what the grader found: mistakes, missing work and reasons for review."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from modgen.core.files import digest
from modgen.course.marks.cases import Case
from modgen.course.rubric import Rubric, headed, within
from modgen.course.settings import known_mistakes
from modgen.grading.findings import Assessment, Verdict
from modgen.grading.titles import MISSING_WORK, REASONS_FOR_REVIEW

TopicKind = Literal["mistake", "missing", "review", "symptom"]


@dataclass(frozen=True)
class Topic:
    kind: TopicKind
    title: str
    parts: dict[str, list[str]] = field(default_factory=dict, compare=False)
    """Each student maps to the parts in which the grader found this."""

    @property
    def only_part(self) -> str | None:
        first, *others = {part for student_parts in self.parts.values() for part in student_parts}
        return None if others else first

    @property
    def page(self) -> str:
        return f"{self.kind}-{digest(self.title.encode(errors='replace'))[:8]}.html"


def _is_symptom(part: str, assessment: Assessment) -> bool:
    """Tell whether a failure is what the student's other mistakes would lead to anyway."""
    verdict = assessment.parts[part]
    failed = {name for name, other in assessment.parts.items() if other.status == "fail"} - {part}
    if verdict.follows_from or (part == "equilibrium" and failed):
        return True
    does_not_run = verdict.findings[0].code == "model-does-not-run"
    return does_not_run and bool(failed & {"normal_form", "formulation"})


def _titles(verdict: Verdict, known: Mapping[str, str]) -> list[str]:
    """Name a verdict's causes. A repair knows them, and without one the findings have to do."""
    codes = [finding.code for finding in verdict.findings]
    if verdict.status == "fail" and verdict.repair:
        return list(verdict.repair.causes)
    if verdict.status == "fail" and (named := [known[code] for code in codes if code in known]):
        return named
    titles = {**known, **MISSING_WORK, **REASONS_FOR_REVIEW}
    return [titles.get(codes[0], codes[0].replace("-", " ").capitalize())]


def _found(
    assessment: Assessment, known: Mapping[str, str]
) -> Iterator[tuple[str, TopicKind, str]]:
    for part, verdict in assessment.parts.items():
        if verdict.status == "pass":
            continue
        kind: TopicKind = "mistake" if verdict.status == "fail" else verdict.status
        if kind == "mistake" and _is_symptom(part, assessment):
            kind = "symptom"
        for title in dict.fromkeys(_titles(verdict, known)):
            yield part, kind, title


def find_topics(cases: Mapping[str, Case], rubric: Rubric) -> list[Topic]:
    """Return the topics, commonest first."""
    topics: dict[tuple[TopicKind, str], Topic] = {}
    for problem, settings in rubric.problems.items():
        known = known_mistakes(settings.problem.exercise)
        for key, case in cases.items():
            for part, kind, words in _found(case.problems[problem].assessment, known):
                title = headed(problem, words)
                topic = topics.setdefault((kind, title), Topic(kind, title))
                topic.parts.setdefault(key, []).append(within(problem, part))
    return sorted(topics.values(), key=lambda topic: (-len(topic.parts), topic.title))
