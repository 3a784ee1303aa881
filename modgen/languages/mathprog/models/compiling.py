"""Get a model past GLPK: say what is wrong with it, and mend enough to judge the rest."""

import contextlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from modgen.formats.text import shorten
from modgen.grading.findings import Finding, Place, Verdict, finding, verdict
from modgen.grading.submission import Trouble
from modgen.languages.mathprog.files.kinds import Text
from modgen.languages.mathprog.models.ampl import first_in_ampl
from modgen.languages.mathprog.models.mending import data_texts, mends
from modgen.languages.mathprog.models.model import Model
from modgen.languages.telling import quoted
from modgen.mathprog.source import Source, Statement, parse, render
from modgen.mathprog.tidy import contained, without_comments
from modgen.mathprog.translation import Translation, TranslationError, check_syntax
from modgen.programs.glpk import GlpkProblem, step_budget
from modgen.programs.program import Program, Solution

TRANSPOSITION = re.compile(r"\(\s*tr\s*\)")
_MAX_DROPPED = 4
_MISMATCH = re.compile(
    r"no value for|out of domain|check.* failed|\] = .* not | = .* not |zero divide|over empty set"
)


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

    @cached_property
    def solution(self) -> Solution:
        """Solve the program with GLPK, within a budget of steps."""
        assert self.program
        return GlpkProblem(self.program).solve(steps=step_budget(self.program))

    def quick_solution(self) -> Solution:
        """Return the solution if a verdict has needed it, or else run a much shorter search."""
        assert self.program
        if "solution" in vars(self):
            return self.solution
        return GlpkProblem(self.program).solve(steps=step_budget(self.program) // 8)

    def data_file(self, number: int) -> Text:
        """The file that one of `data_texts` comes from."""
        return self.data_files[number] if self.data_files else self.file

    def with_printing(self) -> Translation:
        """The model with its own printing, none of which can reach a file."""
        statements = [s for s in contained(self.source.statements) if s.kind != "ampl"]
        return Translation(render(statements), self.data_texts, listen=True)

    def first_error(self) -> TranslationError | None:
        """Return the error at which glpsol would stop, if any. This runs the model's printing."""
        for statement in self.source.of_kind("ampl"):
            return self.error or TranslationError("it is a command of AMPL's", statement.line)
        if self.error or not self.source.prints:
            return self.error
        try:
            self.with_printing().printed()
        except TranslationError as error:
            return error
        return None


def explain(code: str, error: TranslationError, given: Compiled) -> Finding:
    file = given.file if error.data_file is None else given.data_file(error.data_file)
    lines = file.text.split("\n")
    around = [n for n in range(1, min(error.line, len(lines)) + 1) if lines[n - 1].strip()][-2:]
    message = f"GLPK stops at line {error.line} of {file.name}: {shorten(error.message, 200)}."
    message += quoted(file.text, around)
    return Finding(code, message, message, places=tuple(Place(file.name, n) for n in around[-1:]))


def _refuse_circles(statements: Sequence[Statement]) -> None:
    """Raise `TranslationError` for a declaration that uses its own name.

    GLPK crashes on `var x{x in S}` and on `set S := S`, and so gives no line.
    """
    for statement in statements:
        defining_tokens = statement.domain or statement.tokens[2:]
        if statement.kind in ("set", "param", "var") and statement.name in (
            token.text for token in defining_tokens
        ):
            raise TranslationError(f"{statement.name} multiply declared", statement.line)


def _translated(given: Compiled) -> Compiled:
    statements = given.source.before_solve()
    _refuse_circles(statements)
    program = Translation(render(statements), given.data_texts).program
    return replace(given, model=Model.read(statements, given.data_texts), program=program)


def _check_as_typed(given: Compiled) -> None:
    """What defines the program may be right in a file that glpsol refuses all the same."""
    text, source = given.file.text, given.source
    try:
        check_syntax(text, own_data=not given.data_files)
    except TranslationError as error:
        is_in_data = source.data and error.line > text.count("\n", 0, source.data_start) + 1
        raise TranslationError(error.message, error.line, 0 if is_in_data else None) from None


def _mended(given: Compiled, error: TranslationError) -> tuple[Compiled | None, str]:
    """Return the model as compiled after the first mend that works, and what had to be done."""
    for mend in mends(given.file.text, [file.text for file in given.data_files], error.line):
        with contextlib.suppress(TranslationError):
            compiled = _translated(replace(given, source=mend.source, data_texts=mend.data))
            statements = [
                statement for statement in mend.source.statements if statement.kind != "ampl"
            ]
            if len(statements) == len(mend.source.statements):
                _refuse_circles(statements)
                check_syntax(render(statements), own_data=False)
            return compiled, mend.remedy
    return None, ""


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


def _trouble(given: Compiled, error: TranslationError, remedy: str) -> tuple[Trouble, Finding]:
    if any("IN" in table.words for table in given.source.of_kind("table")):
        message = (
            f"{given.file.name} reads its data with a `table` statement. The grader never lets a "
            "model open files."
        )
        return "opens files", finding("reads-a-table", message)
    trouble: Trouble = "mismatch"
    found = explain("data-error", error, given)
    if error.data_file is not None:
        trouble = "data"
    elif not _MISMATCH.search(error.message):
        trouble, found = "syntax", replace(found, code="syntax-error")
    elif not given.data_texts:
        lacking = found.after("no-data", "The model has no data section and no data file.")
        return "no data", replace(lacking, places=())
    if remedy:
        return trouble, replace(found, message=f"{found.message}\n{remedy}")
    if trouble == "mismatch" and (stray := _stray_transposition(given)):
        file, line = stray
        where = f"line {line} of {file.name}"
        message = f"{found.message}\nIt runs once the `(tr)` on {where} is taken out:"
        hint = f"{found.hint}\nThe cause is on {where}."
        places = (Place(file.name, line),)
        return trouble, replace(
            found, message=message + quoted(file.text, [line]), hint=hint, places=places
        )
    return trouble, found


def _stray_transposition(given: Compiled) -> tuple[Text, int] | None:
    for number, text in enumerate(map(without_comments, given.data_texts)):
        for stray in islice(TRANSPOSITION.finditer(text), _MAX_DROPPED):
            texts = list(given.data_texts)
            texts[number] = text[: stray.start()] + text[stray.end() :]
            with contextlib.suppress(TranslationError):
                Translation(render(given.source.before_solve()), texts)
                return given.data_file(number), text.count("\n", 0, stray.start()) + 1
    return None


def compile_model(file: Text, data_files: Sequence[Text], *, mend: bool = True) -> Compiled:
    source, error, remedy = parse(file.text), None, ""
    compiled = Compiled(file, data_files, source, data_texts(source, [f.text for f in data_files]))
    given = compiled
    try:
        _refuse_circles(source.statements)
        compiled = _translated(given)
        if not source.of_kind("ampl"):
            _check_as_typed(given)
    except TranslationError as refusal:
        error = refusal
        mended, remedy = _mended(given, error) if mend else (None, "")
        if mended or not mend:
            compiled = mended or given
        elif compiled.program is None:
            compiled = replace(given, model=_salvaged(given))
    compiled = replace(compiled, error=error)
    if statement := first_in_ampl(source, given.data_texts, error):
        message = f"{file.name} uses {statement}, which AMPL accepts and GLPK does not."
        return replace(compiled, trouble="dialect", complaint=finding("ampl-syntax", message))
    if error is None:
        return compiled
    trouble, complaint = _trouble(given, error, remedy)
    return replace(compiled, trouble=trouble, complaint=complaint)


def compile_with_each_data(file: Text, data_files: Sequence[Text]) -> list[Compiled]:
    """Compile the model with each choice of data, and keep one result for each distinct program.

    If no choice runs, only the first is kept.
    """
    choices: list[Sequence[Text]] = [[data_file] for data_file in data_files]
    if parse(file.text).data or not data_files:
        choices.insert(0, [])
    if len(data_files) > 1:
        choices.append(data_files)
    every = [compile_model(file, choice) for choice in choices]
    running: list[Compiled] = []
    for compiled in every:
        if compiled.program and all(compiled.program != other.program for other in running):
            running.append(compiled)
    return running or every[:1]


def judge_compiling(compiled: Compiled, *, with_printing: bool = False) -> Verdict:
    """Whether glpsol would get as far as solving the model, as it was handed in."""
    if compiled.complaint:
        return Verdict("fail", (compiled.complaint,))
    if with_printing and (error := compiled.first_error()):
        return Verdict("fail", (explain("model-does-not-run", error, compiled),))
    return verdict("pass", "compiles", "GLPK accepts the model and its data.")
