"""The way in: assess one submission, by running `grader` in a limited child process."""

import os
from collections.abc import Iterator
from functools import partial
from typing import Any

from modgen.core import worker
from modgen.grading.files.collection import Collection
from modgen.grading.findings import PARTS, Assessment, Chosen, Verdict, finding, grader_fault
from modgen.grading.problem import Task, prepare

SECONDS, MEMORY_MB, OUTPUT_MB = 30, 400, 20
# Where processor time can be limited, the clock only ends a worker that has frozen.
_CLOCK_ALLOWANCE = 100 if hasattr(os, "fork") else 1


def assess(task: Task, collection: Collection, seconds: float = SECONDS) -> Assessment:
    """Never raises for anything that a submission does: what cannot be judged is a review."""
    limits = worker.Limits(seconds * _CLOCK_ALLOWANCE, MEMORY_MB, OUTPUT_MB, busy_seconds=seconds)
    shared_work = partial(prepare, task)
    stream: Iterator[tuple[str, Any]] = worker.stream(
        "modgen.grading.grader:grade", task, collection, limits=limits, setup=shared_work
    )
    results, unjudged = {}, Verdict("review")
    try:
        for name, result in stream:
            results[name] = result
    except worker.StoppedError as stop:
        stopped = finding("stopped", f"Grading this submission was stopped: {stop}.")
        unjudged = Verdict("review", (stopped,), is_interrupted=True)
    except RuntimeError as fault:
        unjudged = grader_fault(str(fault).strip().rpartition("\n")[2])
    parts = {part: results.get(part, unjudged) for part in PARTS}
    is_interrupted = any(part.is_interrupted for part in (unjudged, *parts.values()))
    files = results.get("files", Chosen())
    compiles = results.get("compiles", unjudged)
    return Assessment(parts, compiles, files, is_interrupted, results.get("rerun"))
