"""Get a model past GLPK: say what is wrong with it, and mend enough to judge the rest."""

import contextlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Literal

from modgen.formats.text import shorten
from modgen.grading.files.kinds import Text
from modgen.grading.findings import Finding, Place, finding
from modgen.grading.models.model import Model
from modgen.mathprog.source import Source, Statement, depths, parse, render
from modgen.mathprog.tidy import contained, without_comments
from modgen.mathprog.translation import Translation, TranslationError
from modgen.programs.glpk import GlpkProblem, step_budget
from modgen.programs.program import Program, Solution

Trouble = Literal["syntax", "ampl", "data", "mismatch", "no data", "table"]
"""`mismatch` is a model and data that do not fit each other, so either may be at fault."""
DATA_TROUBLES = ("data", "mismatch", "no data")

TRANSPOSITION = re.compile(r"\(\s*tr\s*\)")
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
    """A model with one choice of data files, which is empty if it uses its own data section."""

    file: Text
    data_files: Sequence[Text]
    source: Source
    data_texts: tuple[str, ...]
    model: Model | None = None
    program: Program | None = None
    """None unless the whole formulation runs, as it is or mended."""
    trouble: Trouble | None = None
    complaint: Finding | None = None
    error: TranslationError | None = None

    @property
    def data_name(self) -> str:
        return self.data_file(0).name

    @cached_property
    def solution(self) -> Solution:
        """GLPK's, within a budget of steps."""
        assert self.program
        return GlpkProblem(self.program).solve(steps=step_budget(self.program))

    def quick_solution(self) -> Solution:
        """The one that a verdict needed, or else that of a much shorter search."""
        assert self.program
        if "solution" in vars(self):
            return self.solution
        return GlpkProblem(self.program).solve(steps=step_budget(self.program) // 8)

    def data_file(self, number: int) -> Text:
        """The file that one of `data_texts` comes from."""
        return self.data_files[number] if self.data_files else self.file

    def run(self) -> Translation:
        """The model with its own printing, none of which can reach a file."""
        statements = [s for s in contained(self.source.statements) if s.kind != "ampl"]
        return Translation(render(statements), self.data_texts, listen=True)

    def first_error(self) -> TranslationError | None:
        """Where glpsol would stop before it solves. This runs the model's own printing."""
        for statement in self.source.of_kind("ampl"):
            return self.error or TranslationError("it is a command of AMPL's", statement.line)
        if self.error or not self.source.prints:
            return self.error
        try:
            self.run().printed()
        except TranslationError as error:
            return error
        return None


def quoted(file: Text, lines: Iterable[int], width: int = 120) -> str:
    """Numbered lines, each after a line break, to follow a sentence in a finding."""
    own = file.text.split("\n")
    return "".join(f"\n    {number:>4} | {shorten(own[number - 1], width)}" for number in lines)


def explain(code: str, error: TranslationError, given: Compiled) -> Finding:
    file = given.file if error.data_file is None else given.data_file(error.data_file)
    lines = file.text.split("\n")
    around = [n for n in range(1, min(error.line, len(lines)) + 1) if lines[n - 1].strip()][-2:]
    message = f"GLPK stops at line {error.line} of {file.name}: {shorten(error.message, 200)}."
    message += quoted(file, around)
    return Finding(code, message, message, places=tuple(Place(file.name, n) for n in around[-1:]))


def _refuse_circles(statements: Sequence[Statement]) -> None:
    """GLPK crashes on `var x{x in S}` and on `set S := S`, and so gives no line."""
    for one in statements:
        own = one.domain or one.tokens[2:]
        if one.kind in ("set", "param", "var") and one.name in (token.text for token in own):
            raise TranslationError(f"{one.name} multiply declared", one.line)


def _translated(given: Compiled) -> Compiled:
    statements = given.source.before_solve()
    _refuse_circles(statements)
    program = Translation(render(statements), given.data_texts).program
    return replace(given, model=Model.read(statements, given.data_texts), program=program)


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


def _ampl_statement(given: Compiled, error: TranslationError | None) -> str:
    """The first thing that AMPL takes and GLPK does not, if it explains the error."""
    for statement in given.source.statements:
        is_blamed = error and (
            error.line == statement.line or f"no value for {statement.name}" in error.message
        )
        if statement.kind == "ampl" or (is_blamed and _from_ampl(statement) != statement):
            return f"`{shorten(' '.join(statement.words), 60)}` on line {statement.line}"
    if error and error.data_file is not None:
        for text in given.data_texts:
            if command := _COMMAND_IN_DATA.search(without_comments(text)):
                return f"`{shorten(command[0], 60)}` after the data"
    return ""


def _close_line_before(text: str, line: int) -> str:
    lines = text.split("\n")
    head = "\n".join(lines[: line - 1])
    return head.rstrip() + ";" + head[len(head.rstrip()) :] + "\n" + "\n".join(lines[line - 1 :])


def _data_texts(source: Source, texts: Sequence[str]) -> tuple[str, ...]:
    """As in glpsol, data files replace the model's own data section."""
    return tuple(texts) if texts or not source.data else (source.data,)


def _mended(given: Compiled, error: TranslationError) -> Compiled | None:
    """Supply missing semicolons and turn AMPL into MathProg, which changes no mathematics."""
    code = without_comments(given.file.text)
    closed = [_UNCLOSED.sub(";", without_comments(file.text)) for file in given.data_files]
    for text in (_UNCLOSED.sub(";", code), _close_line_before(code, error.line)):
        source = parse(text)
        data = tuple(map(_without_commands, _data_texts(source, closed)))
        source = replace(source, statements=tuple(map(_from_ampl, source.statements)))
        try:
            return _translated(replace(given, source=source, data_texts=data))
        except TranslationError:
            continue
    return None


def _salvaged(given: Compiled) -> Model | None:
    """What is left without the statements that fail: at the least, perhaps, the data."""
    statements = given.source.before_solve()
    for attempt in range(_MAX_DROPPED + 2):
        if attempt == _MAX_DROPPED:
            statements = [s for s in statements if s.kind in ("set", "param")]
        try:
            _refuse_circles(statements)
            return Model.read(statements, given.data_texts)
        except TranslationError as error:
            if error.data_file is not None:
                return None
            earlier = [s for s in statements if s.line <= error.line]
            statements = [s for s in statements if s not in earlier[-1:]]
    return None


def _trouble(given: Compiled, error: TranslationError, is_mended: bool) -> tuple[Trouble, Finding]:
    if any("IN" in table.words for table in given.source.of_kind("table")):
        message = (
            f"{given.file.name} reads its data with a `table` statement. The grader never lets a "
            "model open files."
        )
        return "table", finding("reads-a-table", message)
    trouble: Trouble = "mismatch"
    found = explain("data-error", error, given)
    if error.data_file is not None:
        trouble = "data"
    elif not _MISMATCH.search(error.message):
        trouble, found = "syntax", replace(found, code="syntax-error")
    elif not given.data_texts:
        lacking = found.after("no-data", "The model has no data section and no data file.")
        return "no data", replace(lacking, places=())
    message = found.message
    if is_mended:
        message += "\nA semicolon is missing before that point. The rest was judged with it put in."
    elif trouble == "mismatch":
        message += _stray_transposition(given)
    return trouble, replace(found, message=message)


def _stray_transposition(given: Compiled) -> str:
    for number, text in enumerate(map(without_comments, given.data_texts)):
        for stray in islice(TRANSPOSITION.finditer(text), _MAX_DROPPED):
            texts = list(given.data_texts)
            texts[number] = text[: stray.start()] + text[stray.end() :]
            with contextlib.suppress(TranslationError):
                Translation(render(given.source.before_solve()), texts)
                file = given.data_file(number)
                line = text.count("\n", 0, stray.start()) + 1
                return f"\nIt runs once the `(tr)` on line {line} of {file.name} is taken out."
    return ""


def compile_model(file: Text, data_files: Sequence[Text], *, mend: bool = True) -> Compiled:
    source, error = parse(file.text), None
    given = Compiled(file, data_files, source, _data_texts(source, [f.text for f in data_files]))
    try:
        compiled = _translated(given)
    except TranslationError as refusal:
        error, compiled = refusal, given
        if mend:
            compiled = _mended(given, error) or replace(given, model=_salvaged(given))
    compiled = replace(compiled, error=error)
    if statement := _ampl_statement(given, error):
        message = f"{file.name} uses {statement}, which AMPL accepts and GLPK does not."
        return replace(compiled, trouble="ampl", complaint=finding("ampl-syntax", message))
    if error is None:
        return compiled
    trouble, complaint = _trouble(given, error, is_mended=compiled.program is not None)
    return replace(compiled, trouble=trouble, complaint=complaint)


def compile_with_each_data(file: Text, data_files: Sequence[Text]) -> list[Compiled]:
    """One for each distinct program that some choice of data gives; if none runs, the first."""
    choices: list[Sequence[Text]] = [[one] for one in data_files]
    if parse(file.text).data or not data_files:
        choices.insert(0, [])
    if len(data_files) > 1:
        choices.append(data_files)
    every = [compile_model(file, choice) for choice in choices]
    running: list[Compiled] = []
    for one in every:
        if one.program and all(one.program != other.program for other in running):
            running.append(one)
    return running or every[:1]
