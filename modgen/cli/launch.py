"""Start the `modgen` command. Most of a short command's time goes to loading libraries."""

import gc
import os
import sys

from modgen.core import worker

_GRADER = ["modgen.grading.grader", "modgen.problems.nash.problem"]
_NEEDED_IN_A_WORKER = {
    "solve": ["modgen.programs.cbc"],
    "check": _GRADER,
    "grade": _GRADER,
}


def main() -> None:
    gc.set_threshold(worker.OBJECTS_BETWEEN_COLLECTIONS)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # idle threads would spin on the other core
    command, *arguments = sys.argv[1:] or [""]
    if command in _NEEDED_IN_A_WORKER and not {"--all", "--help", "-h"} & set(arguments):
        worker.prepare(*_NEEDED_IN_A_WORKER[command])
    from modgen.cli.main import main as run

    try:
        run()
    finally:
        gc.freeze()  # or Python looks through every object once more as it exits
