"""Grade everyone: match submissions to students, assess them on all cores, and score them."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from modgen.core.files import OutputFolder
from modgen.core.worker import stop_workers
from modgen.course.assignment import Assignment
from modgen.course.deadlines.late_list import LateList
from modgen.course.deadlines.lateness import Timing
from modgen.course.deadlines.timings import ClassTimings
from modgen.course.marks.cache import Cache, fingerprint, game_digest
from modgen.course.marks.overrides import Basis, Decision, Overrides
from modgen.course.marks.scoring import Grade, score
from modgen.course.marks.shared_work import Resemblance, find_resemblances
from modgen.course.people.seating import Seat, seat_students, with_doubt_between_lists
from modgen.course.people.students import Directory, Student, merged
from modgen.course.people.submissions import Download, Work
from modgen.course.variants import Manifest, assess_on_variants
from modgen.formats.text import shorten
from modgen.games.tree import Game
from modgen.grading.containment import SECONDS, assess
from modgen.grading.findings import Assessment, all_parts

Tick = Callable[[int, int], None]

_SEVERAL = (
    "This holds the models of several folders or people. If it is an archive of students, give it "
    "as a source of its own: as a zip, or unpacked."
)


class SheetRow(NamedTuple):
    """What grading needs of a row in a platform's sheet."""

    line: int
    student: Student
    timing: Timing


@dataclass
class GradedClass:
    grades: list[Grade]
    seats: dict[str, Seat]
    bases: dict[str, Basis]
    """What an override made today would rest on, for each student."""
    sheet_rows: dict[int, Grade]
    """The grades by the number of their line in the platform's sheet."""
    resemblances: list[Resemblance]
    submissions: int
    assessed: int
    """How many submissions were not in the cache."""
    warnings: list[str] = field(default_factory=list)


class _Assessed(NamedTuple):
    assessment: Assessment
    files: str = ""
    is_new: bool = False


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _without_work(seat: Seat) -> _Assessed:
    if not seat.doubt:
        return _Assessed(all_parts("missing", "nothing-handed-in", "Nothing was handed in."))
    message = "No submission was found under this student's name, but one may yet be theirs."
    return _Assessed(all_parts("review", "maybe-unmatched", message))


def _may_be_a_class(assessment: Assessment) -> bool:
    models = assessment.files.models
    folders = {name.rpartition("/")[0] for name in models}
    return (
        assessment.parts["formulation"].status == "review"
        and max(len(folders), len(models) - 1) > 1
    )


def _warnings(
    seat: Seat, grade: Grade, decisions: Sequence[Decision], about_time: list[str]
) -> list[str]:
    is_time_decided = any(one.override.days_late is not None for one in decisions)
    warnings = [*([] if is_time_decided else about_time), *seat.warnings]
    warnings += [text for one in decisions for text in one.warnings]
    if seat.doubt and grade.open_parts:
        warnings.append(f"No submission found, but left open, since {seat.doubt}.")
    if _may_be_a_class(grade.assessment):
        warnings.append(_SEVERAL)
    return warnings


def _teams(grades: Sequence[Grade], seats: dict[str, Seat]) -> list[list[Grade]]:
    """Of those who handed in. A student without partners is a team of one."""
    teams = defaultdict(list)
    for grade in grades:
        if submission := seats[grade.student.key].submission:
            teams[grade.student.group or submission.work].append(grade)
    return list(teams.values())


@dataclass(frozen=True)
class ClassGrader:
    assignment: Assignment
    manifest: Manifest | None = None
    roster: Sequence[Student] = ()
    sheet: Sequence[SheetRow] = ()
    late_list: LateList | None = None
    seconds: float = SECONDS
    jobs: int | None = None

    @cached_property
    def _listed(self) -> list[Student]:
        return merged(self.manifest.students if self.manifest else [], self.roster)

    @cached_property
    def directory(self) -> Directory:
        """Everyone on any of the lists."""
        return Directory(merged(self._listed, [row.student for row in self.sheet]))

    @cached_property
    def _in_sheet(self) -> dict[str, SheetRow]:
        """By the student's key."""
        keys = self.directory.match([row.student for row in self.sheet])
        return {key: row for key, row in zip(keys, self.sheet, strict=True) if key}

    def grade(
        self, download: Download, folder: OutputFolder, tick: Tick = lambda done, total: None
    ) -> GradedClass:
        settings, game = self.assignment.settings, self.assignment.game()
        game.normal_form()  # refuses a game that is too large, once and before any work
        seats = self._seats(download)
        overrides = Overrides(folder, settings)
        everyone = Directory(seat.student for seat in seats)
        overrides.resolve(everyone)
        timings = ClassTimings(seats, everyone, self._sheet_timings(), self.late_list)
        by_work = self._assess_all(seats, game, Cache(folder.state), tick)

        grades, bases, warned, usual_game = [], {}, defaultdict(list), game_digest(game)
        for seat in seats:
            key = seat.student.key
            if not seat.submission and timings.expects_work(key):
                seat = replace(seat, doubt=seat.doubt or "they are in the list of late work")
            found = by_work[seat.submission.work] if seat.submission else _without_work(seat)
            variant = self.manifest.variants.get(key) if self.manifest else None
            own_game = game_digest(variant.game()) if variant else usual_game
            late, about_time = timings.lateness(seat, settings)
            bases[key] = Basis.of(found.files, own_game, settings, late)
            decisions = overrides.decisions(key, bases[key])
            grade = score(
                seat.student,
                found.assessment,
                settings,
                found.files,
                late=late,
                decisions=decisions,
            )
            warnings = _warnings(seat, grade, decisions, about_time)
            grades.append(replace(grade, flags=(*seat.notes, *warnings)))
            for warning in warnings:
                warned[warning].append(key)
        overrides.save()

        by_key = {seat.student.key: seat for seat in seats}
        teams = _teams(grades, by_key)
        for team in teams:
            if len({grade.score for grade in team}) > 1:
                warned["Partners, but with different scores."] += [g.student.key for g in team]
        # Partners share their work by right.
        works = [g for team in teams for g in {one.fingerprint: one for one in team[::-1]}.values()]
        return GradedClass(
            grades,
            by_key,
            bases,
            self._sheet_rows(grades),
            find_resemblances(works, self.manifest),
            len(by_work),
            sum(one.is_new for one in by_work.values()),
            [
                *self._download_warnings(download, seats),
                *overrides.warnings,
                *(f"{_some(keys)}: {warning}" for warning, keys in warned.items()),
            ],
        )

    def _seats(self, download: Download) -> list[Seat]:
        seats = seat_students(self.directory, download)
        in_roster = {student.key for student in self._listed}
        return with_doubt_between_lists(seats, in_roster, set(self._in_sheet))

    def _download_warnings(self, download: Download, seats: Sequence[Seat]) -> Iterator[str]:
        yield from download.warnings
        if download.strays:
            yield (
                f"Not graded, since they are in no student's folder: {_some(download.strays)}. To "
                "grade one, put it in a folder named for its student, and give that as well."
            )
        senders = [seat.student.key for seat in seats if seat.submission and not seat.is_stranger]
        unlisted = [key for key in senders if key not in self._in_sheet]
        if self.sheet and unlisted:
            yield f"Graded, but not in the upload, having no row in the sheet: {_some(unlisted)}."

    def _sheet_rows(self, grades: Sequence[Grade]) -> dict[int, Grade]:
        by_key = {grade.student.key: grade for grade in grades}
        return {row.line: by_key[key] for key, row in self._in_sheet.items()}

    def _sheet_timings(self) -> dict[str, Timing]:
        return {key: row.timing for key, row in self._in_sheet.items()}

    def _assess_all(
        self, seats: Sequence[Seat], game: Game, cache: Cache, tick: Tick
    ) -> dict[Work, _Assessed]:
        authors = defaultdict(list)
        for seat in seats:
            if seat.submission:
                authors[seat.submission.work].append(seat.student.key)
        done: dict[Work, _Assessed] = {}
        pool = ThreadPoolExecutor(self.jobs or _cores())
        try:
            results = pool.map(lambda work: self._assess(work, authors[work], game, cache), authors)
            for work, result in zip(authors, results, strict=True):
                done[work] = result
                tick(len(done), len(authors))
        except BaseException:
            pool.shutdown(wait=False, cancel_futures=True)
            stop_workers()
            raise
        pool.shutdown()
        return done

    def _assess(self, work: Work, authors: Sequence[str], game: Game, cache: Cache) -> _Assessed:
        collection = work.collect()
        files, is_new = fingerprint(collection), False

        def assess_on(game: Game) -> Assessment:
            nonlocal is_new
            task = self.assignment.settings.task(game)
            entry = cache.entry(task, files)
            if saved := cache.load(entry):
                return saved
            is_new = True
            assessment = assess(task, collection, self.seconds)
            cache.store(entry, assessment)
            return assessment

        if self.manifest:
            found = assess_on_variants(self.manifest, authors, assess_on)
        else:
            found = assess_on(game)
        return _Assessed(found, files, is_new)


def _some(names: Sequence[str]) -> str:
    more = f" and {len(names) - 10:,} more" if len(names) > 10 else ""
    return ", ".join(shorten(name, 60) for name in names[:10]) + more
