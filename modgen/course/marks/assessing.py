"""Assess each set of files once, on all cores."""

import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from modgen.core.files import OutputFolder
from modgen.core.worker import stop_workers
from modgen.course.homework import SetProblem
from modgen.course.marks.cache import Cache
from modgen.course.marks.copies import Copy, keep_copy
from modgen.course.marks.versions import Judged, judge_on_best_version
from modgen.course.people.seating import Seat
from modgen.course.people.submissions import Work, fingerprint
from modgen.course.people.text_boxes import with_text_boxes_read
from modgen.course.rubric import Rubric
from modgen.course.variants.manifest import Manifest
from modgen.grading.containment import assess
from modgen.grading.findings import Assessment
from modgen.problems.setting.scenarios import Scenario, scenario_digest

Tick = Callable[[int, int], None]


class AssessedWork(NamedTuple):
    problems: dict[str, Judged]
    fingerprint: str = ""
    copies: tuple[Copy, ...] = ()
    unread: tuple[str, ...] = ()
    is_new: bool = False
    """This is true if some of its assessments were not in the cache."""


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass(frozen=True)
class Assessor:
    rubric: Rubric
    problems: dict[str, SetProblem]
    seconds: float
    jobs: int | None
    repairs: bool

    @property
    def manifests(self) -> list[Manifest]:
        return [problem.manifest for problem in self.problems.values() if problem.manifest]

    def assess_all(
        self, seats: Sequence[Seat], folder: OutputFolder, tick: Tick
    ) -> dict[Work, AssessedWork]:
        authors, cache = defaultdict(list), Cache(folder.state)
        for seat in seats:
            if seat.submission:
                authors[seat.submission.work].append(seat.student.key)
        done: dict[Work, AssessedWork] = {}
        pool = ThreadPoolExecutor(self.jobs or _cores())
        try:
            results = pool.map(
                lambda work: self._assess(work, authors[work], cache, folder.path), authors
            )
            for work, result in zip(authors, results, strict=True):
                done[work] = result
                tick(len(done), len(authors))
        except BaseException:
            pool.shutdown(wait=False, cancel_futures=True)
            stop_workers()
            raise
        pool.shutdown()
        return done

    def _assess(
        self, work: Work, authors: Sequence[str], cache: Cache, output: Path
    ) -> AssessedWork:
        handed_in = work.collect()
        collection = with_text_boxes_read(handed_in, work.text_boxes)
        is_new = False

        def assess_on(version: SetProblem, scenario: Scenario) -> Assessment:
            nonlocal is_new
            task = version.task_on(scenario, repairs=self.repairs, exhibits=True)
            data = f"{scenario_digest(scenario)} {version.settings.problem.target}"
            entry = cache.entry(task, data, fingerprint(collection))
            assessment = cache.load(entry)
            if assessment is None:
                assessment = assess(task, collection, self.seconds)
                cache.store(entry, assessment)
                is_new = True
            return assessment

        judged = {
            key: judge_on_best_version(problem, authors, assess_on)
            for key, problem in self.problems.items()
        }
        copies = tuple(keep_copy(output, file) for file in collection.files)
        unread = tuple(collection.skipped)
        return AssessedWork(judged, fingerprint(handed_in), copies, unread, is_new)
