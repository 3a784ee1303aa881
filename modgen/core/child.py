"""The other end of `worker`: reads jobs, and runs each in a limited fork where POSIX allows."""

import contextlib
import gc
import inspect
import os
import pickle
import pkgutil
import select
import shutil
import signal
import sys
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import BinaryIO, NoReturn

from modgen.core.errors import CannotStartError, ModgenError
from modgen.core.worker import OBJECTS_BETWEEN_COLLECTIONS, Limits, StoppedError

_MB = 2**20
_LONGEST_TIMER = 10**8
_OUT_OF_MEMORY = "it needed more memory than the limit allows"


def _send(replies: BinaryIO, kind: str, value: object) -> None:
    replies.write(pickle.dumps((kind, value)))
    replies.flush()


def _perform(function: Callable[..., object], arguments: bytes, replies: BinaryIO) -> None:
    try:
        result = function(*pickle.loads(arguments))
        for item in result if inspect.isgenerator(result) else [result]:
            _send(replies, "item", item)
    except MemoryError:
        _send(replies, "stopped", StoppedError(_OUT_OF_MEMORY))
    except ModgenError as error:
        _send(replies, "error", error)
    except Exception:
        _send(replies, "error", RuntimeError(traceback.format_exc()))
    else:
        _send(replies, "done", None)


def _apply(limits: Limits) -> None:
    import resource

    wanted = {resource.RLIMIT_CORE: 0}
    if limits.memory_mb:
        # The libraries' own address space does not count against the job.
        pages = Path("/proc/self/statm")
        mapped = int(pages.read_text().split()[0]) * resource.getpagesize() if pages.exists() else 0
        wanted[resource.RLIMIT_AS] = mapped + limits.memory_mb * _MB
    if limits.output_mb:
        wanted[resource.RLIMIT_FSIZE] = limits.output_mb * _MB
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    if limits.busy_seconds:
        signal.setitimer(signal.ITIMER_PROF, min(limits.busy_seconds, _LONGEST_TIMER))
    for kind, limit in wanted.items():
        with contextlib.suppress(ValueError, OSError):  # macOS refuses a limit on address space
            # The ceiling stays, since a student's script has limits of its own.
            resource.setrlimit(kind, (limit, resource.getrlimit(kind)[1]))


def _leave(folder: str) -> NoReturn:
    """The parent is gone, perhaps killed: leave nothing behind."""
    shutil.rmtree(folder, ignore_errors=True)
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    sys.exit()


def _ended_by(number: int, limits: Limits) -> StoppedError:
    if number == signal.SIGPROF:
        reason = f"it ran past the time limit of {limits.busy_seconds:.3g} s"
        return StoppedError(reason, timed_out=True)
    if number == signal.SIGXFSZ:
        return StoppedError("it printed more than the limit allows")
    return StoppedError("it crashed the solver or needed more memory than the limit allows")


def _perform_in_fork(
    function: Callable[..., object], arguments: bytes, limits: Limits, replies: BinaryIO
) -> None:
    ended, alive = os.pipe()
    gc.freeze()  # or the fork's first collection copies every page
    child = os.fork()
    if not child:
        try:
            _apply(limits)
            _perform(function, arguments, replies)
        finally:
            os._exit(0)
    os.close(alive)
    watch = select.poll()
    watch.register(ended, select.POLLIN)
    watch.register(sys.stdin, select.POLLHUP)  # only a hang-up: the next job may come early
    if ended not in dict(watch.poll()):
        raise EOFError
    os.close(ended)
    status = os.waitpid(child, 0)[1]
    if os.WIFSIGNALED(status):
        _send(replies, "stopped", _ended_by(os.WTERMSIG(status), limits))


def serve(folder: str, modules: Sequence[str]) -> None:
    """`folder` is the scratch folder that the parent made."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # a process with threads cannot fork safely
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # solvers print, and must not garble replies
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    for module in modules:
        with contextlib.suppress(Exception):  # the job that needs it will say why
            pkgutil.resolve_name(module)
    while True:
        try:
            function, arguments, limits, setup = pickle.load(sys.stdin.buffer)
            if setup:
                setup()
            if isinstance(function, str):
                function = pkgutil.resolve_name(function)
            if hasattr(os, "fork") and not limits.is_brief:
                _perform_in_fork(function, arguments, limits, replies)
            else:
                _perform(function, arguments, replies)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            _leave(folder)
        except Exception as error:  # a broken installation, which is not the job's fault
            message = f"A library does not load ({error}). Install modgen again."
            _send(replies, "error", CannotStartError(message))


if __name__ == "__main__":
    serve(sys.argv[1], sys.argv[2:])
