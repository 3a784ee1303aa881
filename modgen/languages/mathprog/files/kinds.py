"""Tell a student's models, data and outputs apart by what is in them."""

import re
from dataclasses import dataclass, field
from typing import Literal

import filetype

from modgen.formats.text import Decoded, decode
from modgen.grading.files.collection import Collection
from modgen.grading.findings import Finding, finding
from modgen.mathprog.outputs.reader import read_output
from modgen.mathprog.source import parse
from modgen.mathprog.tidy import plain_punctuation, without_comments

FileKind = Literal["model", "data", "output", "notes", "program", "empty"]

JOINER = " and "
"""Between the names of files that are read as one output."""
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
    readable: list[str] = field(default_factory=list)
    """The names of all the files of text, judged or not."""
    unread: list[str] = field(default_factory=list)
    """A sentence for each thing that only a person can read."""
    programs: list[str] = field(default_factory=list)
    """Scripts, and programs in other languages."""
    listings: list[str] = field(default_factory=list)
    """Those among them that are a program as a solver exports it."""
    empty: list[str] = field(default_factory=list)


def kind_of(text: str) -> FileKind:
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


def _as_mathprog(name: str, decoded: Decoded) -> Text:
    notes, text = [], decoded.text
    if decoded.is_marked:
        message = (
            f"{name} is UTF-16 or starts with a byte-order mark, which glpsol rejects. It "
            "was read anyway; save it as plain UTF-8."
        )
        notes.append(finding("byte-order-mark", message))
    plain = plain_punctuation(text)
    if plain != text:
        message = (
            f"{name} has typeset quotes, dashes or spaces in its code, which glpsol rejects. "
            "They were read as plain ones."
        )
        notes.append(finding("typeset-characters", message))
    return Text(name, plain, tuple(notes))


def _distinct(texts: list[Text]) -> list[Text]:
    """Drop copies of a text, and drop editors' backups unless there is nothing else."""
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


def _unreadable(name: str, content: bytes, text: str) -> str:
    """What the file is, if only a person can read it."""
    known = filetype.guess(content)
    if known and known.extension == "pdf":
        return "a PDF"
    # Plain text may happen to begin like some other format.
    if known and (known.extension == "rtf" or "\0" in text or not text.isascii()):
        is_picture = known.mime.startswith("image/")
        return "a picture" if is_picture else f"a file of type {known.extension.upper()}"
    if name.lower().endswith(".ipynb"):
        return "a notebook"
    return "a binary file" if "\0" in text or content.startswith(b"PK\x03\x04") else ""


def sort_files(collection: Collection) -> Files:
    found, unread = Files(), {}
    pasted: list[Text] = []
    for file in sorted(collection.files, key=lambda file: (len(file.name), file.name)):
        name, decoded = file.name, decode(file.content)
        if what := _unreadable(name, file.content, decoded.text):
            unread[name] = f"{name} is {what}, which the grader cannot read."
            continue
        match kind_of(decoded.text):
            case "empty":
                found.empty.append(name)
            case _ if name.lower().endswith(_OTHER_LANGUAGES):
                found.programs.append(name)
            case "model":
                found.models.append(_as_mathprog(name, decoded))
                # A saved terminal session may list the model, and a model may end in its output.
                if read_output(decoded.text).columns:
                    pasted.append(Text(name, decoded.text))
            case "data":
                found.data.append(_as_mathprog(name, decoded))
            case "output":
                found.outputs.append(Text(name, decoded.text))
            case "notes" if name.lower().endswith(".mod"):
                unread[name] = f"{name} declares no variables, so it is not a model."
            case "notes":
                found.notes.append(Text(name, decoded.text))
            case "program":
                found.programs.append(name)
                if _EXPORTED_PROGRAM.search(decoded.text):
                    found.listings.append(name)
    found.readable = [file.name for file in collection.files if file.name not in unread]
    found.unread = [*unread.values(), *collection.skipped]
    found.outputs = _distinct(found.outputs or pasted)
    found.models, found.data = _distinct(found.models), _distinct(found.data)
    found.notes = _distinct(found.notes)
    _merge_same_models(found)
    return found
