"""Start a command. Most of a short one's time goes to loading libraries."""

import contextlib
import gc
import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from modgen.core import worker
from modgen.problems import DEFAULT_PROBLEM, problem_path

_SOLVER = "modgen.programs.cbc"
_GRADER = ("modgen.grading.grader", "modgen.languages.mathprog.hand_in")
_NEEDED_IN_A_WORKER = {
    "solve": [_SOLVER],
    "check": [*_GRADER, problem_path(DEFAULT_PROBLEM)],
    "grade": [*_GRADER, problem_path(DEFAULT_PROBLEM)],
}


@contextlib.contextmanager
def _started(needed_in_a_worker: list[str] | None) -> Iterator[None]:
    gc.set_threshold(worker.OBJECTS_BETWEEN_COLLECTIONS)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # idle threads would spin on the other core
    if needed_in_a_worker and not {"--all", "--help", "-h"} & set(sys.argv):
        worker.prepare(*needed_in_a_worker)
    try:
        yield
    finally:
        gc.freeze()  # or Python looks through every object once more as it exits


def main() -> None:
    with _started(_NEEDED_IN_A_WORKER.get("".join(sys.argv[1:2]))):
        from modgen.cli.main import main as run

        run()


def checker(own_checks: Path) -> None:
    """The students' wheel starts here, with the file that holds its own assignment's checks."""
    problems = [task["problem"] for task in json.loads(own_checks.read_bytes())["tasks"].values()]
    is_solving = sys.argv[1:2] == ["solve"]
    with _started(["modgen.programs.highs"] if is_solving else [*_GRADER, *problems]):
        from modgen.cli.checker import main as run

        run(own_checks, sys.argv[1:])
