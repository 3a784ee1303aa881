"""Grade everyone: match submissions to students, assess them on all cores, and score them."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace

from modgen.core.files import OutputFolder
from modgen.core.worker import stop_workers
from modgen.course.assignment import Assignment
from modgen.course.cache import Cache, fingerprint
from modgen.course.overrides import Overrides
from modgen.course.platform_sheets import PlatformSheet
from modgen.course.rosters import Directory, Student, free_key, merged
from modgen.course.scoring import Grade, days_late, score
from modgen.course.shared_work import Resemblance, find_resemblances
from modgen.course.submissions import Download, Submission
from modgen.course.variants import NO_VARIANT, Manifest
from modgen.games.tree import Game
from modgen.grading.assessing import SECONDS, assess
from modgen.grading.findings import Assessment, all_parts

Tick = Callable[[int, int], None]

_STRANGER = "This submission matches nobody on the class list, or someone who has another."


@dataclass(frozen=True)
class Seat:
    """A student, and what they handed in if anything."""

    student: Student
    submission: Submission | None
    flags: tuple[str, ...] = ()
    is_stranger: bool = False


@dataclass
class GradedClass:
    grades: list[Grade]
    seats: dict[str, Seat]
    resemblances: list[Resemblance]
    assessed: int
    """How many submissions were not in the cache."""
    warnings: list[str] = field(default_factory=list)


def seat_students(roster: Sequence[Student], submissions: Sequence[Submission]) -> list[Seat]:
    directory, senders = Directory(roster), [one.sender for one in submissions]
    seats = {student.key: Seat(student, None) for student in roster}
    taken = set(seats)
    for submission, key in zip(submissions, directory.match(senders), strict=True):
        flags, sender = submission.notes, submission.sender
        if key:
            by_name = (
                ()
                if directory.by_id(sender) == key
                else (f"Matched to {sender.name!r} by name alone.",)
            )
            seats[key] = Seat(directory.students[key], submission, flags + by_name)
            continue
        taken.add(key := free_key(sender.key, taken))
        if roster or key != sender.key:
            flags += (_STRANGER,)
        student = replace(sender, key=key, name="" if sender.name == sender.key else sender.name)
        seats[key] = Seat(student, submission, flags, is_stranger=bool(roster))
    return [seats[key] for key in sorted(seats)]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(frozen=True)
class ClassGrader:
    assignment: Assignment
    folder: OutputFolder
    manifest: Manifest | None = None
    roster: Sequence[Student] = ()
    sheet: PlatformSheet | None = None
    seconds: float = SECONDS
    jobs: int | None = None

    def grade(self, download: Download, tick: Tick = lambda done, total: None) -> GradedClass:
        overrides = Overrides(self.folder, self.assignment.settings.points)
        students = self.manifest.students if self.manifest else []
        for more in (self.roster, self.sheet.roster.students if self.sheet else ()):
            students = merged(students, more)
        seats = seat_students(students, download.submissions)
        overrides.resolve([seat.student for seat in seats])
        strangers = sum(seat.is_stranger for seat in seats)
        marks = self.sheet.days_late(students) if self.sheet else {}
        game, cache = self.assignment.game(), Cache(self.folder.state)
        game.normal_form()  # refuses a game that is too large, once and before any work
        grades, assessed = [], 0
        warnings = [f"{seat.student.key}: {_STRANGER}" for seat in seats if _STRANGER in seat.flags]
        pool = ThreadPoolExecutor(self.jobs or _cores())
        try:
            results = pool.map(lambda seat: self._assess(seat, game, cache, strangers), seats)
            for seat, (assessment, files, is_new) in zip(seats, results, strict=True):
                late, flags = self._lateness(seat, marks.get(seat.student.key, 0))
                decisions = overrides.decisions(seat.student.key, files)
                if any(one.override.days_late is not None for one in decisions):
                    flags = ()
                if any(one.is_stale for one in decisions):
                    warnings.append(
                        f"{seat.student.key}: the files changed after an override, which still "
                        "applies. Check it."
                    )
                grades.append(
                    score(
                        seat.student,
                        assessment,
                        self.assignment.settings,
                        files,
                        late=late,
                        decisions=decisions,
                        flags=seat.flags + flags,
                    )
                )
                assessed += is_new
                tick(len(grades), len(seats))
        except BaseException:
            pool.shutdown(wait=False, cancel_futures=True)
            stop_workers()
            raise
        pool.shutdown()
        overrides.save()
        by_key = {seat.student.key: seat for seat in seats}
        warnings += [
            f"{overrides.path} names {key!r}, who is not in this class, so that was not applied. "
            "Use the key in the gradebook."
            for key in overrides.by_student
            if key not in by_key
        ]
        if download.strays:
            warnings.append(
                "Not graded, since they are in no student's folder: "
                f"{', '.join(download.strays[:10])}{', ...' * (len(download.strays) > 10)}"
            )
        return GradedClass(
            grades, by_key, find_resemblances(grades, self.manifest), assessed, warnings
        )

    def _lateness(self, seat: Seat, marked_days: int) -> tuple[int, tuple[str, ...]]:
        settings, submission = self.assignment.settings, seat.submission
        if submission is None:
            return 0, ()
        if not submission.marked_late or marked_days:
            return days_late(settings, submission.handed_in, marked_days), ()
        # The mark does not say how late, so it costs the least that it can mean.
        days = 0 if settings.late.grace_minutes else 1
        return days, (
            "Marked late, with no time given; counted as "
            f"{'1 day' if days else 'within the grace period'}.",
        )

    def _assess(
        self, seat: Seat, game: Game, cache: Cache, strangers: int
    ) -> tuple[Assessment, str, bool]:
        if seat.submission is None:
            if strangers:
                message = (
                    "No submission was found under this student's name, but some submissions "
                    "match nobody. One may be theirs."
                )
                return all_parts("review", "maybe-unmatched", message), "", False
            return all_parts("missing", "nothing-handed-in", "Nothing was handed in."), "", False
        collection = seat.submission.collect()
        files = fingerprint(collection)
        if self.manifest:
            if seat.student.key not in self.manifest.variants:
                return NO_VARIANT, files, False
            game = self.manifest.variants[seat.student.key].game()
        if saved := cache.load(entry := cache.entry(game, files)):
            return saved, files, False
        assessment = assess(game, collection, self.seconds)
        cache.store(entry, assessment)
        return assessment, files, True
