"""Tell a student's models, data and outputs apart by what is in them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from modgen.formats.text import Decoded, decode
from modgen.grading.files.collection import SubmittedFile
from modgen.grading.findings import Finding, finding
from modgen.mathprog.outputs.reader import read_output
from modgen.mathprog.source import parse
from modgen.mathprog.tidy import plain_punctuation, without_comments

Kind = Literal["model", "data", "output", "notes", "program", "binary", "empty"]

JOINER = " and "
"""Between the names of files that are read as one output."""
_DOCUMENTS = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a Word or other office file",
    b"\xd0\xcf\x11\xe0": "a Word or other office file",
    b"{\\rtf": "a rich-text file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"Rar!": "a RAR archive",
    b"7z\xbc\xaf": "a 7z archive",
}
# These may quote a model or print a solver's words, and would then pass for one or the other.
_OTHER_LANGUAGES = (".py", ".jl", ".r", ".m", ".js", ".java", ".c", ".cpp", ".gms", ".sh", ".tex")
_BACKUP = re.compile(r"(~|\.bak|\.old|\.orig|\.sw[op]|\.save|\.tmp|#)$", re.IGNORECASE)
_START = r"(?:^|;)[ \t]*"
_VARIABLE = re.compile(
    rf"{_START}var\s+[A-Za-z_]\w*\s*(?:[{{;,<>'\"]|binary|integer)", re.MULTILINE
)
_DATA = re.compile(rf"{_START}(?:data\s*;|(?:set|param)\b[^;]{{0,2000}}?:=)", re.MULTILINE)
_SCRIPT = re.compile(r"\A#!|^(?:model|option|glpsol|ampl|import|from)\s+\S", re.MULTILINE)
_EXPORTED_PROGRAM = re.compile(r"^(?:Subject To|ROWS|\\\* Problem:.*)$", re.MULTILINE)


@dataclass(frozen=True)
class Text:
    name: str
    text: str
    notes: tuple[Finding, ...] = ()


@dataclass
class Files:
    models: list[Text] = field(default_factory=list)
    data: list[Text] = field(default_factory=list)
    outputs: list[Text] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)
    """Other text, which may be a model's own printf."""
    documents: dict[str, str] = field(default_factory=dict)
    """A sentence for each file that only a person can read."""
    programs: list[str] = field(default_factory=list)
    """Scripts, and programs in other languages."""
    empty: list[str] = field(default_factory=list)


def _kind(text: str) -> Kind:
    if "\0" in text:
        return "binary"
    if not text.strip():
        return "empty"
    code = without_comments(text)
    if _VARIABLE.search(code):
        return "model"
    if read_output(text).is_from_solver:
        return "output"
    if _DATA.search(code):
        return "data"
    return "program" if _EXPORTED_PROGRAM.search(text) or _SCRIPT.search(text) else "notes"


def _as_mathprog(file: SubmittedFile, decoded: Decoded) -> Text:
    notes, text = [], decoded.text
    if decoded.is_marked:
        message = (
            f"{file.name} is UTF-16 or starts with a byte-order mark, which glpsol rejects. It "
            "was read anyway; save it as plain UTF-8."
        )
        notes.append(finding("byte-order-mark", message))
    plain = plain_punctuation(text)
    if plain != text:
        message = (
            f"{file.name} has typeset quotes, dashes or spaces in its code, which glpsol rejects. "
            "They were read as plain ones."
        )
        notes.append(finding("typeset-characters", message))
    return Text(file.name, plain, tuple(notes))


def _distinct(texts: list[Text]) -> list[Text]:
    """Without editors' backups, unless there is nothing else, and without copies."""
    current = [text for text in texts if not _BACKUP.search(text.name)] or texts
    return list({"".join(text.text.split()): text for text in reversed(current)}.values())[::-1]


def _merge_same_models(found: Files) -> None:
    """Files with one formulation are one model, whose data sections are all candidates."""
    by_formulation: dict[tuple[str, ...], Text] = {}
    for model in sorted(found.models, key=lambda text: not parse(text.text).data):
        source = parse(model.text)
        words = tuple(word for statement in source.before_solve() for word in statement.words)
        if by_formulation.setdefault(words, model) is not model and source.data:
            found.data.append(Text(model.name, source.data))
    found.models = list(by_formulation.values())


def sort_files(files: Iterable[SubmittedFile]) -> Files:
    found = Files()
    pasted: list[Text] = []
    for file in sorted(files, key=lambda file: (len(file.name), file.name)):
        name = file.name
        if kind := next(
            (k for magic, k in _DOCUMENTS.items() if file.content.startswith(magic)), None
        ):
            found.documents[name] = f"{name} is {kind}, which the grader cannot read."
            continue
        if name.lower().endswith(".ipynb"):
            found.documents[name] = f"{name} is a notebook, which the grader cannot read."
            continue
        decoded = decode(file.content)
        text = decoded.text
        match _kind(text):
            case "model" if not name.lower().endswith(_OTHER_LANGUAGES):
                found.models.append(_as_mathprog(file, decoded))
                # A saved terminal session may list the model, and a model may end in its output.
                if read_output(text).columns:
                    pasted.append(Text(name, text))
            case "empty":
                found.empty.append(name)
            case "binary":
                found.documents[name] = f"{name} is not text, so the grader cannot read it."
            case _ if name.lower().endswith(_OTHER_LANGUAGES):
                found.programs.append(name)
            case "data":
                found.data.append(_as_mathprog(file, decoded))
            case "output":
                found.outputs.append(Text(name, text))
            case "notes" if name.lower().endswith(".mod"):
                found.documents[name] = f"{name} declares no variables, so it is not a model."
            case "notes":
                found.notes.append(Text(name, text))
            case _:
                found.programs.append(name)
    found.outputs = found.outputs or pasted
    found.models, found.data = _distinct(found.models), _distinct(found.data)
    found.outputs, found.notes = _distinct(found.outputs), _distinct(found.notes)
    _merge_same_models(found)
    return found
