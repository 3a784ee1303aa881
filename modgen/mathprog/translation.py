"""MathProg text to a `Program`, by GLPK. Runs in a worker, whose folder takes the files."""

import contextlib
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from modgen.programs.glpk import GlpkProblem, Translator, set_printing, unused_name
from modgen.programs.program import Program

MODEL_LIMIT_MB = 200
_ERROR = re.compile(r"^(?:model|data(\d+))\.txt:(\d+): (?!warning)(.*)$", re.MULTILINE)
_OUTPUT_FILE = "printed.txt"


class TranslationError(Exception):
    """GLPK refused the text. `data_file` is a position among the data texts, or None."""

    def __init__(self, message: str, line: int = 0, data_file: int | None = None) -> None:
        super().__init__(message, line, data_file)
        self.message, self.line, self.data_file = message, line, data_file


def _error_in(log: str) -> TranslationError:
    errors = _ERROR.findall(log)
    if not errors:
        return TranslationError(log.strip().rpartition("\n")[2] or "GLPK gave no reason")
    data_file, line, message = errors[-1]
    return TranslationError(message, int(line), int(data_file) if data_file else None)


def _save(name: str, text: str) -> str:
    # Written over in place, which is quicker than making the file anew.
    descriptor = os.open(name, os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0))
    with os.fdopen(descriptor, "r+b", 0) as file:
        length = file.write(text.encode(errors="replace"))
        if file.read(1):
            file.truncate(length)
    return name


def _logged(step: Callable[[], bool]) -> None:
    """Raise GLPK's own message if the step fails. GLPK prints it from C, past `sys.stdout`."""
    with tempfile.TemporaryFile(dir=".", buffering=0) as log:
        original = os.dup(1)
        os.dup2(log.fileno(), 1)
        set_printing(True)
        try:
            succeeded = step()
        finally:
            set_printing(False)
            os.dup2(original, 1)
            os.close(original)
        if not succeeded:
            log.seek(0)
            raise _error_in(log.read().decode(errors="replace").replace("\r\n", "\n"))


@contextlib.contextmanager
def _no_new_files(*, except_one: bool = False) -> Iterator[None]:
    """The second guard, should a statement that names a file ever get past `tidy.contained`."""
    if sys.platform == "win32":
        yield
        return
    import resource

    os.close(lowest_free := os.dup(0))
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (lowest_free + except_one, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


def uses_duals(model: str) -> bool:
    return bool(re.search(r"\.\s*(dual|status)\b", model))


def read_program(text: str, kind: str) -> Program:
    """Read a program from the text of an LP or MPS file. `kind` is as in `GlpkProblem.read`."""
    problem, file = GlpkProblem(), _save("model.txt", text)
    _logged(lambda: problem.read(file, kind))
    return problem.to_program()


def check_syntax(text: str, *, own_data: bool) -> None:
    """Have GLPK read a model as it was typed. No statement runs, so any text is safe here."""
    file = _save("model.txt", text)

    def read() -> bool:
        return Translator().read(file, (), own_data=own_data)

    if not read():
        _logged(read)


class Translation:
    """A model run up to its `solve`. With `listen`, what it prints is kept."""

    def __init__(
        self, model: str, data: Sequence[str], *, listen: bool = False, reads_tables: bool = False
    ) -> None:
        self._needs_duals = listen and uses_duals(model)
        model_file = _save("model.txt", model)
        data_files = [_save(f"data{k}.txt", text) for k, text in enumerate(data)]

        def run() -> bool:
            self._translator = Translator()
            succeeded = self._translator.read(model_file, data_files)
            if succeeded:
                output_file = unused_name(_OUTPUT_FILE) if listen else None
                # GLPK opens the output file before it runs any statement.
                with contextlib.nullcontext() if reads_tables else _no_new_files(except_one=listen):
                    succeeded = self._translator.generate(output_file)
            if not succeeded:
                self._translator.close()  # or its file stays open, and Windows cannot replace it
            return succeeded

        if not run():
            _logged(run)

    @cached_property
    def problem(self) -> GlpkProblem:
        return self._translator.build()

    @cached_property
    def program(self) -> Program:
        return self.problem.to_program()

    def printed(self, values: Sequence[float] | None = None) -> str:
        """End the translation. Given a point, first run what follows `solve` at it."""

        def finish() -> bool:
            with _no_new_files():
                return self._translator.finish(self.problem)

        try:
            if values is not None:
                self._translator.load_point(self.problem, values, with_duals=self._needs_duals)
                _logged(finish)
        finally:
            self._translator.close()
        return Path(_OUTPUT_FILE).read_text(encoding="utf-8", errors="replace")
