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
_UNSEARCHED = "The search for a repair {}, so this may lack fair credit. Grade again {}."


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


class _Marked(NamedTuple):
    grade: Grade
    basis: Basis
    warnings: list[str]


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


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
    warnings = [] if is_time_decided else list(about_time)
    warnings += seat.warnings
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


def _distinct_works(teams: Sequence[list[Grade]]) -> list[Grade]:
    """The first grade for each set of files in a team, as partners share their work by right."""
    works: list[Grade] = []
    for team in teams:
        works += {grade.fingerprint: grade for grade in reversed(team)}.values()
    return works


def _student_warnings(marked: dict[str, _Marked], teams: Sequence[list[Grade]]) -> list[str]:
    """Each warning once, with the students whom it is about."""
    warned = defaultdict(list)
    for key, one in marked.items():
        for warning in one.warnings:
            warned[warning].append(key)
    for team in teams:
        if len({grade.score for grade in team}) > 1:
            warned["Partners, but with different scores."] += [g.student.key for g in team]
    return [f"{_some(keys)}: {warning}" for warning, keys in warned.items()]


@dataclass(frozen=True)
class ClassGrader:
    assignment: Assignment
    manifest: Manifest | None = None
    roster: Sequence[Student] = ()
    sheet: Sequence[SheetRow] = ()
    late_list: LateList | None = None
    seconds: float = SECONDS
    jobs: int | None = None
    repairs: bool = True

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

    @cached_property
    def _game(self) -> Game:
        return self.assignment.game()

    @cached_property
    def _game_digest(self) -> str:
        return game_digest(self._game)

    def grade(
        self, download: Download, folder: OutputFolder, tick: Tick = lambda done, total: None
    ) -> GradedClass:
        self._game.normal_form()  # refuses a game that is too large, once and before any work

        # 1. Find who handed in what.
        seats = self._seats(download)
        everyone = Directory(seat.student for seat in seats)

        # 2. Read the staff's decisions and times, so that a mistake in them shows at once.
        overrides = Overrides(folder, self.assignment.settings)
        overrides.resolve(everyone)
        timings = ClassTimings(seats, everyone, self._sheet_timings(), self.late_list)

        # 3. Assess each set of files once.
        by_work = self._assess_all(seats, Cache(folder.state), tick)

        # 4. Score each student.
        marked = {seat.student.key: self._mark(seat, by_work, timings, overrides) for seat in seats}
        overrides.save()

        # 5. Gather what the instructor should look at.
        grades = [one.grade for one in marked.values()]
        by_key = {seat.student.key: seat for seat in seats}
        teams = _teams(grades, by_key)
        return GradedClass(
            grades=grades,
            seats=by_key,
            bases={key: one.basis for key, one in marked.items()},
            sheet_rows={row.line: marked[key].grade for key, row in self._in_sheet.items()},
            resemblances=find_resemblances(_distinct_works(teams), self.manifest),
            submissions=len(by_work),
            assessed=sum(one.is_new for one in by_work.values()),
            warnings=[
                *self._download_warnings(download, seats),
                *overrides.warnings,
                *_student_warnings(marked, teams),
            ],
        )

    def _mark(
        self,
        seat: Seat,
        by_work: dict[Work, _Assessed],
        timings: ClassTimings,
        overrides: Overrides,
    ) -> _Marked:
        key, settings = seat.student.key, self.assignment.settings
        if not seat.submission and timings.expects_work(key):
            seat = replace(seat, doubt=seat.doubt or "they are in the list of late work")
        found = by_work[seat.submission.work] if seat.submission else _without_work(seat)
        late, about_time = timings.lateness(seat, settings)
        basis = Basis.of(found.files, self._digest_of_own_game(key), settings, late)
        decisions = overrides.decisions(key, basis)
        grade = score(
            seat.student, found.assessment, settings, found.files, late=late, decisions=decisions
        )
        warnings = _warnings(seat, grade, decisions, about_time)
        if settings.fair_credit.needs_repairs and grade.parts["formulation"].status == "fail":
            if not self.repairs:
                warnings.append(_UNSEARCHED.format("was skipped", "without --no-repair"))
            elif found.assessment.is_interrupted and not grade.open_parts:
                warnings.append(_UNSEARCHED.format("was cut short", "with a higher --time-limit"))
        return _Marked(replace(grade, flags=(*seat.notes, *warnings)), basis, warnings)

    def _digest_of_own_game(self, key: str) -> str:
        if self.manifest and key in self.manifest.variants:
            return game_digest(self.manifest.variants[key].game())
        return self._game_digest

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

    def _sheet_timings(self) -> dict[str, Timing]:
        return {key: row.timing for key, row in self._in_sheet.items()}

    def _assess_all(self, seats: Sequence[Seat], cache: Cache, tick: Tick) -> dict[Work, _Assessed]:
        authors = defaultdict(list)
        for seat in seats:
            if seat.submission:
                authors[seat.submission.work].append(seat.student.key)
        done: dict[Work, _Assessed] = {}
        pool = ThreadPoolExecutor(self.jobs or _cores())
        try:
            results = pool.map(lambda work: self._assess(work, authors[work], cache), authors)
            for work, result in zip(authors, results, strict=True):
                done[work] = result
                tick(len(done), len(authors))
        except BaseException:
            pool.shutdown(wait=False, cancel_futures=True)
            stop_workers()
            raise
        pool.shutdown()
        return done

    def _assess(self, work: Work, authors: Sequence[str], cache: Cache) -> _Assessed:
        collection = work.collect()
        files, is_new = fingerprint(collection), False

        def assess_on(game: Game) -> Assessment:
            nonlocal is_new
            task = self.assignment.settings.task(game, repairs=self.repairs)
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
            found = assess_on(self._game)
        return _Assessed(found, files, is_new)


def _some(names: Sequence[str]) -> str:
    more = f" and {len(names) - 10:,} more" if len(names) > 10 else ""
    return ", ".join(shorten(name, 60) for name in names[:10]) + more
