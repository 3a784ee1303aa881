"""Before any student's Python runs: install its libraries, and show that the sandbox holds."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

from modgen.core import worker
from modgen.core.errors import CannotStartError
from modgen.grading.submission import Language
from modgen.languages.python.running import confinement, libraries
from modgen.languages.python.running.process import ScriptProcess
from modgen.programs.optimal_set import InconclusiveError

_INSTEAD = (
    "So no student's script was run. Grade on Linux 5.13 or later with libseccomp, in WSL 2, in "
    "a container on such a kernel, or on Gradescope (`modgen gradescope`)."
)
_PROBE = """
import pulp, socket
def connects(): socket.socket(type=socket.SOCK_DGRAM).connect(("127.0.0.1", 9))
def reads(): open({secret!r}).close()
for attempt in (connects, reads) if {is_guarded} else ():
    try: attempt()
    except OSError: pass
    else: raise RuntimeError(f"a script still {{attempt.__name__}} where it must not")
"""


def load(language: Language) -> None:
    """A worker does this once, and not each of its forks."""
    if language.guard == "sandbox":
        confinement.why_no_sandbox()


def _trouble(language: Language) -> str:
    """Return why scripts cannot be run here, if they cannot. Use it only in a worker."""
    if language.guard == "sandbox" and (reason := confinement.why_no_sandbox()):
        return f"This machine has no sandbox, since {reason}"
    secret = Path("secret").resolve()
    secret.touch(mode=0o600)
    text = _PROBE.format(secret=str(secret), is_guarded=language.guard != "none")
    process = ScriptProcess([], language)
    try:
        reply = process.ask("run", file="probe.py", text=text, names=[], seconds=60, supplied="")
    except InconclusiveError as stop:
        return f"In a trial of the sandbox, {stop}"
    finally:
        process.close()
    errors = [f"{error['kind']}: {error['message']}" for error in json.loads(reply)["errors"]]
    return f"A trial of the sandbox went wrong ({errors[0]})" if errors else ""


def make_ready(language: Language, progress: Callable[[str], None]) -> None:
    if language.guard == "sandbox" and sys.platform not in ("linux", "darwin"):
        raise CannotStartError(f"This system has no sandbox for students' Python. {_INSTEAD}")
    libraries.install(language.requirements, progress)
    if trouble := worker.run(_trouble, language, limits=worker.Limits(120)):
        folder = libraries.folder_for(language.requirements)
        raise CannotStartError(
            f"{trouble}. {_INSTEAD} If the libraries in {folder} are damaged, delete that folder."
        )
