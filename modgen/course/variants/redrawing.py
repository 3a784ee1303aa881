"""Deal variants of a reference model's data, by drawing its numbers again."""

import hmac
from collections import Counter
from collections.abc import Iterator

from modgen.course.assignment import Assignment
from modgen.course.people.students import Student
from modgen.course.variants.manifest import Variant
from modgen.formats.text import plural
from modgen.problems.setting.fairness import Answer
from modgen.problems.setting.scenarios import DATA_OPTION, DataScenario

_MOST_COMPARED = 6
"""Among this many draws, a student gets the one whose answer the fewest others have."""


class Redrawer:
    def __init__(self, assignment: Assignment, scenario: DataScenario, seed: str) -> None:
        self._assignment, self._scenario, self._seed = assignment, scenario, seed
        self._answers: Counter[Answer] = Counter()
        self._taken: set[str] = set()

    def refuse_if_too_few(self, needed: int, class_size: str) -> None:
        """There is no telling beforehand how many draws will do."""

    def keep(self, variant: Variant) -> None:
        self._answers[variant.answer] += 1
        self._taken.add(variant.options[DATA_OPTION])

    def _draws(self, student: Student) -> Iterator[Variant]:
        for attempt in range(_MOST_COMPARED):
            words = f"{attempt}:{student.key}".encode(errors="replace")
            options, answer = self._scenario.redrawn(
                hmac.digest(self._seed.encode(), words, "sha256").hex()
            )
            if options[DATA_OPTION] not in self._taken:
                yield Variant(student, options, answer, self._assignment.family)

    def deal(self, student: Student) -> Variant | None:
        compared = []
        for variant in self._draws(student):
            compared.append(variant)
            if not self._answers[variant.answer]:
                break
        chosen = min(compared, key=lambda variant: self._answers[variant.answer], default=None)
        if chosen:
            self.keep(chosen)
        return chosen

    def shortage(self, what: str) -> str:
        return (
            f"{self._assignment.path}: the data {what}. Give the reference more data or larger "
            "numbers, or set it without variants."
        )

    def summary(self) -> Iterator[str]:
        yield "Each student has the same labels, with numbers of their own and a proved optimum."
        most = max(self._answers.values())
        if most == 1:
            yield "No two students' keys have the same answer."
        else:
            answers = plural(len(self._answers), "different answer")
            yield f"The keys have {answers}, and at most {most} students share one."
