"""Each guard, tried on scratch files and on this test's own servers and processes."""

import socket
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

import modgen
from modgen.core.errors import CannotStartError
from modgen.grading.containment import assess
from modgen.languages.python.running import preparing
from tests.languages.python.support import MINIMAX, graded, needs_sandbox, python, task, told
from tests.support import collection_of, statuses

pytestmark = [needs_sandbox, pytest.mark.skipif(sys.platform != "linux", reason="only for Linux")]
TRYING = """
import os, resource, socket
got = []
for attempt in {attempts!r}:
    try:
        eval(attempt)
    except (OSError, KeyError, ValueError):
        continue
    got.append(attempt[:24])
assert not got, got
"""


def attempts_on(secret, servers, other):
    tcp, udp, local = (server.getsockname() for server in servers)
    return [
        f"open({str(secret)!r})",
        f"open({str(secret)!r}, 'a')",
        f"os.listdir({str(secret.parent)!r})",
        f"open({str(secret.parent / 'new')!r}, 'w')",
        f"os.link({str(secret)!r}, 'link')",
        f"open({modgen.__file__!r})",
        f"open('/proc/{other}/environ')",
        f"socket.create_connection({tcp!r})",
        f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp!r})",
        f"socket.socket(socket.AF_UNIX).connect({local!r})",
        f"os.kill({other}, 0)",
        "os.environ['A_SECRET']",
        "os.setpgid(0, 0)",
        "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))",
    ]


def test_a_script_reaches_nothing_outside_and_would_without_the_sandbox(scratch, monkeypatch):
    monkeypatch.setenv("A_SECRET", "x")
    secret = scratch / "secret"
    secret.write_text("an answer")
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.create_server(str(scratch / "s"), family=socket.AF_UNIX) as local,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other,
    ):
        udp.bind(("127.0.0.1", 0))
        attempts, before = attempts_on(secret, (tcp, udp, local), other.pid), secret.stat()
        changing = f"os.chmod({str(secret)!r}, 0o777); os.utime({str(secret)!r}, (0, 0))"
        found = graded(MINIMAX + TRYING.format(attempts=attempts) + changing)
        assert statuses(found) == "pppp", told(found, "reproducible")
        assert secret.stat() == before

        # Without the guard these succeed, so the test above can fail.
        open_ones = [own for own in attempts if "environ[" not in own and "setpgid" not in own]
        unguarded = replace(task(), languages=(replace(python(), guard="none"),))
        script = MINIMAX + "import os, resource, socket\n" + "\n".join(open_ones)
        assert statuses(assess(unguarded, collection_of({"m.py": script}))) == "pppp"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("import signal; signal.alarm(0)\nwhile True: pass", "time limit"),
        ("kept = [b'x' * 10**8 for _ in range(14)]; time.sleep(9)", "memory"),
        ("for k in range(9): open(str(k), 'wb').write(bytes(15 * 10**6))\ntime.sleep(9)", "wrote"),
        ("for _ in range(40): os.fork() or time.sleep(9)\ntime.sleep(9)", "processes"),
        ("while True: os.write(4, b'x' * 10**7)", "MB"),
        ("os.write(4, b'{\"errors\": 7}\\n')", "makes no sense"),
        ("os._exit(0)", "ended its own process"),
    ],
    ids=["time", "memory", "disk", "processes", "reply", "forged reply", "exit"],
)
def test_a_script_that_passes_a_limit_is_a_review(code, words):
    seconds = 2 if words == "time limit" else 30
    found = graded(f"{MINIMAX}import os, time\n{code}", seconds)
    assert statuses(found) == "rrrr" and words in told(found) and found.is_interrupted


@pytest.mark.slow
def test_a_slow_top_level_and_endless_printing_cost_no_part():
    assert statuses(graded(MINIMAX + "while True: print('x' * 1000)", 4)) == "pppr"


def test_nothing_outlives_a_script():
    script = MINIMAX + "import os, time\nchild = os.fork()\nchild or time.sleep(60)\n"
    words = told(graded(script + "raise KeyError(child, os.environ['HOME'])"), "reproducible")
    child, home = words.partition("KeyError: (")[2].partition("')")[0].split(", '")
    assert Path(home).parent == Path(tempfile.gettempdir()).resolve()

    def is_left():
        try:
            return Path(home).exists() or psutil.Process(int(child)).status() != "zombie"
        except psutil.NoSuchProcess:
            return False

    for _ in range(600):
        if is_left():
            time.sleep(0.05)
    assert not is_left()


def test_a_name_cannot_lead_out_of_the_scripts_folder(scratch):
    files = {"m.py": MINIMAX, f"../../..{scratch}/a": "x", f"{scratch}/b": "x"}
    assert statuses(graded(files)) == "pppp" and not list(scratch.iterdir())


def test_without_a_sandbox_nothing_runs(monkeypatch):
    language = python()
    monkeypatch.setattr(preparing.sys, "platform", "win32")
    with pytest.raises(CannotStartError, match=r"no sandbox.*WSL.*container.*Gradescope"):
        preparing.make_ready(language, print)
