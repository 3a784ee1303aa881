"""Run a student's file one statement at a time, and then call its `build`."""

import __future__

import ast
import contextlib
import copy
import functools
import inspect
import os
import signal
import sys
import types
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any, NoReturn

from .models import read_result, watch_libraries
from .places import FOLDER, ContractError, OutOfTime, described
from .values import plain

Reply = dict[str, Any]
_MOST_ERRORS, _MOST_CALLS = 20, 8


def _out_of_time(number: int, frame: object) -> NoReturn:
    raise OutOfTime


class Script:
    def __init__(self) -> None:
        self._module = types.ModuleType("__main__")
        self._names: list[str] = []
        self._path, self._seconds = "", 0.0
        self._variants: dict[str, dict[str, Any]] = {"": vars(self._module)}
        self._calls: list[list[Any]] = []
        self._data: list[list[Any]] = []

    @contextlib.contextmanager
    def _in_time(self) -> Iterator[None]:
        if not hasattr(signal, "setitimer"):
            yield
            return
        signal.signal(signal.SIGALRM, _out_of_time)
        signal.setitimer(signal.ITIMER_REAL, self._seconds)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)

    def _execute(self, statement: ast.stmt, text: str, space: dict[str, Any]) -> None:
        flags = __future__.annotations.compiler_flag if "import annotations" in text else 0
        exec(compile(ast.Module([statement], []), self._path, "exec", flags), space)

    def _parameters(self, build: Callable[..., Any]) -> list[str]:
        try:
            return list(inspect.signature(build).parameters)[: len(self._names)]
        except (TypeError, ValueError):
            return []

    def _call(self, build: Callable[..., Any], values: list[Any]) -> Any:
        """The arguments go by name if `build` has the handout's names, and otherwise in order."""
        try:
            signature = inspect.signature(build)
            with contextlib.suppress(TypeError):
                bound = signature.bind(**dict(zip(self._names, values, strict=True)))
                values = []
            bound = signature.bind(*values) if values else bound
        except TypeError:
            raise ContractError(f"does not take the arguments {', '.join(self._names)}") from None
        return build(*bound.args, **bound.kwargs)

    def _own_data(self) -> list[Any] | None:
        space = vars(self._module)
        for names in (self._names, self._parameters(space.get("build", dict))):
            if len(names) == len(self._names) and all(name in space for name in names):
                return [space[name] for name in names]
        return None

    def _recording(self, build: Callable[..., Any]) -> Callable[..., Any]:
        """A later practice run may replace the data, and `build` itself may change it."""

        @functools.wraps(build)
        def recorded(*arguments: Any, **named: Any) -> Any:
            data, before = self._own_data(), None
            if data is not None and len(self._calls) < _MOST_CALLS:
                with contextlib.suppress(Exception):
                    before = copy.deepcopy(data)
            result = build(*arguments, **named)
            if before is not None:
                self._calls.append([before, repr(plain(data))])
            return result

        return recorded

    def _statements(self, text: str, errors: list[Reply]) -> None:
        space = vars(self._module)
        for statement in ast.parse(text).body:
            is_complete = "build" in space and self._own_data() is not None
            try:
                self._execute(statement, text, space)
            except (Exception, SystemExit) as error:
                if isinstance(error, SystemExit) and error.code in (None, 0):
                    return
                errors.append(described(error) | {"is_early": not is_complete})
            if isinstance(statement, ast.FunctionDef) and "build" == statement.name in space:
                space["build"] = self._recording(space["build"])

    def run(self, file: str, text: str, names: list[str], seconds: float, supplied: str) -> Reply:
        """`supplied` is code for what the script can count on, such as a notebook's `display`."""
        path, errors = Path(FOLDER, file), list[Reply]()
        self._path, self._names, self._seconds = str(path), names, seconds
        os.chdir(path.parent)
        sys.path.insert(0, str(path.parent))
        sys.argv, self._module.__file__ = [path.name], self._path
        sys.modules["harness"], sys.modules["__main__"] = sys.modules["__main__"], self._module
        exec(supplied, vars(self._module))
        try:
            with self._in_time():
                self._statements(text, errors)
        except OutOfTime as error:
            errors.append(described(error) | {"is_early": self._own_data() is None})
        if (last := self._own_data()) is not None:
            changed = {after: before for before, after in reversed(self._calls)}
            self._data = [changed.get(repr(plain(last)), last), *changed.values()]
        return {
            "errors": errors[:_MOST_ERRORS],
            "has_build": callable(vars(self._module).get("build")),
            "data": [repr(plain(values)) for values in self._data],
        }

    def build(self, values: list[Any] | int, text: str = "", lines: Collection[int] = ()) -> Reply:
        """`values` are the arguments, or else the place of some of the script's own data.

        Given an edited `text`, its statements on `lines` run first, in a copy of the module.
        """
        try:
            with self._in_time():
                if text not in self._variants:
                    space = dict(vars(self._module))
                    for statement in ast.parse(text).body:
                        if statement.lineno in lines:
                            self._execute(statement, text, space)
                    self._variants[text] = space
                arguments = copy.deepcopy(self._data[values]) if type(values) is int else values
                assert isinstance(arguments, list)
                watch_libraries()
                return {"model": read_result(self._call(self._variants[text]["build"], arguments))}
        except BaseException as error:
            return {"error": described(error)}
