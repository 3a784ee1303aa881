"""Run a function in a child process that can be limited and killed.

Solvers block Ctrl-C, overrun their time limits and abort on some input, and a student's model
can do anything. Workers are kept between jobs, since a fork is far cheaper than a new Python.
"""

import atexit
import contextlib
import math
import os
import pickle
import pkgutil
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from modgen.core.errors import NoAnswerError

Result = TypeVar("Result")

OBJECTS_BETWEEN_COLLECTIONS = 200_000
"""At Python's own 700, the garbage collector takes a good part of the time to load libraries."""


@dataclass(frozen=True)
class Limits:
    seconds: float = math.inf
    memory_mb: int | None = None
    output_mb: int | None = None
    busy_seconds: float | None = None
    """Of the processor, so that other work on the machine does not count. It needs POSIX."""
    is_brief: bool = False
    """A brief job of modgen's own runs in the worker itself, since a fork would take longer."""


class StoppedError(NoAnswerError):
    """The child crashed or passed a limit."""

    def __init__(self, reason: str, timed_out: bool = False) -> None:
        super().__init__(reason)
        self.timed_out = timed_out  # pickled along with the other attributes


class _Fork:
    """A worker made by a fork, with what is used of `Popen`. It saves starting a second Python."""

    def __init__(self, folder: str, modules: Sequence[str]) -> None:
        (jobs, to_child), (from_child, replies) = os.pipe(), os.pipe()
        self.returncode: int | None = None
        self.pid = os.fork()
        if not self.pid:
            try:
                os.setsid()
                os.chdir(folder)
                for source, target in (
                    (jobs, 0),
                    (replies, 1),
                    (os.open(os.devnull, os.O_WRONLY), 2),
                ):
                    os.dup2(source, target)
                for end in (jobs, to_child, from_child, replies):
                    os.close(end)
                pkgutil.resolve_name("modgen.core.child:serve")(folder, modules)
            finally:
                os._exit(1)
        os.close(jobs)
        os.close(replies)
        self.stdin, self.stdout = os.fdopen(to_child, "wb"), os.fdopen(from_child, "rb")

    def poll(self) -> int | None:
        if self.returncode is None and os.waitpid(self.pid, os.WNOHANG)[0]:
            self.returncode = 1
        return self.returncode

    def wait(self) -> None:
        if self.returncode is None:
            os.kill(self.pid, signal.SIGKILL)  # it may not yet lead a group of its own
            self.returncode = os.waitpid(self.pid, 0)[1]


def _spawn(folder: str, modules: Sequence[str]) -> "subprocess.Popen[bytes]":
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(str(Path(entry).resolve()) for entry in sys.path),
        "PYTHONHASHSEED": "0",
    }
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "modgen.core.child", folder, *modules],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=folder,
        env=environment,
        start_new_session=True,  # one signal then also reaches CBC
    )


class _Worker:
    def __init__(self, *modules: str, by_fork: bool = False) -> None:
        self.folder = tempfile.mkdtemp(prefix="modgen-")
        self.timed_out = False
        self.process = (_Fork if by_fork else _spawn)(self.folder, modules)

    def ask(
        self, function: object, arguments: object, limits: Limits, setup: object
    ) -> Iterator[tuple[str, Any]]:
        assert self.process.stdin and self.process.stdout
        try:
            pickle.dump((function, pickle.dumps(arguments), limits, setup), self.process.stdin)
            self.process.stdin.flush()
            while True:
                yield pickle.load(self.process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            if self.timed_out:
                reason = f"it ran past the time limit of {limits.seconds:.3g} s"
                raise StoppedError(reason, timed_out=True) from None
            raise StoppedError("it crashed the solver") from None

    def expire(self) -> None:
        self.timed_out = True
        self.kill()

    def kill(self) -> None:
        if self.process.returncode is not None:
            return
        if sys.platform == "win32":
            command = ["taskkill", "/F", "/T", "/PID", str(self.process.pid)]
            subprocess.run(command, capture_output=True, check=False)
        else:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        self.process.wait()
        for pipe in (self.process.stdin, self.process.stdout):
            with contextlib.suppress(OSError):
                if pipe:
                    pipe.close()
        shutil.rmtree(self.folder, ignore_errors=True)


class _Pool:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()

    def prepare(self, *modules: str) -> None:
        """Start a worker that loads modules, while this process gets on with its own start.

        Call it before any library or thread is started, since it forks where that is safe.
        """
        has_streams = bool(sys.stdin and sys.stdout and sys.stderr)
        with self._lock:
            self._idle.append(_Worker(*modules, by_fork=sys.platform == "linux" and has_streams))

    def take(self) -> _Worker:
        with self._lock:
            while self._idle and self._idle[-1].process.poll() is not None:
                self._idle.pop().close()
            worker = self._idle.pop() if self._idle else _Worker()
            self._busy.add(worker)
        return worker

    def give_back(self, worker: _Worker, *, healthy: bool) -> None:
        with self._lock:
            self._busy.discard(worker)
            if healthy:
                self._idle.append(worker)
        if not healthy:
            worker.close()

    def stop(self) -> None:
        with self._lock:
            idle, busy, self._idle = self._idle, list(self._busy), []
        for worker in busy:
            worker.kill()
        for worker in idle:
            worker.close()


_pool = _Pool()
prepare, stop_workers = _pool.prepare, _pool.stop
atexit.register(stop_workers)


def stream(
    function: Callable[..., Iterator[Result]] | str,
    *arguments: object,
    limits: Limits,
    setup: Callable[[], object] | None = None,
) -> Iterator[Result]:
    """What a generator yields in a child. Items sent before a crash are not lost.

    `setup` runs before the worker forks for the job, so that later jobs find its work cached.
    """
    worker = _pool.take()
    timer = threading.Timer(min(limits.seconds, threading.TIMEOUT_MAX), worker.expire)
    timer.daemon = True
    timer.start()
    finished = False
    try:
        for kind, value in worker.ask(function, arguments, limits, setup):
            if kind == "item":
                yield value
            elif kind == "stopped":
                raise value
            else:
                finished = True
                if kind == "error":
                    raise value
                return
    finally:
        timer.cancel()
        timer.join()
        _pool.give_back(worker, healthy=finished and not worker.timed_out)


def run(
    function: Callable[..., Result] | str,
    *arguments: object,
    limits: Limits,
    setup: Callable[[], object] | None = None,
) -> Result:
    """What a plain function, given itself or as `module:name`, returns in a child."""
    results: list[Result] = list(stream(function, *arguments, limits=limits, setup=setup))  # type: ignore[arg-type]
    return results[0]
