"""Get a model past GLPK: say what is wrong with it, and mend enough to judge the rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from modgen.formats.text import shorten
from modgen.grading.files.kinds import Text
from modgen.grading.findings import Finding, finding
from modgen.grading.models.model import Model
from modgen.mathprog.source import Source, Statement, depths, parse, render
from modgen.mathprog.tidy import contained, without_comments
from modgen.mathprog.translation import Translation, TranslationError
from modgen.programs.program import Program

Trouble = Literal["syntax", "ampl", "data", "mismatch", "no data", "table"]
"""`mismatch` is a model and data that do not fit each other, so either may be at fault."""

_MAX_DROPPED = 4
_KEYWORD = (
    r"s\.t\.|subj(?:ect)?\s+to\s|(?:var|param|set|maximize|minimize)\s|(?:solve|data|end)\s*;"
)
_UNCLOSED = re.compile(
    rf"(?<=[^;\s])(?=[ \t]*\n\s*(?:{_KEYWORD}))|(?<=^data)(?=[ \t]*\n)", re.MULTILINE
)
_COMMAND_IN_DATA = re.compile(r"(?<=;)\s*(solve|display|option|let|printf|expand)\b[^;]*;")
_MISMATCH = re.compile(
    r"no value for|out of domain|check.* failed|\] = .* not | = .* not |zero divide|over empty set"
)
_AMPL_ATTRIBUTES = ("ordered", "circular")


@dataclass(frozen=True)
class Compiled:
    source: Source
    data_texts: tuple[str, ...]
    model: Model | None = None
    program: Program | None = None
    """None unless the whole formulation runs, as it is or mended."""
    trouble: Trouble | None = None
    complaint: Finding | None = None

    def run(self) -> Translation:
        """The model with its own printing, none of which can reach a file."""
        statements = [s for s in contained(self.source.statements) if s.kind != "ampl"]
        return Translation(render(statements), self.data_texts, listen=True)


def explain(error: TranslationError, model: Text, data: Sequence[Text]) -> str:
    file = data[error.data_file] if data and error.data_file is not None else model
    lines = file.text.split("\n")
    around = [n for n in range(1, min(error.line, len(lines)) + 1) if lines[n - 1].strip()][-2:]
    quoted = "".join(f"\n    {number:>4} | {shorten(lines[number - 1])}" for number in around)
    return f"GLPK stops at line {error.line} of {file.name}: {shorten(error.message, 200)}.{quoted}"


def _attempt(source: Source, data: Sequence[str], statements: Sequence[Statement]) -> Compiled:
    texts = tuple(data or ([source.data] if source.data else []))
    program = Translation(render(statements), texts).program
    return Compiled(source, texts, Model.read(statements, texts), program)


def _from_ampl(statement: Statement) -> Statement:
    """AMPL defines sets and parameters with `=`, and can order sets."""
    if statement.kind not in ("set", "param"):
        return statement
    return statement.with_tokens(
        token._replace(text=":=") if token.text == "=" and not depth else token
        for token, depth in zip(statement.tokens, depths(statement.tokens), strict=True)
        if depth or token.text not in _AMPL_ATTRIBUTES
    )


def _without_commands(data: str) -> str:
    return _COMMAND_IN_DATA.sub(lambda match: "\n" * match[0].count("\n"), without_comments(data))


def _ampl_statement(source: Source, data: Sequence[str], error: TranslationError | None) -> str:
    """The first thing that AMPL takes and GLPK does not, if it explains the error."""
    for statement in source.statements:
        named = error and (
            error.line == statement.line or f"no value for {statement.name}" in error.message
        )
        if statement.kind == "ampl" or (named and _from_ampl(statement) != statement):
            return f"`{shorten(' '.join(statement.words), 60)}` on line {statement.line}"
    for text in (source.data, *data) if error and error.data_file is not None else ():
        if command := _COMMAND_IN_DATA.search(without_comments(text)):
            return f"`{shorten(command[0], 60)}` after the data"
    return ""


def _close_line_before(text: str, line: int) -> str:
    lines = text.split("\n")
    head = "\n".join(lines[: line - 1])
    return head.rstrip() + ";" + head[len(head.rstrip()) :] + "\n" + "\n".join(lines[line - 1 :])


def _mended(model: str, data: Sequence[str], error: TranslationError) -> Compiled | None:
    """Supply missing semicolons and turn AMPL into MathProg, which changes no mathematics."""
    code = without_comments(model)
    closed_data = [_without_commands(_UNCLOSED.sub(";", without_comments(text))) for text in data]
    for text in (_UNCLOSED.sub(";", code), _close_line_before(code, error.line)):
        source = parse(text)
        source = Source(tuple(map(_from_ampl, source.statements)), _without_commands(source.data))
        try:
            return _attempt(source, closed_data, source.before_solve())
        except TranslationError:
            continue
    return None


def _salvaged(source: Source, data: Sequence[str]) -> Model | None:
    """What is left without the statements that fail: at the least, perhaps, the data."""
    texts = data or ([source.data] if source.data else [])
    statements = source.before_solve()
    for attempt in range(_MAX_DROPPED + 2):
        if attempt == _MAX_DROPPED:
            statements = [s for s in statements if s.kind in ("set", "param")]
        try:
            return Model.read(statements, texts)
        except TranslationError as error:
            if error.data_file is not None:
                return None
            earlier = [s for s in statements if s.line <= error.line]
            statements = [s for s in statements if s not in earlier[-1:]]
    return None


def compile_model(model: Text, data: Sequence[Text]) -> Compiled:
    source, texts = parse(model.text), [file.text for file in data]
    error = None
    try:
        compiled: Compiled | None = _attempt(source, texts, source.before_solve())
    except TranslationError as refusal:
        error = refusal
        compiled = _mended(model.text, texts, error)
    compiled = compiled or Compiled(source, tuple(texts), _salvaged(source, texts))
    trouble: Trouble
    if statement := _ampl_statement(source, texts, error):
        trouble, code = "ampl", "ampl-syntax"
        message = f"{model.name} uses {statement}, which AMPL accepts and GLPK does not."
    elif error is None:
        return compiled
    elif any("IN" in table.words for table in source.of_kind("table")):
        trouble, code = "table", "reads-a-table"
        message = (
            f"{model.name} reads its data with a `table` statement. The grader never lets a model "
            "open files."
        )
    else:
        message = explain(error, model, data)
        if error.data_file is not None:
            trouble, code = "data", "data-error"
        elif not _MISMATCH.search(error.message):
            trouble, code = "syntax", "syntax-error"
        elif texts or source.data:
            trouble, code = "mismatch", "data-error"
        else:
            trouble, code, message = (
                "no data",
                "no-data",
                f"The model has no data section and no data file. {message}",
            )
        if compiled.program:
            message += (
                "\nA semicolon is missing before that point. The rest was judged with it put in."
            )
    return replace(compiled, trouble=trouble, complaint=finding(code, message))
