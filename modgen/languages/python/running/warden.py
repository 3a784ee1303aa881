"""A process that starts a script, watches all that it starts, and ends them with the grader."""

import contextlib
import os
import select
import signal
import time
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import NoReturn

import psutil

MOST_MEMORY_MB, MOST_DISK_MB, MOST_FILES = 1_000, 100, 2_000
MOST_PROCESSES, _MOST_THREADS = 32, 512
_SECONDS_BETWEEN_LOOKS, _CLOCK_ALLOWANCE = 0.025, 5


def _group(leader: int) -> Iterator[psutil.Process]:
    for number in psutil.pids():
        with contextlib.suppress(OSError, psutil.Error):
            if os.getpgid(number) == leader:
                yield psutil.Process(number)


def _fills_the_disk(folder: Path) -> bool:
    pending, count, size = [str(folder)], 0, 0
    while pending and count <= MOST_FILES:
        try:
            for entry in os.scandir(pending.pop()):
                pending += [entry.path] if entry.is_dir(follow_symlinks=False) else []
                count, size = count + 1, size + entry.stat(follow_symlinks=False).st_size
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            return True  # a folder that cannot be listed could hide anything
    return count > MOST_FILES or size > MOST_DISK_MB * 2**20


def _excess(leader: int, folder: Path, seconds: float) -> str:
    """Return words that complete "the script", if it has passed a limit."""
    busy, memory, threads = 0.0, 0, 0
    for count, process in enumerate(_group(leader), 1):
        with contextlib.suppress(psutil.Error), process.oneshot():
            busy += sum(process.cpu_times()[:4])
            memory, threads = memory + process.memory_info().rss, threads + process.num_threads()
        if count > MOST_PROCESSES or threads > _MOST_THREADS:
            return f"started more than {MOST_PROCESSES} processes or {_MOST_THREADS} threads"
    if busy > seconds:
        return f"ran past the time limit of {seconds:.0f} s"
    if memory > MOST_MEMORY_MB * 2**20:
        return f"needed more than {MOST_MEMORY_MB:,} MB of memory"
    if _fills_the_disk(folder):
        return f"wrote more than {MOST_DISK_MB} MB or {MOST_FILES:,} files"
    return ""


def close_all_but(*kept: int) -> None:
    ends = [2, *sorted(kept), os.sysconf("SC_OPEN_MAX")]
    for low, high in pairwise(ends):
        os.closerange(low + 1, high)


def watch(become_script: Callable[[], NoReturn], folder: Path, seconds: float, line: int) -> None:
    """Run in a fork of the grader. It keeps the other end of `line`, and reads any excess there."""
    os.setsid()  # so that it outlives a worker that is killed, and can clean up
    if not (script := os.fork()):
        try:
            os.setpgid(0, 0)
            become_script()
        except BaseException as error:
            os.write(line, f"could not be started: {error}".encode())
        finally:
            os._exit(1)
    try:
        with contextlib.suppress(PermissionError):  # the script's process has done it already
            os.setpgid(script, script)
        nothing = os.open(os.devnull, os.O_RDWR)
        os.dup2(nothing, 0)
        os.dup2(nothing, 1)
        close_all_but(line)
        last_moment = time.monotonic() + _CLOCK_ALLOWANCE * seconds
        while not select.select([line], [], [], _SECONDS_BETWEEN_LOOKS)[0]:
            is_overdue = time.monotonic() > last_moment
            if excess := _excess(script, folder, 0 if is_overdue else seconds):
                os.write(line, (b"waited past the time limit" if is_overdue else excess.encode()))
                break
    finally:
        os.killpg(script, signal.SIGKILL)
        os.waitpid(script, 0)
