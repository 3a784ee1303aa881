"""The files that were handed in but not judged. Each is named, and none is taken for nothing."""

from collections.abc import Iterator

from modgen.formats.text import shorten
from modgen.grading.files.collection import Collection
from modgen.grading.files.kinds import JOINER, Files
from modgen.grading.findings import Chosen, Finding, Verdict, finding, verdict
from modgen.mathprog.outputs.reader import read_output

_MOST_NAMED = 5


class Leftovers:
    def __init__(self, collection: Collection, files: Files, chosen: Chosen) -> None:
        self._files, self._chosen = files, chosen
        self._unread = [*files.documents.values(), *collection.skipped]
        judged = {*chosen.models, *chosen.outputs}
        judged |= {name for names in chosen.outputs for name in names.split(JOINER)}
        self._unused = [
            file.name
            for file in collection.files
            if file.name not in judged and file.name not in files.documents
        ]

    def notes(self) -> Iterator[Finding]:
        yield from (finding("file-skipped", sentence) for sentence in self._unread)
        if self._unused:
            empty = self._files.empty
            names = (f"{name} (empty)" if name in empty else name for name in self._unused)
            yield finding("file-unused", f"Handed in, but not judged: {', '.join(names)}.")

    def _might_hold(self, what: str) -> list[str]:
        """The files of text in which the grader might not have recognised it."""
        files = self._files
        notes = [note for note in files.notes if note.name in self._unused]
        if what == "output":
            return [note.name for note in notes]
        if what == "data":
            return [*files.programs, *(note.name for note in notes)]
        # Text with numbers may have been tried as an output, and yet be a model in prose.
        texts = [note for note in files.notes if not note.name.lower().endswith(".out")]
        texts = [note for note in texts if not read_output(note.text).assigned]
        return [*files.programs, *(text.name for text in texts + files.data)]

    def unless_elsewhere(self, found: Verdict) -> Verdict:
        """A part is missing only if no other file could hold it."""
        if found.status != "missing":
            return found
        what = {"no-model": "model", "no-data": "data"}.get(found.findings[0].code, "output")
        reasons = self._unread[:_MOST_NAMED]
        if names := self._might_hold(what):
            reasons.append(f"It may be in {shorten(', '.join(names), 300)}.")
        if not reasons:
            return found
        message = " ".join([f"The grader found no {what} that it can read.", *reasons])
        return verdict("review", "unreadable-file", message)
