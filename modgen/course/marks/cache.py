"""Assessments kept on disk, so that a run redoes only what changed or was cut short."""

import json
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from modgen.core.files import digest, write_atomically
from modgen.course.packing import source_files
from modgen.grading.findings import PARTS, Assessment
from modgen.grading.problem import Task

_STORED = TypeAdapter(Assessment)


@cache
def _grader_digest() -> str:
    return digest(b"".join(path.read_bytes() for path in source_files()))


class Cache:
    def __init__(self, state: Path) -> None:
        self._state = state

    def entry(self, task: Task, data: str, files: str) -> Path:
        """`data` and `files` identify what the task gives, and what the student handed in."""
        terms = (replace(task, given=None), data)
        key = f"{_grader_digest()} {files} {terms}"
        return self._state / "cache" / f"{digest(key.encode(errors='replace'))[:32]}.json"

    def load(self, entry: Path) -> Assessment | None:
        try:
            saved = _STORED.validate_json(entry.read_bytes())
        except (OSError, ValidationError):
            return None
        is_whole = tuple(saved.parts) == PARTS and all(v.findings for v in saved.parts.values())
        return saved if is_whole else None

    def store(self, entry: Path, assessment: Assessment) -> None:
        """A run that was stopped or failed may fare better on another machine, so is not kept."""
        if not assessment.is_interrupted:
            write_atomically(entry, json.dumps(asdict(assessment)), self._state)
