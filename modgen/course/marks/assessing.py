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
from modgen.course.marks.cache import Cache, game_digest
from modgen.course.marks.copies import Copy, keep_copy
from modgen.course.people.seating import Seat
from modgen.course.people.submissions import Work, fingerprint
from modgen.course.people.text_boxes import with_text_boxes_read
from modgen.course.settings import AssignmentFile
from modgen.course.variants.manifest import Manifest, assess_on_variants
from modgen.games.tree import Game
from modgen.grading.containment import assess
from modgen.grading.findings import Assessment

Tick = Callable[[int, int], None]


class AssessedWork(NamedTuple):
    assessment: Assessment
    fingerprint: str = ""
    copies: tuple[Copy, ...] = ()
    unread: tuple[str, ...] = ()
    game: Game | None = None
    """The one on which it was judged, if that is known."""
    is_new: bool = False


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass(frozen=True)
class Assessor:
    settings: AssignmentFile
    game: Game
    manifest: Manifest | None
    seconds: float
    jobs: int | None
    repairs: bool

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
        files, is_new = fingerprint(collection), False
        tried: list[tuple[Assessment, Game]] = []

        def assess_on(game: Game) -> Assessment:
            nonlocal is_new
            task = self.settings.task(game, repairs=self.repairs, exhibits=True)
            entry = cache.entry(task, f"{game_digest(game)} {self.settings.problem.target}", files)
            assessment = cache.load(entry)
            if assessment is None:
                is_new, assessment = True, assess(task, collection, self.seconds)
                cache.store(entry, assessment)
            tried.append((assessment, game))
            return assessment

        if self.manifest:
            found = assess_on_variants(self.manifest, authors, assess_on)
        else:
            found = assess_on(self.game)
        copies = tuple(keep_copy(output, file) for file in collection.files)
        game = next((game for assessment, game in tried if assessment is found), None)
        unread = tuple(collection.skipped)
        return AssessedWork(found, fingerprint(handed_in), copies, unread, game, is_new)
