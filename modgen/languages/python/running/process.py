"""A Python of its own for one student's files, to which the grader sends requests."""

import contextlib
import os
import pickle
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import IO, NoReturn

from modgen.formats.text import decode
from modgen.grading.files.collection import SubmittedFile
from modgen.grading.submission import Language
from modgen.languages.python.running import confinement, libraries, warden
from modgen.programs.optimal_set import InconclusiveError

_INSIDE, _HARNESS = Path(__file__).parents[1] / "inside", "modgen_inside"
MOST_REPLY_MB, _USUAL_SECONDS = 20, 30
_PLATFORMS_NUMBER = re.compile(r"(-\d+| \(\d+\))(?=\.\w+$)")
_ONE_THREAD = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS")


def path_for(name: str) -> str:
    """Return where a file lies in the script's folder, which no name can lead out of."""
    parts = re.sub(r"[\x00:]", "_", name).replace("\\", "/").split("/")
    return "/".join(part for part in parts if part.strip(". ")) or "_"


def _lay_out(files: Iterable[SubmittedFile], scratch: Path) -> None:
    shutil.copytree(_INSIDE, scratch / _HARNESS)
    (scratch / "work").mkdir()
    contents = {
        path_for(file.name): (
            decode(file.content).text.encode(errors="replace")
            if file.name.lower().endswith(".py")
            else file.content
        )
        for file in files
    }
    # A platform numbers a file that is handed in again, and an import would then miss it.
    unnumbered = {
        _PLATFORMS_NUMBER.sub("", name): content for name, content in sorted(contents.items())
    }
    for name, content in (unnumbered | contents).items():
        with contextlib.suppress(OSError):
            (scratch / "work" / name).parent.mkdir(parents=True, exist_ok=True)
            (scratch / "work" / name).write_bytes(content)


def _environment(installed: Path, scratch: Path) -> dict[str, str]:
    homes = dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), str(scratch))
    settings = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "PYTHONWARNINGS": "ignore"}
    settings |= {"MPLBACKEND": "Agg", "PATH": libraries.search_path(installed)}
    needed_by_windows = {name: os.environ[name] for name in {"SYSTEMROOT"} & os.environ.keys()}
    return homes | settings | dict.fromkeys(_ONE_THREAD, "1") | needed_by_windows


def seconds_allowed() -> float:
    """A script gets as much processor time as its worker has left."""
    left = signal.getitimer(signal.ITIMER_PROF)[0] if sys.platform != "win32" else 0
    return left or _USUAL_SECONDS


class ScriptProcess:
    def __init__(self, files: Iterable[SubmittedFile], language: Language) -> None:
        self._temporary = tempfile.TemporaryDirectory(
            prefix="modgen-script-", dir=None if language.guard != "none" else Path.cwd()
        )
        self._scratch = scratch = Path(self._temporary.name).resolve()
        self._installed = libraries.folder_for(language.requirements)
        self._command = [str(libraries.interpreter_in(self._installed)), "-s", "-m", _HARNESS]
        self._environment = _environment(self._installed, scratch)
        self._line: socket.socket | None = None
        self._stop, self.seconds = "", seconds_allowed()
        _lay_out(files, scratch)
        if language.guard == "none":
            self._requests, self._replies = self._start_unguarded()
        else:
            self._requests, self._replies = self._start(as_nobody=language.guard == "nobody")

    def _start_unguarded(self) -> tuple[IO[bytes], IO[bytes]]:
        """Start the process with no sandbox, for a student's own files on their own computer."""
        self._unguarded = subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=self._scratch,
            env=self._environment,
            preexec_fn=None
            if sys.platform == "win32"
            else partial(confinement.limit, self.seconds),
        )
        assert self._unguarded.stdin and self._unguarded.stdout
        return self._unguarded.stdin, self._unguarded.stdout

    def _start(self, *, as_nobody: bool) -> tuple[IO[bytes], IO[bytes]]:
        (requests, to_script), (from_script, replies) = os.pipe(), os.pipe()
        self._line, wardens = socket.socketpair()
        for path in (self._scratch, *self._scratch.rglob("*")) if as_nobody else ():
            os.chown(path, confinement.NOBODY, confinement.NOBODY)

        def become_script() -> NoReturn:
            os.chdir(self._scratch)
            for source, target in ((requests, 0), (replies, 1), (os.open(os.devnull, 1), 2)):
                os.dup2(source, target)
            warden.close_all_but(wardens.fileno())
            confinement.limit(self.seconds)
            confinement.confine(self._installed, self._scratch, as_nobody=as_nobody)
            os.execve(self._command[0], self._command, self._environment)

        self._warden = os.fork()
        if not self._warden:
            try:
                warden.watch(become_script, self._scratch, self.seconds, wardens.fileno())
            finally:
                with contextlib.suppress(OSError):
                    self._temporary.cleanup()
                os._exit(0)
        wardens.close()
        os.close(requests)
        os.close(replies)
        return os.fdopen(to_script, "wb"), os.fdopen(from_script, "rb")

    def ask(self, method: str, **arguments: object) -> bytes:
        """Return the reply, which is untrusted. Raise `InconclusiveError` if the script stopped."""
        if not self._stop:
            with contextlib.suppress(BrokenPipeError):
                pickle.dump((method, arguments), self._requests)
                self._requests.flush()
            reply = self._replies.readline(MOST_REPLY_MB * 2**20)
            if reply.endswith(b"\n"):
                return reply
            ended = f"sent more than {MOST_REPLY_MB} MB" if reply else "ended its own process"
            self._stop = self._excess() or ended
            self.close()
        raise InconclusiveError(f"the script {self._stop}")

    def _excess(self) -> str:
        with contextlib.suppress(BlockingIOError):
            return self._line.recv(1_000, socket.MSG_DONTWAIT).decode() if self._line else ""
        return ""

    def close(self) -> None:
        if self._replies.closed:
            return
        self._stop = self._stop or "has ended"
        for pipe in (self._requests, self._replies):
            with contextlib.suppress(OSError):
                pipe.close()
        if self._line:
            self._line.close()
            os.waitpid(self._warden, 0)
        else:
            self._unguarded.kill()
            self._unguarded.wait()
        with contextlib.suppress(OSError):
            self._temporary.cleanup()
