"""One run of `grade`: from the assignment and the inputs to the written folder."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

from modgen.core.errors import InputError
from modgen.core.files import STATE_FOLDER, OutputFolder
from modgen.course.deadlines import calendar
from modgen.course.deadlines.late_list import LateList
from modgen.course.homework import Homework
from modgen.course.marks.assessing import Assessor, Tick
from modgen.course.marks.cases import AssessedClass
from modgen.course.marks.class_grading import ClassGrader
from modgen.course.marks.copies import PAGES_FOLDER, remove_other_copies
from modgen.course.marks.overrides import overrides_text
from modgen.course.people.rosters import read_roster
from modgen.course.people.students import Directory
from modgen.course.platforms.downloads import open_download, saved_at, upload_for
from modgen.course.platforms.uploads import Upload
from modgen.course.reports.offered import Offered
from modgen.course.reports.record import FORMAT, KeptSheet, Record, save_record
from modgen.course.reports.results import Course, Results
from modgen.course.reports.results_file import last_results
from modgen.course.reports.writing import ResultsWriter, Written
from modgen.course.term.inputs import Inputs, combined, dropped_sources, remembered
from modgen.course.term.last_run import LastRun
from modgen.course.term.moves import moved_scores
from modgen.formats.text import some


@dataclass(frozen=True)
class Request:
    """A request is all that the command says, apart from the assignment."""

    output: Path
    given: Inputs
    drop: Sequence[str]
    is_correction: bool
    hints: bool | None
    """With None, the deadlines decide whether feedback has hints or fixes."""
    repairs: bool
    seconds: float
    jobs: int | None
    force: bool


@dataclass(frozen=True)
class FinishedRun:
    written: Written
    inputs: Inputs
    platform: str
    is_rerun: bool
    kept: dict[Path, Path]
    """Each file that a person has edited maps to its new version."""


def _refuse_output_among_submissions(submissions: Path, output: Path) -> None:
    source, target = submissions.resolve(), output.resolve()
    is_ours = target.parent == source and (not target.exists() or (target / STATE_FOLDER).is_dir())
    is_in_the_way = any(source.is_relative_to(target / name) for name in ("feedback", PAGES_FOLDER))
    if is_in_the_way or (target.is_relative_to(source) and not is_ours):
        raise InputError(
            f"{output} is among the submissions, which modgen never changes. Choose another folder."
        )


class GradingRun:
    """One run of `grade`.

    The constructor raises if the output folder holds another assignment, or if an input is missing
    or out of date.
    """

    def __init__(self, chosen: Homework, request: Request) -> None:
        self._chosen, self._request = chosen, request
        self.problems = chosen.to_grade()
        self._last = LastRun.of(request.output)
        self._difference = self._last.difference_from(
            chosen, self.problems, is_correction=request.is_correction
        )
        self._kept = self._last.record.inputs if self._last.record else None
        self._earlier = remembered(self._kept, request.output)
        self._inputs = combined(self._earlier, request.given, request.drop, request.output)
        for source in self._inputs.sources:
            _refuse_output_among_submissions(source, request.output)
        self._upload: Upload | None = None
        self._sheet_saved: datetime | None = None
        if sheet := self._inputs.files.get("sheet"):
            export = read_roster(sheet, self._inputs.encoding)
            self._upload = upload_for(export, self._inputs.column, chosen.rubric)
            self._sheet_saved = saved_at(sheet)
        self._refuse_older_sheet()
        roster = self._inputs.files.get("roster")
        self._roster = read_roster(roster, self._inputs.encoding) if roster else None

    def _refuse_older_sheet(self) -> None:
        """An older sheet would hide the grades that people have typed since."""
        last, saved = self._last.record.sheet if self._last.record else None, self._sheet_saved
        if not (last and last.saved and saved and self._upload):
            return
        is_older = saved < datetime.fromisoformat(last.saved) and "sheet" not in self._request.drop
        if is_older and self._upload.needed.rows != last.roster.rows:
            raise InputError(
                f"{self._inputs.files['sheet']} is older than {last.roster.sheet.path.name}, which "
                f"{self._request.output} has already read. Leave out --sheet, or export it again."
            )

    def _late_list(self) -> LateList | None:
        """Read the late list, and refuse a new one that lacks a student whom the last one had."""
        path, last = self._inputs.files.get("late"), self._earlier.files.get("late")
        if path is None:
            return None
        read = partial(LateList, settings=self._chosen.terms, encoding=self._inputs.encoding)
        found, is_dropped = read(path), {"late", str(last)} & set(self._request.drop)
        if last and last.exists() and last.resolve() != path.resolve() and not is_dropped:
            earlier = read(last).people
            keys = Directory(found.people).find_again(earlier)
            lost = [person.key for person, key in zip(earlier, keys, strict=True) if key is None]
            if lost:
                raise InputError(
                    f"{path} would replace {last}, but has no row for {some(lost)}. Put all the "
                    "rows in one file, or add --drop late."
                )
        return found

    def _grader(self) -> ClassGrader:
        request, rubric = self._request, self._chosen.rubric
        dropped = dropped_sources(self._earlier, request.drop)
        places = [k for k, path in enumerate(self._earlier.sources) if path.resolve() in dropped]
        return ClassGrader(
            Assessor(rubric, self.problems, request.seconds, request.jobs, request.repairs),
            calendar.now(),
            roster=self._roster.students if self._roster else (),
            column=self._upload.column if self._upload else {},
            sheet_saved=self._sheet_saved,
            late_list=self._late_list(),
            earlier=self._last.cases(places),
            offered=Offered.load(request.output).cells,
        )

    def _record(self, assessed: AssessedClass, still_open: list[str]) -> Record:
        """Make the record. `--fixes` holds until there is a new reason to give only hints."""
        hints, upload, column = self._request.hints, self._upload, self._inputs.column
        if hints is None:
            overruled = self._kept.fixes_despite if self._kept else []
        else:
            overruled = [] if hints else still_open
        reason = next((reason for reason in still_open if reason not in overruled), "")
        for key, problem in self.problems.items():
            assignment = self._chosen.problems[key]
            if problem.dealt and (departure := assignment.departure_from(problem.dealt)):
                assessed.warnings.append(departure)
        if self._roster:
            assessed.warnings.extend(self._roster.warnings)
        return Record(
            FORMAT,
            self._chosen.text,
            assessed,
            KeptSheet(upload.needed, column, str(self._sheet_saved)) if upload else None,
            hints=bool(hints or reason),
            still_open=reason,
            has_variants=any(problem.manifest for problem in self.problems.values()),
            inputs=self._inputs.kept(self._request.output, overruled),
            problems=[
                problem_file.text for key, problem_file in self._chosen.problems.items() if key
            ],
        )

    def _write(self, record: Record, folder: OutputFolder) -> Written:
        """The decisions and the last results are read only now, as a desk may have changed them."""
        with folder.locked():
            results = Results(Course(folder.path, record), overrides_text(folder.path))
            last = LastRun(folder.path, self._last.record, last_results(folder.path))
            record.moved.extend(moved_scores(last, results))
            save_record(folder.path, record)
            written = ResultsWriter().write(results, folder)
            cases = record.assessed.cases.values()
            remove_other_copies(folder.path, (copy for case in cases for copy in case.copies))
        return written

    def grade(self, tick: Tick) -> FinishedRun:
        grader, inputs = self._grader(), self._inputs
        opened = partial(open_download, directory=grader.directory, encoding=inputs.encoding)
        if self._difference:
            with opened(*(self._request.given.sources or inputs.sources)) as download:
                self._last.refuse_other_work(self._difference, download)
        with opened(*inputs.sources) as download:
            folder = OutputFolder(self._request.output, force=self._request.force)
            assessed, schedule = grader.assess(download, folder, tick)
        written = self._write(self._record(assessed, list(schedule.still_open())), folder)
        is_rerun = bool(self._last.results)
        return FinishedRun(written, inputs, download.platform, is_rerun, folder.kept)
