"""One script in its process: how it ran, its own data, and its `build` on any data."""

import ast
import copy
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from modgen.formats.text import decode, shorten
from modgen.grading.files.collection import SubmittedFile
from modgen.grading.findings import Finding, Place
from modgen.grading.running import Instance
from modgen.grading.signature import Arguments, Signature
from modgen.grading.submission import Language
from modgen.languages.python.replies import BUILT, GARBLED, RAN, BuiltModel, Error, Ran, read_reply
from modgen.languages.python.restating import Restating
from modgen.languages.python.running.process import ScriptProcess, path_for
from modgen.languages.python.source import ScriptText, may_be_newer_syntax
from modgen.languages.telling import quoted
from modgen.programs.optimal_set import InconclusiveError

_SHARE_OF_THE_TIME = 0.4
"""The top level, and each call of `build`, is interrupted after this much of a script's time."""
_FOR_A_NOTEBOOK = """
import builtins
def display(*things, **options): pass
def __import__(name, *rest, _own=builtins.__import__, **named):
    if name.partition(".")[0] == "IPython" and rest and rest[0].get("__name__") == "__main__":
        return type("IPython", (), {"__getattr__": lambda self, name: display})()
    return _own(name, *rest, **named)
builtins.display, builtins.__import__ = display, __import__
"""
_EVERY_FILE = "Hand in each file that the script needs, and name each one to the checker too."
_ADVICE = {
    "EOFError": "Nobody is there to type, so a script cannot ask for input.",
    "FileNotFoundError": f"A script finds a file by its name, in its own folder. {_EVERY_FILE}",
    "ModuleNotFoundError": (
        "It is not among the assignment's `requirements`, which only the staff can add to. If it "
        "is a file of your own, hand it in too, and name it to the checker."
    ),
}
_ONLY_LISTS = ("'list' object has no attribute", "list indices must be", "'list' and")


class BuildError(Exception):
    def __init__(self, error: Error) -> None:
        self.error = error


def _as_error(file: str, error: SyntaxError) -> Error:
    place = (file, error.lineno or 1)
    if may_be_newer_syntax(error):
        version = "{}.{}".format(*sys.version_info)
        message = f"{error.msg}. That may be right in a later Python than the grader's {version}"
        return Error("SyntaxError", message, place, "machine")
    return Error(type(error).__name__, error.msg, place, "script")


def _values(literal: str, names: Sequence[str]) -> Arguments | None:
    try:
        return dict(zip(names, ast.literal_eval(literal), strict=True))
    except (ValueError, SyntaxError, TypeError, RecursionError):
        return None


class Session:
    def __init__(
        self,
        source: ScriptText,
        files: Sequence[SubmittedFile],
        language: Language,
        signature: Signature,
    ) -> None:
        self.source, self.signature, self.file = source, signature, path_for(source.name)
        self._files, self._language = files, language
        self.instances: dict[str, Instance] = {}
        """Each text of data that feedback may show maps to its instance."""
        self.restating: Restating | None = None
        """A candidate for a repair has this change made in each program."""
        self._process = ScriptProcess(files, language)
        ran = self._run()
        syntax = [_as_error(self.file, error) for error in source.syntax_errors[:1]]
        self.errors, self.has_build = [*syntax, *ran.errors], ran.has_build
        self.own_values = [_values(text, signature.arguments) for text in ran.data]
        self.was_stopped = any(not error.is_the_students for error in self.errors)

    def _run(self) -> Ran:
        try:
            reply = self._process.ask(
                "run",
                file=self.file,
                text=self.source.runnable,
                names=list(self.signature.arguments),
                seconds=_SHARE_OF_THE_TIME * self._process.seconds,
                supplied=_FOR_A_NOTEBOOK if self.source.is_notebook else "",
            )
            return read_reply(RAN, reply)
        except InconclusiveError as stop:
            return Ran([Error("", str(stop), ("", 0), "time")], has_build=False, data=[])

    def anew(self, text: str) -> "Session":
        """Run another text in place of this one's, from the top."""
        return Session(replace(self.source, text=text), self._files, self._language, self.signature)

    def restated(self, restating: Restating) -> "Session":
        """The new session shares this one's process."""
        other = copy.copy(self)
        other.restating = restating
        return other

    def close(self) -> None:
        self._process.close()

    @cached_property
    def _behind_build(self) -> list[ast.stmt]:
        return self.source.behind_build(self.signature.arguments)

    def _lines_to_run(self, edited: ScriptText) -> list[int]:
        """An edit needs no further statement, so the slow analysis is redone only if lines move."""
        needed = self._behind_build
        if edited.text.count("\n") != self.source.text.count("\n"):
            needed = edited.behind_build(self.signature.arguments)
        return [statement.lineno for statement in needed]

    def build(self, values: Arguments | int, source: ScriptText) -> BuiltModel:
        """A number stands for that one of `own_values`. This may raise `BuildError`.

        If `source` is an edited one, only what `build` needs of it runs again.
        """
        edit: dict[str, object] = {}
        if source is not self.source:
            edit = {"text": source.runnable, "lines": self._lines_to_run(source)}
        given = values if isinstance(values, int) else list(values.values())
        try:
            reply = self._process.ask("build", values=given, **edit)
        except InconclusiveError:
            self.was_stopped = True
            raise
        built = read_reply(BUILT, reply)
        if built.error:
            self.was_stopped |= built.error.cause == "time"
            raise BuildError(built.error)
        if built.model is None:
            raise InconclusiveError(GARBLED)
        return built.model

    def _where(self, error: Error) -> tuple[str, str, tuple[Place, ...]]:
        file, line = error.place
        if file == self.file:
            words = f" at {self.source.where([line])} of {self.source.name}"
            return words, self.source.quoted([line]), (Place(self.source.name, line),)
        for helper in self._files:
            if path_for(helper.name) == file:
                lines = quoted(decode(helper.content).text, [line])
                return f" at line {line} of {helper.name}", lines, (Place(helper.name, line),)
        return "", "", ()

    def told(self, error: Error, code: str, lead: str = "") -> Finding:
        """`lead` says on what data, such as "Given another game, "."""
        where, lines, places = self._where(error)
        message = shorten(" ".join(error.message.split()), 300).rstrip(".")
        advice = _ADVICE.get(error.kind, "")
        if lead and any(words in message for words in _ONLY_LISTS):
            advice = "`build` gets plain lists. If you want an array, make one in it."
        match error.cause:
            case "contract":
                sentence = f"`build` {message}. The grader calls `{self.signature.call}`."
            case "unreadable":
                sentence = f"the model {message}, so the grader cannot read it as a linear one."
            case "time":
                sentence = f"{message}." if message else f"Python ran out of time{where}."
            case _:
                sentence = f"Python stops{where}: {': '.join(filter(None, (error.kind, message)))}."
        sentence = f"{lead}{sentence}" if lead else sentence[0].upper() + sentence[1:]
        text = "\n".join(filter(None, (sentence + lines, advice)))
        return Finding(code, text, text, places=places)
