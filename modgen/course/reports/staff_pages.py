"""The pages for the teaching staff. The review desk shows the same ones, with forms."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from statistics import mean, median

from modgen.core.files import digest, safe_name
from modgen.course.delivery.feedback import attachments
from modgen.course.delivery.listings import (
    copies_named,
    listings,
    marks_of,
    numbered,
)
from modgen.course.marks import wording
from modgen.course.marks.copies import PAGES_FOLDER
from modgen.course.marks.decisions import block_to_paste
from modgen.course.marks.scoring import as_cell
from modgen.course.marks.shared_work import REFERENCE, Resemblance
from modgen.course.questions import KINDS
from modgen.course.reports.results import Results
from modgen.course.reports.topics import Topic
from modgen.course.rubric import within
from modgen.grading.findings import Exhibit
from modgen.pages.html import Line, render

REPORT = "report.html"
_BINS, _SIDE_BY_SIDE = 10, 6

Page = tuple[object, Callable[[], str]]
"""A page is all that can change on it, and a function that renders it."""


def student_path(key: str) -> str:
    return f"{PAGES_FOLDER}/students/{safe_name(key)}.html"


def feedback_path(key: str) -> str:
    return f"feedback/{safe_name(key)}/feedback.html"


def topic_path(topic: Topic) -> str:
    return f"{PAGES_FOLDER}/findings/{topic.page}"


def question_path(kind: str) -> str:
    return f"{PAGES_FOLDER}/questions/{kind}.html"


def sign_path(sign: Resemblance) -> str:
    named = digest((sign.problem + repr(sign.students)).encode())[:8]
    return f"{PAGES_FOLDER}/shared/{sign.kind}-{named}.html"


@dataclass(frozen=True)
class StaffPages:
    results: Results
    moved: Mapping[str, str] = field(default_factory=dict)
    """A file whose own place was taken maps to where it went."""
    desk: object = None
    """The forms need this object, and without it the pages have none."""
    section: str = ""
    """At the desk, the queue and the lists of students may be narrowed to one section."""

    def _render(self, template: str, **values: object) -> str:
        course = self.results.course
        root = "" if template == REPORT else "../../"
        return render(
            f"reports/{template}",
            say=wording,
            cell=as_cell,
            title=course.rubric.terms.title,
            titles={key: part.title for key, part in course.rubric.parts.items()},
            results=self.results,
            desk=self.desk,
            section=self.section,
            mine=self._mine,
            link=lambda path: root + self.moved.get(path, path),
            student_path=student_path,
            topic_path=topic_path,
            sign_path=sign_path,
            question_path=question_path,
            kinds=KINDS,
            **values,
        )

    def _mine(self, keys: Iterable[str]) -> list[str]:
        return self.results.course.within(self.section, list(keys))

    @cached_property
    def _signs_of(self) -> dict[str, list[Resemblance]]:
        signs = defaultdict(list)
        for sign in self.results.graded.resemblances:
            for key in sign.students:
                signs[key].append(sign)
        return signs

    @cached_property
    def _neighbours(self) -> dict[str, tuple[str | None, str | None]]:
        keys = [None, *self._mine(self.results.course.cases), None]
        return {key: (keys[k - 1], keys[k + 1]) for k, key in enumerate(keys) if key is not None}

    def _next_waiting(self, key: str) -> str | None:
        """Return the next waiting student, for this student's page to link to.

        In the folder, only those who wait link to the next, so a decision changes few pages.
        """
        if self.desk or self.results.graded.grade(key).waits_for:
            return self.results.waiting_after(key, self.section)
        return None

    def below_the_report(self) -> dict[str, Page]:
        """Return every page but the report, by its path from the output folder."""
        graded, pages = self.results.graded, dict[str, Page]()
        for key, marked in graded.marked.items():
            following = self._next_waiting(key)
            anchor = self.results.to_settle(following)[0] if following else ""
            links = (following, anchor, self.moved.get(feedback_path(key)))
            basis = (marked, self.results.overrides.past.get(key), self._signs_of.get(key), links)
            pages[student_path(key)] = (basis, partial(self.student, key))
        for topic in self.results.course.topics:
            grades = [graded.grade(key) for key in topic.parts]
            pages[topic_path(topic)] = (grades, partial(self.topic, topic))
        for kind, asked in graded.questions.items():
            shown = (asked, list(graded.questions))
            pages[question_path(kind)] = (shown, partial(self.question, kind))
        for number, sign in enumerate(graded.resemblances):
            pages[sign_path(sign)] = (sign, partial(self.sign, number))
        return pages

    def _tags(self, key: str) -> str:
        """Return the filters of the class table that show this student."""
        marked = self.results.graded.marked[key]
        grade = marked.grade
        tags = {
            "review": grade.waits_for,
            "decided": marked.decisions,
            "asked": grade.questions,
            "absent": not grade.fingerprint,
            "late": grade.days_late,
            "flagged": grade.flags or grade.left_out,
            "shared": key in self._signs_of,
            **{name: part.status != "pass" for name, part in grade.parts.items()},
        }
        return " ".join(tag for tag, applies in tags.items() if applies)

    def report(self, warnings: Sequence[str]) -> str:
        course, graded = self.results.course, self.results.graded
        grades, possible = graded.grades, course.rubric.total
        scores = [grade.score for grade in grades if grade.score is not None and grade.fingerprint]
        counts = Counter(min(int(score * _BINS / (possible or 1)), _BINS - 1) for score in scores)
        faults = [topic for topic in course.topics if topic.kind in ("mistake", "missing")]
        mistakes = [
            (topic, self.results.count_in(topic, ("fail", "missing"), topic.parts))
            for topic in faults
        ]
        reviews = [t for t in course.topics if t.kind == "review" and self._mine(t.parts)]
        return self._render(
            REPORT,
            warnings=warnings,
            possible=possible,
            averages=(mean(scores), median(scores)) if scores else None,
            bins=[(possible * k / _BINS, counts[k]) for k in range(_BINS)],
            mistakes=sorted(mistakes, key=lambda pair: -pair[1]),
            reviews=[
                (topic, self.results.count_in(topic, ("review",), self._mine(topic.parts)))
                for topic in reviews
            ],
            open_parts=sum(len(grade.open_parts) for grade in grades),
            tags=self._tags,
        )

    def _exhibits(self, key: str) -> dict[str, list[Exhibit]]:
        """Return each part's exhibits, with the truth even if the grader could read nothing."""
        course = self.results.course
        exhibits: dict[str, list[Exhibit]] = {}
        for problem, problem_case in course.cases[key].problems.items():
            shown = {
                name: list(verdict.exhibits)
                for name, verdict in problem_case.assessment.parts.items()
            }
            if truth := course.record.assessed.truths.get(within(problem, problem_case.judged_on)):
                shown["normal_form"] = shown["normal_form"] or list(filter(None, [truth.table]))
                shown["equilibrium"] += filter(None, [truth.answer])
            shown["reproducible"] += filter(None, [problem_case.assessment.rerun])
            exhibits |= {within(problem, name): tables for name, tables in shown.items()}
        return exhibits

    def student(self, key: str) -> str:
        course, marked = self.results.course, self.results.graded.marked[key]
        case, grade = course.cases[key], marked.grade
        # The files of a problem that waits for a decision come first.
        waiting = (case.assessments[grade.parts[name].part.problem] for name in grade.open_parts)
        file_sets = (*(assessment.files for assessment in waiting), case.files)
        names = (name for files in file_sets for name in files.models + files.outputs)
        judged = copies_named(case.copies, list(dict.fromkeys(names)))
        copies = [*judged, *(copy for copy in case.copies if copy not in judged)]
        return self._render(
            "student.html",
            key=key,
            case=case,
            grade=grade,
            listings=listings(course.output, copies, marks_of(grade)),
            attachments=attachments,
            exhibits=self._exhibits(key),
            topics=[topic for topic in course.topics if key in topic.parts],
            signs=self._signs_of.get(key, []),
            answered=[decision.question for decision in marked.decisions if decision.question],
            partners=[other for other in course.teams.get(case.team, []) if other != key],
            neighbours=self._neighbours.get(key, (None, None)),
            next_waiting=self._next_waiting(key),
            feedback=feedback_path(key),
            block=lambda part: block_to_paste(case.student, part, marked.basis),
        )

    def topic(self, topic: Topic) -> str:
        return self._render("topic.html", topic=topic)

    def question(self, kind: str) -> str:
        asked = self.results.graded.questions.get(kind, {})
        return self._render(
            "question.html", kind=kind, asked={k: asked[k] for k in self._mine(asked)}
        )

    def sign(self, number: int) -> str:
        course, sign, columns = self.results.course, self.results.graded.resemblances[number], []
        is_about_models = sign.kind in (REFERENCE, "identical-model")
        for key in sign.students[:_SIDE_BY_SIDE]:
            case = course.cases[key]
            files = case.problems[sign.problem].assessment.files
            names = files.models if is_about_models else files.outputs + files.models
            columns.append((key, listings(course.output, copies_named(case.copies, names), {})))
        reference = self._reference_for(sign)
        sides = [
            [line for file in shown_files for line in file.lines] for _, shown_files in columns
        ]
        sides.append(reference)
        texts = [{"".join(line.text.split()) for line in side} for side in sides if side]
        common = {"", *(set.intersection(*texts) if texts else ())}
        return self._render(
            "shared.html",
            sign=sign,
            columns=columns,
            reference=reference,
            differs=lambda line: "".join(line.text.split()) not in common,
        )

    def _reference_for(self, sign: Resemblance) -> list[Line]:
        if sign.kind != REFERENCE:
            return []
        course = self.results.course
        references = course.rubric.problems[sign.problem].problem.exercise.reference_models()
        model = course.cases[sign.students[0]].problems[sign.problem].assessment.files.models[0]
        fitting = (
            text for language, text in references if model.lower().endswith(language.endings)
        )
        return numbered(next(fitting, references[0][1]), {})
