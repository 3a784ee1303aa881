import subprocess
import sys
import time

import pytest

from tests.course.support import (
    make_class,
    posix,
    rows,
    snapshot,
)


@posix
@pytest.mark.thorough
def test_a_killed_run_carries_on_to_the_same_results(cli, scratch):
    make_class(**{name: name for name in ("s04", "s07", "s13", "s16", "s20", "s22", "s25", "s33")})
    with subprocess.Popen(
        [sys.executable, "-m", "modgen", "grade", "poker-game", "class", "-o", "out", "--jobs", "1"]
    ) as grading:
        while grading.poll() is None and len(list(scratch.glob("out/.modgen/cache/*"))) < 2:
            time.sleep(0.01)
        grading.kill()
    assert "(8 new" not in cli("grade", "poker-game", "class", "-o", "out").out
    cli("grade", "poker-game", "class", "-o", "fresh", "--jobs", 3)
    assert snapshot("out") == snapshot("fresh")


@pytest.mark.parametrize("damage", ["[]", "{", '{"parts": []}', '{"parts": {}, "seen": 3}', "\0"])
def test_damaged_state_is_rebuilt(cli, scratch, damage):
    make_class(a="s04")
    cli("grade", "poker-game", "class", "-o", "out")
    before = rows("out/gradebook.csv")
    for path in scratch.glob("out/.modgen/**/*.json"):
        path.write_text(damage)
    ran = cli("grade", "poker-game", "class", "-o", "out")
    assert "(1 new or changed)" in ran.out and rows("out/gradebook.csv") == before
