"""A student's files as Python: one script or notebook, perhaps with helpers and data files."""

from dataclasses import replace
from functools import cached_property

from modgen.core.files import digest
from modgen.formats.text import shorten, some
from modgen.grading.files.claims import Claim
from modgen.grading.files.collection import Collection
from modgen.grading.findings import Chosen, Traces, Verdict, finding, verdict
from modgen.grading.submission import Contract, HandIn, Language, Starter, Submission
from modgen.languages.from_scratch import FromScratch
from modgen.languages.python import files
from modgen.languages.python.running import preparing
from modgen.languages.python.session import Session
from modgen.languages.python.source import ScriptText
from modgen.languages.python.submission import GameScript, PythonSubmission, StarterScript
from modgen.programs.output import Output

_IN_DOUBT = "The script stops early in the grader, though it may run on your own computer."


class PythonHandIn(HandIn):
    takes_outputs = False
    make_ready = staticmethod(preparing.make_ready)
    load = staticmethod(preparing.load)
    sketches = staticmethod(files.sketches)

    def __init__(self, collection: Collection, language: Language) -> None:
        super().__init__(collection, language)
        self._script: PythonSubmission | None = None

    @cached_property
    def _sources(self) -> list[ScriptText]:
        return files.sources_in(self._collection)

    @cached_property
    def _models(self) -> list[ScriptText]:
        return files.select_models(self._sources)

    @property
    def has_model(self) -> bool:
        texts = files.python_texts(self._collection)
        return any(files.DEFINES_BUILD.search(text) for _, text in texts)

    @property
    def models(self) -> list[str]:
        return [model.name for model in self._models]

    @property
    def outputs(self) -> dict[str, Output]:
        return {}

    def submissions(self, contract: Contract) -> list[Submission]:
        assert isinstance(contract, Starter | FromScratch)
        every = [*self._collection.aside, *self._collection.files]
        session = Session(self._models[0], every, self._language, contract.signature)
        own_values = session.own_values
        places = [
            place for place, values in enumerate(own_values) if values not in own_values[:place]
        ] or [0]
        if isinstance(contract, Starter):
            return [StarterScript(session, place, contract) for place in places]
        return [GameScript(session, place, contract) for place in places]

    def chosen(self, submission: Submission | None) -> Chosen:
        notes = [finding("file-skipped", sentence) for sentence in self._collection.skipped]
        if not isinstance(submission, PythonSubmission):
            return Chosen(tuple(self.models), notes=tuple(notes))
        self._script, source = submission, submission.session.source
        # Any other file may be a helper or hold data, if the script names it.
        others = [file.name for file in self._collection.files if file.name != source.name]
        used = [n for n in others if n.rpartition("/")[2].partition(".")[0] in source.text]
        used = [
            name
            for name in used
            if not any(script.name == name and script.build for script in self._sources)
        ]
        if unused := [name for name in others if name not in used]:
            notes.append(finding("file-unused", f"Handed in, but not judged: {some(unused)}."))
        lines = filter(None, map(str.rstrip, source.text.split("\n")))
        words = "\n".join(lines).encode(errors="replace")
        traces = Traces(model=digest(words)[:16], statements=source.trace)
        return Chosen((source.name, *used), (), tuple(notes), traces)

    def unless_elsewhere(self, found: Verdict, chosen: Chosen) -> Verdict:
        if self._script is None:
            return self._unless_unread(found)
        session, found = self._script.session, self._script.with_true_warnings(found)
        first = session.errors[0] if session.errors else None
        if first and found.status in ("fail", "missing"):
            if first.is_early and not first.is_the_students:
                cause = session.told(first, "cannot-run")
                # A missing import leaves names undefined, which says nothing more.
                others = [
                    earlier
                    for earlier in found.findings
                    if "NameError" not in earlier.message and earlier.message != cause.message
                ]
                found = verdict("review", "cannot-run", _IN_DOUBT).adding(cause, *others)
            elif skipped := self._collection.skipped:
                found = found.doubted("unreadable-file", " ".join(skipped[:5]))
        was_stopped = found.status == "review" and session.was_stopped
        return replace(found, is_interrupted=found.is_interrupted or was_stopped)

    def _unless_unread(self, found: Verdict) -> Verdict:
        """A model may be in a file that is no script, such as a PDF or a damaged notebook."""
        names = [file.name for file in self._collection.files if file.content.strip()]
        reasons = self._collection.skipped[:5]
        reasons += [f"It may be in {shorten(', '.join(names), 300)}."] if names else []
        if found.status != "missing" or not reasons:
            return found
        message = " ".join(["The grader found no script or notebook that it can read.", *reasons])
        return verdict("review", "unreadable-file", message, lacks=found.lacks)

    @staticmethod
    def names_in(claim: Claim) -> frozenset[str]:
        return frozenset(claim.arguments)

    @staticmethod
    def trace_of_statements(model: str) -> str:
        return ScriptText("", model).trace
