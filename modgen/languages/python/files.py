"""Which of a student's files are Python, and which one of them is the model."""

import ast
import re
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath

from modgen.formats.notebooks import script_of
from modgen.formats.text import decode
from modgen.grading.files.claims import Sketch
from modgen.grading.files.collection import Collection, SubmittedFile
from modgen.languages import PYTHON
from modgen.languages.python.source import BUILD, ScriptText

DEFINES_BUILD = re.compile(rf"(?:^|\"|\\n)\s*def {BUILD}\s*\(", re.MULTILINE)
_MAY_HOLD_CODE = ("", ".txt", ".json")
_WHOLE_NUMBERS = re.compile(r"binary|integer|vtype", re.IGNORECASE)


def python_texts(collection: Collection) -> Iterator[tuple[SubmittedFile, str]]:
    """A browser or an editor may have given a script another ending."""
    for file in collection.files:
        ending = PurePosixPath(file.name).suffix.lower()
        if ending in (*PYTHON.endings, *_MAY_HOLD_CODE):
            text = decode(file.content).text
            if ending in PYTHON.endings or DEFINES_BUILD.search(text):
                yield file, text


def sources_in(collection: Collection) -> list[ScriptText]:
    sources = []
    for file, text in python_texts(collection):
        script = script_of(text)
        # A damaged notebook is for a person to look at.
        if text.strip() and (script is not None or not text.lstrip().startswith("{")):
            sources.append(ScriptText(file.name, script or text, is_notebook=script is not None))
    return sources


def _parameters(source: ScriptText) -> list[str]:
    return [parameter.arg for parameter in source.build.args.args] if source.build else []


def _is_unwritten(source: ScriptText) -> bool:
    body = source.build.body if source.build else []
    return any(isinstance(s, ast.Raise) and "NotImplemented" in ast.unparse(s) for s in body)


def _gives_build(source: ScriptText) -> bool:
    return BUILD in source.bound or bool(DEFINES_BUILD.search(source.text))


def select_models(sources: list[ScriptText]) -> list[ScriptText]:
    """Choose the scripts that may be the student's model.

    A helper, a starter file that was never filled in, or a notebook's export is no rival.
    """
    stems = {source: PurePosixPath(source.name).stem for source in sources}
    needed = next((_parameters(source) for source in sources if source.build), [])

    def imported_by(source: ScriptText) -> set[str]:
        return set(re.findall(r"(?m)^\s*(?:from|import) (\w+)", source.text))

    def has_build(source: ScriptText) -> bool:
        lenders = (other for other in sources if stems[other] in imported_by(source))
        return _gives_build(source) or (
            "import *" in source.text and any(map(_gives_build, lenders))
        )

    preferences: list[Callable[[ScriptText], bool]] = [
        has_build,
        lambda source: not _is_unwritten(source),
        lambda source: source.bound.issuperset(needed) or bool(source.syntax_errors),
        lambda source: bool(DEFINES_BUILD.search(source.text)),
        lambda source: not any(stems[source] in imported_by(o) for o in sources if o != source),
    ]
    found = sources
    for is_preferred in preferences:
        found = list(filter(is_preferred, found)) or found

    def code_of(source: ScriptText) -> str:
        """Return the code that a notebook shares with its export, which differs in other lines."""
        kept = (s for s in source.statements if not isinstance(s, ast.Pass | ast.Expr))
        return "\n".join(map(ast.dump, kept))

    by_kind = sorted(found, key=lambda source: source.is_notebook)
    return list({code_of(source): source for source in by_kind}.values())


def sketches(collection: Collection) -> Iterator[Sketch]:
    sources = {source.name: source for source in sources_in(collection)}
    for name in (file.name for file in collection.files):
        if (source := sources.get(name)) and DEFINES_BUILD.search(source.text):
            is_integer = bool(_WHOLE_NUMBERS.search(source.text))
            yield Sketch(name, "model", frozenset(_parameters(source)), is_integer)
        else:
            yield Sketch(name, "other")
