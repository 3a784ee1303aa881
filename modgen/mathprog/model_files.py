"""A user's own MathProg, LP or MPS files, translated in a limited child process."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from modgen.core import worker
from modgen.core.deadline import Deadline
from modgen.core.errors import InputError, NoAnswerError
from modgen.formats.text import read_text, shorten
from modgen.mathprog.program_files import mps_notes, read_lp, read_mps
from modgen.mathprog.source import Statement, Token, parse, render
from modgen.mathprog.tidy import contained, plain_punctuation
from modgen.mathprog.translation import MODEL_LIMIT_MB, Translation, TranslationError, check_syntax
from modgen.programs.program import Program

_MEMORY_MB, _OUTPUT_MB, _TRANSLATION_SECONDS = 4096, 2 * MODEL_LIMIT_MB, 120
_FILE_DRIVERS = ("CSV", "xBASE")


@dataclass(frozen=True)
class ModelFiles:
    """Data files replace the model's own data section, as they do in glpsol."""

    model: Path
    data: tuple[Path, ...]
    _texts: tuple[str, ...]
    _folder: Path

    @classmethod
    def read(cls, model: Path, data: Sequence[Path]) -> "ModelFiles":
        if data and model.suffix.lower() != ".mod":
            raise InputError(
                f"{model} holds its own numbers, so it takes no data. Leave out {data[0]}."
            )
        texts = [plain_punctuation(read_text(path, MODEL_LIMIT_MB)) for path in (model, *data)]
        return cls(model, tuple(data), tuple(texts), model.resolve().parent)

    def program(self, deadline: Deadline) -> Program:
        return self._in_worker(deadline, None)[0]

    def printed_at(self, values: Sequence[float], deadline: Deadline) -> str:
        """The output of the model's own `display` and `printf` statements."""
        prints = self.model.suffix.lower() == ".mod" and parse(self._texts[0]).prints
        return self._in_worker(deadline, values)[1] if prints else ""

    def notes(self, program: Program) -> list[str]:
        return mps_notes(self._texts[0], program) if self.model.suffix.lower() == ".mps" else []

    def _in_worker(self, deadline: Deadline, values: Sequence[float] | None) -> tuple[Program, str]:
        limits = worker.Limits(deadline.remaining(_TRANSLATION_SECONDS), _MEMORY_MB, _OUTPUT_MB)
        try:
            return worker.run(self._translate, values, limits=limits)
        except worker.StoppedError as stop:
            if stop.timed_out:
                deadline.check()
            problem = NoAnswerError if stop.timed_out else InputError
            raise problem(
                f"{self.model}: GLPK could not translate the model: {stop}. Look for a recursive "
                "parameter, a huge set or a printf that floods."
            ) from None

    def _translate(self, values: Sequence[float] | None) -> tuple[Program, str]:
        if self.model.suffix.lower() != ".mod":
            return self._read_program(), ""
        source = parse(self._texts[0])
        for command in source.of_kind("ampl"):
            raise InputError(
                f"{self.model}, line {command.line}: `{command.name}` is an AMPL command, which "
                "MathProg lacks. Move it to a .run file."
            )
        statements = []
        for statement in source.statements:
            reads = statement.kind == "table" and "IN" in statement.words
            statements += [self._local_table(statement)] if reads else contained([statement])
        data = self._texts[1:] or ([source.data] if source.data else [])
        try:
            # Statements that name files are left out below, but their mistakes still count.
            check_syntax(self._texts[0], own_data=False)
            translation = Translation(
                render(statements),
                data,
                listen=values is not None,
                reads_tables=any(statement.kind == "table" for statement in statements),
            )
            if values is None:
                return translation.program, ""
            return Program(), translation.printed(values)
        except TranslationError as error:
            raise self._explain(error) from None

    def _read_program(self) -> Program:
        read = read_mps if self.model.suffix.lower() == ".mps" else read_lp
        try:
            return read(self._texts[0])
        except TranslationError as error:
            raise self._explain(error) from None

    def _local_table(self, table: Statement) -> Statement:
        """Point an input table at a copy of its file, which must lie in the model's folder."""
        start = table.words.index("IN") + 1
        driver, file, after = [*table.tokens[start : start + 3], *[Token("", "", 0)] * 3][:3]
        path = (self._folder / file.text[1:-1]).resolve()
        literal = driver.kind == file.kind == "string" and after.text == ":" and start <= 4
        if (
            not literal
            or driver.text[1:-1] not in _FILE_DRIVERS
            or not path.is_relative_to(self._folder)
        ):
            raise InputError(
                f"{self.model}, line {table.line}: a table is read only from a CSV or xBASE file "
                "that is named in quotes and lies in the model's folder. Move the data there."
            )
        if not path.is_file():
            raise InputError(f"{self.model}, line {table.line}: {path} is missing. Check the name.")
        copy = shutil.copyfile(path, f"table{table.line}-{table.name}")
        renamed = file._replace(text=f'"{copy}"')
        return table.with_tokens((*table.tokens[: start + 1], renamed, *table.tokens[start + 2 :]))

    def _explain(self, error: TranslationError) -> InputError:
        place = error.data_file + 1 if self.data and error.data_file is not None else 0
        lines = self._texts[place].split("\n")
        quoted = shorten(lines[error.line - 1]) if 0 < error.line <= len(lines) else ""
        missing = "no value for" in error.message and not self.data
        remedy = (
            "Give its data, or name a .dat file."
            if missing
            else "Check this line and the one before."
        )
        if self.model.suffix.lower() == ".lp":
            remedy += " The format is CPLEX's, with at least one row under `Subject To`."
        where = f"{(self.model, *self.data)[place]}, line {error.line}"
        return InputError(f"{where}: {error.message}. {remedy}\n    {quoted}".rstrip())
