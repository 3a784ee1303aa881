"""The environment in which students' scripts run. It is built once for a list of requirements.

It is not modgen's own, whose PuLP depends on the version of Python.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from platformdirs import user_cache_path

from modgen.core.errors import CannotStartError
from modgen.core.files import digest, lock
from modgen.formats.text import shorten

_FINISHED = "requirements.txt"
_NO_NETWORK = re.compile(r"connection|name resolution|timed out|proxy|certificate", re.IGNORECASE)
_STEP = re.compile(r"(?:Collecting|Installing collected packages:) (.*?)(?: \(from .*)?")


def folder_for(requirements: Sequence[str]) -> Path:
    key = repr([sorted(requirements), sys.version, sys.base_prefix])
    return user_cache_path("modgen") / f"python-{digest(key.encode())[:12]}"


def interpreter_in(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def _why_not(requirements: Sequence[str], printed: list[str]) -> CannotStartError:
    errors = [line for line in printed if line.lower().startswith("error")] or printed[-1:]
    cause = f"pip says: {shorten(' '.join(errors[-1:]), 300)}"
    remedy = "Correct `requirements` in [python]."
    if any(line.startswith("WARNING: Retrying") and _NO_NETWORK.search(line) for line in printed):
        cause, remedy = "the package index cannot be reached", "Connect once, and run this again."
    elif any("ResolutionImpossible" in line for line in printed):
        cause = "they conflict with one another"
    return CannotStartError(
        f"The libraries for students' scripts ({', '.join(requirements)}) could not be installed: "
        f"{cause.rstrip('.')}. Nothing was judged. {remedy}"
    )


def _build(folder: Path, requirements: Sequence[str], progress: Callable[[str], None]) -> None:
    progress("Installing the libraries for students' scripts, once")
    made = subprocess.run(
        [sys.executable, "-m", "venv", "--clear", folder], capture_output=True, text=True
    )
    if made.returncode:
        reason = shorten(" ".join((made.stdout + made.stderr).split()), 300)
        raise CannotStartError(f"{folder} could not be made a Python environment: {reason}")
    command = [str(interpreter_in(folder)), "-I", "-m", "pip", "install", "--no-input"]
    command += ["--retries", "2", "--", *requirements]
    printed = []
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    ) as pip:
        for line in map(str.strip, pip.stdout or ()):
            printed.append(line)
            if step := _STEP.fullmatch(line):
                progress(f"Installing the libraries for students' scripts: {shorten(step[1], 40)}")
    if pip.returncode:
        raise _why_not(requirements, printed)
    (folder / _FINISHED).write_text("".join(f"{line}\n" for line in requirements))


def install(requirements: Sequence[str], progress: Callable[[str], None]) -> None:
    folder = folder_for(requirements)
    if (folder / _FINISHED).exists():
        return
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with lock(folder.with_suffix(".lock")):
            if not (folder / _FINISHED).exists():
                _build(folder, requirements, progress)
    except OSError as error:
        raise CannotStartError(
            f"{folder} cannot be written: {error.strerror}. Make room there, or set "
            "XDG_CACHE_HOME to another folder."
        ) from None
    finally:
        if not (folder / _FINISHED).exists():
            shutil.rmtree(folder, ignore_errors=True)


def search_path(folder: Path) -> str:
    """Return a script's PATH, on which Pyomo too finds the CBC that comes with PuLP."""
    is_arm = hasattr(os, "uname") and os.uname().machine in ("aarch64", "arm64")
    system = {"linux": "linux/arm64" if is_arm else "linux/i64", "darwin": "osx/i64"}
    solvers = folder.glob(f"lib/*/site-packages/pulp/solverdir/cbc/{system.get(sys.platform)}")
    return os.pathsep.join(map(str, [interpreter_in(folder).parent, *solvers, os.defpath]))
