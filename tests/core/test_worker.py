import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from modgen.core.worker import Limits, StoppedError, run
from tests.support import ENDLESS, SAMPLE_CLASS

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits and /proc")


@pytest.mark.parametrize(
    ("function", "arguments", "limits", "reason"),
    [
        ("time:sleep", [60], Limits(seconds=0.5), "time limit"),
        ("os:abort", [], Limits(), "crashed"),
        pytest.param("builtins:bytearray", [2**31], Limits(memory_mb=50), "memory", marks=linux),
    ],
)
def test_a_stopped_job_does_not_affect_the_next(function, arguments, limits, reason):
    with pytest.raises(StoppedError, match=reason):
        run(function, *arguments, limits=limits)
    assert run("operator:add", 1, 2, limits=Limits()) == 3


def _processes_marked(mark):
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            if mark.encode() in (folder / "environ").read_bytes():
                found[folder.name] = (folder / "comm").read_text()
        except OSError:
            continue
    return found


def _eventually(condition):
    for _ in range(1200):
        if condition():
            return True
        time.sleep(0.05)
    return False


@linux
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_solve_leaves_no_process_or_folder(scratch, how):
    (scratch / "hard.mod").write_text(ENDLESS)
    (temporary := scratch / "temp é folder").mkdir()
    command = [sys.executable, "-m", "modgen", "solve", "hard.mod"]
    with subprocess.Popen(
        command, env=os.environ | {"TMPDIR": str(temporary)}, stderr=subprocess.PIPE
    ) as solving:
        try:
            assert _eventually(
                lambda: any("cbc" in name for name in _processes_marked(str(temporary)).values())
            )
        finally:
            solving.send_signal(how)
        assert b"Traceback" not in solving.communicate()[1]
    assert _eventually(lambda: not _processes_marked(str(temporary)))
    assert not list(temporary.iterdir())


@linux
def test_waiting_does_not_count_against_processor_time():
    assert run("time:sleep", 0.6, limits=Limits(busy_seconds=0.3)) is None
    with pytest.raises(StoppedError, match=r"time limit of 0\.3 s") as stop:
        run("builtins:sum", range(10**15), limits=Limits(busy_seconds=0.3))
    assert stop.value.timed_out


@linux
@pytest.mark.parametrize("redirection", ["", "<&-"])
@pytest.mark.parametrize(
    ("command", "shown"),
    [("solve king-queen", "31/26"), ('check "$1"', "Formulation: ok"), ("solve nothing", "")],
)
def test_a_worker_that_starts_early_works_and_leaves_nothing(scratch, command, shown, redirection):
    (temporary := scratch / "temp").mkdir()
    line = f'"$0" -m modgen {command} {redirection}'
    ran = subprocess.run(
        ["sh", "-c", line, sys.executable, SAMPLE_CLASS / "s20"],
        env=os.environ | {"TMPDIR": str(temporary)},
        capture_output=True,
        text=True,
    )
    assert shown in ran.stdout and ran.returncode == (0 if shown else 2)
    assert not list(temporary.iterdir()) and not _processes_marked(str(temporary))
