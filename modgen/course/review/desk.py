"""A graded class that is open for decisions. `overrides.toml` is its only record of them."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from modgen.core.errors import InputError
from modgen.core.files import STATE_FOLDER, OutputFolder, digest, lock, write_atomically
from modgen.course.marks.override_edits import block_text, with_decisions, without_decisions
from modgen.course.marks.overrides import Matter, Names, Override, overrides_text
from modgen.course.marks.wording import ruling_text
from modgen.course.questions import KINDS
from modgen.course.reports.record import load_record, record_path
from modgen.course.reports.results import Course, Results, load_results
from modgen.course.reports.writing import ResultsWriter
from modgen.formats.text import printable, some

_MOST_STUDENTS_WAITED_FOR, _SECONDS_WAITED = 300, 20
"""A larger class's files are brought up to date while the staff go on."""


class Target(NamedTuple):
    """A target is one thing to decide, with a digest of how the page showed it."""

    student: str
    subject: str
    """The subject is a part, a kind of question, or days_late."""
    seen: str


class ChangedMeanwhileError(InputError):
    pass


def target_now(results: Results, student: str, subject: str) -> Target:
    current = results.graded.decision(student, subject)
    block = block_text(current.override) if current else ""
    token = results.graded.marked[student].basis.token(subject)
    return Target(student, subject, digest(f"{token} {block}".encode(errors="replace"))[:12])


def _refuse_if_changed(results: Results, targets: Sequence[Target]) -> None:
    changed = [
        student
        for student, subject, seen in targets
        if student not in results.course.cases or target_now(results, student, subject).seen != seen
    ]
    if changed:
        names = [results.course.name_of(student) for student in changed]
        raise ChangedMeanwhileError(
            f"Nothing was saved, since the work or the decision of {some(names)} changed after "
            "this page was shown. The page now shows it as it is. Look, and then try again."
        )


class Desk:
    def __init__(self, output: Path, staff_member: str = "") -> None:
        self.output, self.staff_member = output, staff_member
        self._guard = threading.RLock()
        self._record_version = self._version_of_record()
        self._results = load_results(output)
        self._made: dict[Matter, Override] = {}
        """These decisions were made at this desk, and should still be in the file."""
        self._unreadable = self._unwritten = ""
        self.kept: dict[Path, Path] = {}
        """Each file that a person has edited maps to its new version."""
        self._writer = ResultsWriter()
        self._written: Results | None = None
        self._pool = ThreadPoolExecutor(1)
        # A kill may have come between a decision and the files that follow from it.
        with self._guard:
            self._writing = self._pool.submit(self._write)

    def _version_of_record(self) -> tuple[int, int] | None:
        path = record_path(self.output)
        found = path.stat() if path.is_file() else None
        return (found.st_mtime_ns, found.st_size) if found else None

    def _read_again(self) -> Results:
        """Follow any change to the record or the decisions. Raise if an edit broke a file."""
        course, version = self._results.course, self._version_of_record()
        if version != self._record_version:
            course = Course(self.output, load_record(self.output))
        text = overrides_text(self.output)
        if course is not self._results.course or text != self._results.overrides.text:
            self._results, self._record_version = Results(course, text), version
            self._write_soon()
        return self._results

    def results(self) -> Results:
        """Return the results as they now stand, or the last ones while a file is unreadable."""
        with self._guard:
            try:
                self._read_again()
                self._unreadable = ""
            except InputError as error:
                self._unreadable = f"{error} Until then, nothing can be decided."
            return self._results

    @property
    def problems(self) -> list[str]:
        return [problem for problem in (self._unreadable, self._unwritten) if problem]

    @property
    def outdated(self) -> list[str]:
        return [
            f"{old.name} has been edited, so it does not follow your decisions. The current "
            f"version is {new.name}. Delete {old.name} to have it written again."
            for old, new in self.kept.items()
            if old.parent == self.output
        ]

    def _vanished(self) -> list[Override]:
        blocks = self._results.overrides.blocks
        present = {(block.matter, block.decided) for block in (*blocks.override, *blocks.past)}
        return [made for made in self._made.values() if (made.matter, made.decided) not in present]

    def vanished(self) -> list[str]:
        """Describe the decisions of this desk that an editor has since saved over."""
        with self._guard:
            name_of = self._results.course.name_of
            return [
                f"{name_of(str(block.student))}: {block.subject} ({ruling_text(block)}) "
                f"{block.comment}".strip()
                for block in self._vanished()
            ]

    def forget_vanished(self) -> None:
        with self._guard:
            for block in self._vanished():
                del self._made[block.matter]

    def _is_an_edited_file_gone(self) -> bool:
        return not all(path.exists() for path in self.kept)

    def _write_soon(self) -> None:
        if self._writing.running() or self._writing.done():
            self._writing = self._pool.submit(self._write)

    def _write(self) -> None:
        try:
            folder = OutputFolder(self.output)
            with folder.locked():
                results = self.results()
                if self._is_an_edited_file_gone():
                    self._writer, self._written, self.kept = ResultsWriter(), None, {}
                if not self._unreadable and results is not self._written:
                    self._writer.write(results, folder)
                    # The files at the top are all written each time, and pages only as needed.
                    pages = {old: self.kept[old] for old in self.kept if old.parent != self.output}
                    self._written, self.kept = results, pages | folder.kept
            self._unwritten = ""
        except Exception as error:  # nobody may be waiting on this thread to hear of it
            self._unwritten = f"Your decisions are saved, but the files lag behind them. {error}"

    def keep_up(self) -> None:
        """Follow a hand edit or a new run of `grade`, and try a write that failed again."""
        with self._guard:
            self.results()
            if self._unwritten or self._is_an_edited_file_gone():
                self._write_soon()

    @property
    def is_writing(self) -> bool:
        return not self._writing.done()

    def finish_writing(self) -> None:
        while True:
            writing = self._writing
            writing.result()
            if writing is self._writing:
                return

    def close(self) -> Results:
        self.keep_up()
        self.finish_writing()
        self._pool.shutdown()
        return self._results

    def _note_made(self, before: Sequence[Override], after: Sequence[Override]) -> None:
        old, new = ({block.matter: block for block in blocks} for blocks in (before, after))
        for matter in old.keys() - new.keys():
            self._made.pop(matter, None)
        self._made |= {matter: block for matter, block in new.items() if old.get(matter) != block}

    def _edit(self, targets: Sequence[Target], edit: Callable[[Results, datetime], str]) -> Results:
        """Edit `overrides.toml` as it is at this moment, under a lock that other desks share."""
        state = self.output / STATE_FOLDER
        with self._guard, lock(state / "deciding.lock"):
            before = self._read_again()
            _refuse_if_changed(before, targets)
            text = edit(before, datetime.now().astimezone().replace(microsecond=0))
            after = Results(before.course, text)
            if overrides_text(self.output) != before.overrides.text:
                raise ChangedMeanwhileError("overrides.toml was saved at that moment. Try again.")
            write_atomically(before.overrides.path, text, state)
            self._results = after
            self._note_made(before.overrides.blocks.override, after.overrides.blocks.override)
            self._write_soon()
        if len(after.course.cases) <= _MOST_STUDENTS_WAITED_FOR:
            wait([self._writing], _SECONDS_WAITED)
        return after

    def _with_ruling(
        self, targets: Sequence[Target], ruling: dict[str, object], results: Results, now: datetime
    ) -> str:
        new, replaced = [], []
        for student, subject, _ in targets:
            current = results.graded.decision(student, subject)
            name: Names = printable(student)
            # A group's block stays for the other members, and this one goes before it.
            if current and not results.overrides.is_for_several(current.override):
                replaced.append(current.override)
                name = current.override.student
            token = results.graded.marked[student].basis.token(subject)
            block = {"student": name, **ruling, "confirmed": token, "by": self.staff_member or None}
            if subject in KINDS:
                block["question"] = subject
            elif subject != "days_late":
                block["part"] = subject
            new.append(Override.model_validate(block))
        return with_decisions(results.overrides.path, results.overrides.text, new, replaced, now)

    def decide(self, targets: Sequence[Target], ruling: dict[str, object]) -> Results:
        """`ruling` has the keys of a block that say what is decided, and any comment."""
        return self._edit(targets, partial(self._with_ruling, targets, ruling))

    def foresee(self, targets: Sequence[Target], ruling: dict[str, object]) -> Results:
        """Return what the results would be after a decision, and save nothing."""
        with self._guard:
            before = self._read_again()
            _refuse_if_changed(before, targets)
            text = self._with_ruling(targets, ruling, before, datetime.now().astimezone())
            return Results(before.course, text)

    def undo(self, targets: Sequence[Target]) -> Results:
        def edit(results: Results, now: datetime) -> str:
            current = (results.graded.decision(student, subject) for student, subject, _ in targets)
            undone = {found.override.matter: found.override for found in current if found}
            if not undone:
                raise InputError("There is no decision to undo.")
            blocks = list(undone.values())
            return without_decisions(results.overrides.path, results.overrides.text, blocks, now)

        return self._edit(targets, edit)
