"""Assess one submission in a limited child process."""

import os
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from modgen.core import worker
from modgen.grading.files.collection import Collection
from modgen.grading.findings import PARTS, Assessment, Verdict, verdict
from modgen.grading.problem import Task

SECONDS, MEMORY_MB, OUTPUT_MB = 30, 400, 20
# Where processor time can be limited, the clock only ends a worker that has frozen.
_CLOCK_ALLOWANCE = 100 if hasattr(os, "fork") else 1


def assess(task: Task, collection: Collection, seconds: float = SECONDS) -> Assessment:
    """Never raises for anything that a submission does: what cannot be judged is a review."""
    parts: dict[str, Verdict] = {}
    result = Assessment(parts)
    unjudged = Verdict("review")
    limits = worker.Limits(seconds * _CLOCK_ALLOWANCE, MEMORY_MB, OUTPUT_MB, busy_seconds=seconds)
    events: Iterator[Any] = worker.stream(
        "modgen.grading.grader:judge_files", task.game, collection, task.seed, limits=limits
    )
    try:
        for event in events:
            if isinstance(event, tuple):
                parts[event[0]] = event[1]
            else:
                result = Assessment(parts, event)
    except worker.StoppedError as stop:
        unjudged = verdict("review", "stopped", f"Grading this submission was stopped: {stop}.")
        result = replace(result, timed_out=stop.timed_out)
    except RuntimeError as fault:
        cause = str(fault).strip().rpartition("\n")[2]
        unjudged = verdict(
            "review",
            "grader-fault",
            f"The grader failed ({cause}). That is not the student's fault.",
        )
    return replace(result, parts={part: parts.get(part, unjudged) for part in PARTS})
