"""Write a class's results into its folder, and write them again as decisions are made."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from modgen.core.files import OutputFolder, write_atomically
from modgen.course.delivery.feedback import Feedback, attachment_path
from modgen.course.delivery.zips import ROUTES
from modgen.course.marks.copies import PAGES_FOLDER
from modgen.course.reports import statistics
from modgen.course.reports.offered import Offered
from modgen.course.reports.results import Course, Results
from modgen.course.reports.staff_pages import REPORT, StaffPages, feedback_path

_KINDS_OF_PAGE = ("students", "findings", "questions", "shared")


class _WrittenFeedback(NamedTuple):
    feedback: Feedback
    link: str
    """The page went to this path, which starts at the output folder."""
    repaired: dict[str, str]
    """Each part with a repair maps to the path of its model."""


@dataclass(frozen=True)
class Written:
    results: Results
    files: list[Path]
    """These files are for the instructor, with `results.json` first and the report last."""
    warnings: list[str]


class ResultsWriter:
    """After its first time, a writer writes only the students whose pages have changed."""

    def __init__(self) -> None:
        self._name = os.urandom(8).hex()
        self._course: Course | None = None
        self._students: dict[str, _WrittenFeedback] = {}
        self._shown: dict[str, object] = {}
        """The path of each of the staff's pages maps to what it was last made from."""

    def write(self, results: Results, folder: OutputFolder) -> Written:
        """The folder must be locked. The gradebook and the sheet come first, being quickest."""
        stamp = folder.state / "writer"
        wrote_last = stamp.is_file() and stamp.read_text() == self._name
        is_first = results.course is not self._course or not wrote_last
        if is_first:
            self._course, self._students, self._shown = None, {}, {}
            write_atomically(stamp, self._name)

        results.overrides.save()
        files, uploads = [folder.write("gradebook.csv", results.gradebook())], {}
        files.append(folder.write(statistics.FILE_NAME, statistics.statistics(results)))
        if sheet := results.filled_sheet:
            _note_offered(results.course, sheet.offered)
            uploads[sheet.file_name] = folder.write(sheet.file_name, sheet.content)
        for key, marked in results.graded.marked.items():
            if key not in self._students or self._students[key].feedback.grade != marked.grade:
                self._students[key] = _write_feedback(results.feedback(key), folder)
        zips = [delivery for delivery in results.planned if delivery.members]
        for delivery in zips:
            content = delivery.zipped(lambda key: self._students[key].feedback)
            uploads[delivery.file_name] = folder.write(delivery.file_name, content)
        warnings = [*results.warnings, *_remove_outdated(folder, uploads)]
        if zips and any(path.is_relative_to(folder.path / "feedback") for path in folder.kept):
            warnings.append("The zip of feedback has modgen's own versions, not the edited ones.")

        repaired = {key: written.repaired for key, written in self._students.items()}
        document = results.document(repaired, uploads, warnings)
        files.insert(0, folder.write("results.json", document.text()))
        files += [*uploads.values(), self._write_pages(results, folder, uploads, warnings)]
        for path in files:
            for spare in set(folder.path.glob(f"{path.name.partition('.')[0]}.new*")) - set(files):
                folder.remove(spare)  # it stood beside an edited file, and has old scores by now
        if is_first:
            for subfolder in ("feedback", *(f"{PAGES_FOLDER}/{name}" for name in _KINDS_OF_PAGE)):
                folder.remove_others(subfolder)
        self._course = results.course
        return Written(results, files, warnings)

    def _write_pages(
        self, results: Results, folder: OutputFolder, uploads: dict[str, Path], warnings: list[str]
    ) -> Path:
        # Beside a file that someone edited, links must lead to the new version and its scores.
        moved = {feedback_path(key): written.link for key, written in self._students.items()}
        moved |= {name: path.name for name, path in uploads.items()}
        always = (REPORT, "gradebook.csv", statistics.FILE_NAME)
        moved |= {name: folder.place_for(name).name for name in always}
        pages = StaffPages(results, moved)
        below = pages.below_the_report()
        for path in self._shown.keys() - below.keys():
            folder.remove(folder.path / path)  # a question that has been answered for everyone
            del self._shown[path]
        for path, (basis, render) in below.items():
            if self._shown.get(path) != (basis, moved[REPORT]):
                folder.write(path, render())
                self._shown[path] = (basis, moved[REPORT])
        return folder.write(REPORT, pages.report(warnings))


def _note_offered(course: Course, grades: dict[str, str]) -> None:
    """Call this before the upload is written, so that no grade can go out unrecorded."""
    assert course.record.sheet
    offered = Offered.load(course.output)
    lines = {case.sheet_line for case in course.cases.values() if case.is_cell_ours}
    ours = [row for line, row in course.column.items() if line in lines]
    offered.note_export(course.record.sheet.saved, ours)
    offered.note_upload(grades)
    offered.save(course.output)


def _write_feedback(feedback: Feedback, folder: OutputFolder) -> _WrittenFeedback:
    student_folder = feedback_path(feedback.grade.student.key).rpartition("/")[0]
    files = {"feedback.txt": feedback.text, "feedback.html": feedback.page, **feedback.attachments}
    went = {
        name: folder.write(f"{student_folder}/{name}", text).relative_to(folder.path).as_posix()
        for name, text in files.items()
    }
    paths = {
        key: attachment_path(part, part.verdict.repair.file)
        for key, part in feedback.grade.parts.items()
        if part.verdict.repair
    }
    repaired = {key: went[path] for key, path in paths.items() if path in went}
    return _WrittenFeedback(feedback, went["feedback.html"], repaired)


def _remove_outdated(folder: OutputFolder, current: dict[str, Path]) -> list[str]:
    """Remove the uploads of earlier runs, which would put their old scores back."""
    remedies = dict.fromkeys(("canvas.csv", "moodle.csv"), "Give --sheet to fill in a new one.")
    remedies |= {f"{route}-feedback.zip": "No feedback can go that way now." for route in ROUTES}
    warnings = []
    for name, remedy in remedies.items():
        old = folder.path / name
        if name not in current and old.exists():
            folder.remove(old)
            fate = "is out of date" if old.exists() else "was out of date, and has been removed"
            warnings.append(f"{name} {fate}. {remedy}")
    return warnings
