"""The students' checker: a wheel of the modules that `check` and `solve` import, and no others.

Every assignment's wheel has the same code, and differs only in the checks that it runs by default.
"""

import ast
import base64
import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from modgen.core.files import digest, zip_of
from modgen.core.words import joined
from modgen.course.check_files import CHECKS_FORMAT, OWN_CHECKS
from modgen.course.packing import GRADING_NEEDS, PACKAGE, PYTHON_NEEDS, name_within, requirements
from modgen.grading.problem import Task
from modgen.languages import LANGUAGES
from modgen.problems import OWN_PROBLEM, PROBLEMS, problem_path
from modgen.programs.solvers import SOLVER_NAMES

_NAME, _TAG = "modgen_check", "py3-none-any"
_FORMAT = "Wheel-Version: 1.0\nRoot-Is-Purelib: true"
_NEEDS = (*GRADING_NEEDS, *PYTHON_NEEDS, "highspy", "rich", "typer")
_STARTS = (
    "modgen.cli.launch",
    "modgen.core.child",
    "modgen.grading.grader",
    *(language.hand_in.partition(":")[0] for language in LANGUAGES.values()),
    *(problem_path(name).partition(":")[0] for name in (*PROBLEMS, OWN_PROBLEM)),
    *(f"modgen.programs.{solver}" for solver in SOLVER_NAMES),
)
"""The command, and the modules that a worker loads by name."""
_WITHHELD = (
    "modgen.cli.main",
    "modgen.course.homework",
    "modgen.course.shipped",
    "modgen.games.conversion",
    "modgen.languages.mathprog.repair.nash.formulation",
)
"""Imported only within functions that the checker never calls."""
_MAIN = f"""from pathlib import Path

from {_NAME}.cli.launch import checker


def main():
    checker(Path(__file__).with_name("{OWN_CHECKS}"))


if __name__ == "__main__":
    main()
"""


class Wheel(NamedTuple):
    name: str
    content: bytes
    checks: str
    """This is the text of a file with which any assignment's wheel runs this one's checks."""


def _file_of(module: str) -> Path | None:
    top, *parts = module.split(".")
    place = PACKAGE.joinpath(*parts)
    files = (place / "__init__.py", place.with_suffix(".py")) if top == "modgen" and parts else ()
    return next(filter(Path.is_file, files), None)


def _imported(path: Path) -> Iterator[str]:
    """Yield the imported names that may be modules, apart from those only for type hints."""
    pending: list[ast.AST] = [ast.parse(path.read_bytes())]
    while pending:
        node = pending.pop()
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            pending += (
                child for child in ast.iter_child_nodes(node) if not isinstance(child, ast.expr)
            )


def _needed_files() -> Iterator[Path]:
    pending = list(_STARTS)
    seen = {*_WITHHELD, "modgen", ""}
    while pending:
        if (module := pending.pop()) in seen:
            continue
        seen.add(module)
        pending.append(module.rpartition(".")[0])
        if path := _file_of(module):
            yield path
            pending += _imported(path)
            yield from path.parent.glob("inside/*.py") if path.name == "__init__.py" else ()
            for name in re.findall(r'"(\w+\.mod)"', path.read_text(encoding="utf-8")):
                yield from path.parent.rglob(name)


def _renamed(text: str) -> str:
    """Under another name, the wheel can be installed beside modgen."""
    packages = "|".join(path.parent.name for path in PACKAGE.glob("*/__init__.py"))
    return re.sub(rf"\bmodgen(?=\.({packages})\b)", _NAME, text)


def _record(members: dict[str, str]) -> Iterator[str]:
    for name, text in members.items():
        content = text.encode()
        code = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        yield f"{name},sha256={code},{len(content)}"


def _as_packed(task: Task) -> Task:
    """Students run their own code on their own computers, which needs no sandbox."""
    languages = (
        replace(language, hand_in=_renamed(language.hand_in), guard="none")
        for language in task.languages
    )
    return replace(task, problem=_renamed(task.problem), languages=tuple(languages))


@cache
def _code() -> dict[str, str]:
    members = {
        f"{_NAME}/{name_within(path)}": _renamed(path.read_text(encoding="utf-8"))
        for path in sorted(_needed_files())
    }
    return members | {f"{_NAME}/__init__.py": "", f"{_NAME}/__main__.py": _MAIN}


def checker_wheel(checks: Mapping[str, Task]) -> Wheel:
    """`checks` has each problem's task, by the name that students know it by."""
    stored = {
        "format": CHECKS_FORMAT,
        "code": digest(str(_code()).encode())[:12],
        "tasks": {name: asdict(_as_packed(task)) for name, task in checks.items()},
    }
    text = json.dumps(stored)
    members = _code() | {f"{_NAME}/{OWN_CHECKS}": text}
    # pip replaces another checker only if the version differs.
    installed = distribution("modgen")
    version = f"{installed.version}.{int(digest(text.encode()), 16) % 10**6}"
    headers = [
        "Metadata-Version: 2.1",
        "Name: modgen-check",
        f"Version: {version}",
        f"Summary: Check and solve your own model for {joined(checks)}",
        f"Requires-Python: {installed.metadata['Requires-Python']}",
        *(f"Requires-Dist: {line}" for line in requirements(_NEEDS)),
    ]
    info = f"{_NAME}-{version}.dist-info"
    # This shows the problems in the file's name, and has to start with a digit.
    build = "0" + re.sub(r"\W", "_", "_".join(checks))[:60]
    members |= {
        f"{info}/METADATA": "\n".join([*headers, ""]),
        f"{info}/WHEEL": f"{_FORMAT}\nBuild: {build}\nTag: {_TAG}\n",
        f"{info}/entry_points.txt": f"[console_scripts]\nmodgen-check = {_NAME}.__main__:main\n",
        f"{info}/LICENSE": installed.read_text("licenses/LICENSE") or "",
    }
    members[f"{info}/RECORD"] = "\n".join([*_record(members), f"{info}/RECORD,,\n"])
    return Wheel(f"{_NAME}-{version}-{build}-{_TAG}.whl", zip_of(members), text)
