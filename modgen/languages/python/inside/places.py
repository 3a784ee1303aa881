"""Which line of a student's files is running, or was running when an error arose."""

import contextlib
import re
import sys
import traceback
from pathlib import Path, PureWindowsPath
from types import FrameType
from typing import Any

FOLDER = f"{Path.cwd() / 'work'}"
Place = tuple[str, int]
NOWHERE: Place = ("", 0)

_NO_SOLVER = re.compile(
    r"licen[sc]e|no executable|cannot execute|not available|unavailable|could not locate", re.I
)
_SOLVER_ERRORS = ("GurobiError", "PulpSolverError", "ApplicationError", "RuntimeError")
_OWN_FILE_ERRORS = (FileExistsError, IsADirectoryError, NotADirectoryError)


class OutOfTime(BaseException):
    """Time is up. This is no `Exception`, so that a script does not catch it by accident."""


class UnreadableError(Exception):
    """The message says what a model has that is not linear, or how else it cannot be read."""


class ContractError(Exception):
    """The message says how `build` departs from what the handout asks."""


def _place(file: str, line: int | None) -> Place:
    return file[len(FOLDER) + 1 :], line or 0


def here() -> Place:
    frame: FrameType | None = sys._getframe(1)
    while frame and not frame.f_code.co_filename.startswith(FOLDER):
        frame = frame.f_back
    return _place(frame.f_code.co_filename, frame.f_lineno) if frame else NOWHERE


def _may_be_the_machines(error: BaseException) -> bool:
    """Tell whether the same script could well run on the student's own computer."""
    if type(error).__name__ in _SOLVER_ERRORS:
        return bool(_NO_SOLVER.search(str(error)))
    if isinstance(error, FileNotFoundError):  # it may have been handed in from another folder
        name = PureWindowsPath(str(error.filename or error).removesuffix(" not found.")).name
        return any(path.name.lower() == name.lower() for path in Path(FOLDER).rglob("*"))
    if isinstance(error, OSError):
        return not isinstance(error, _OWN_FILE_ERRORS)
    return isinstance(error, ModuleNotFoundError | MemoryError) or _needs_a_later_python(error)


def _needs_a_later_python(error: BaseException) -> bool:
    if isinstance(error, AttributeError) and isinstance(error.obj, type(sys)):
        return error.obj.__name__ in sys.stdlib_module_names
    return isinstance(error, ImportError) and error.name in sys.stdlib_module_names


def described(error: BaseException) -> dict[str, Any]:
    """Describe an error by the student's own innermost line, without a library's frames."""
    frames = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        frames.append((error.filename or "", error.lineno or 0))
    places = [_place(*frame) for frame in frames if frame[0].startswith(FOLDER)]
    causes = {OutOfTime: "time", UnreadableError: "unreadable", ContractError: "contract"}
    message = ""
    with contextlib.suppress(Exception):
        message = str(error).replace(f"{FOLDER}/", "")[:1_000]
    return {
        "kind": type(error).__name__,
        "message": re.sub(r"\S*/site-packages/\S*", "...", message),
        "place": places[-1] if places else NOWHERE,
        "cause": causes.get(type(error), "machine" if _may_be_the_machines(error) else "script"),
    }
