"""Assessments kept on disk, so that a run redoes only what changed or was cut short."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from modgen.core.files import digest, write_atomically
from modgen.formats.efg import write_efg
from modgen.games.tree import Game
from modgen.grading.collecting import Collection
from modgen.grading.findings import Assessment, Chosen, Finding, Traces, Verdict


def fingerprint(collection: Collection) -> str:
    listing = [(file.name, digest(file.content)) for file in collection.files]
    return digest(json.dumps([sorted(listing), sorted(collection.skipped)]).encode())[:16]


def _from_json(saved: dict[str, Any]) -> Assessment:
    def findings(listed: list[dict[str, str]]) -> tuple[Finding, ...]:
        return tuple(Finding(**one) for one in listed)

    files = saved["files"]
    traces = Traces(**files["traces"] | {"probabilities": tuple(files["traces"]["probabilities"])})
    return Assessment(
        {
            name: Verdict(part["status"], findings(part["findings"]))
            for name, part in saved["parts"].items()
        },
        Chosen(tuple(files["models"]), tuple(files["outputs"]), findings(files["notes"]), traces),
    )


class Cache:
    def __init__(self, state: Path) -> None:
        self._state = state
        sources = sorted(Path(__file__).parents[1].rglob("*.py"))
        self._grader = digest(b"".join(path.read_bytes() for path in sources))

    def entry(self, game: Game, files: str) -> Path:
        key = f"{self._grader} {type(game).__name__} {files} {write_efg(game)}"
        return self._state / "cache" / f"{digest(key.encode(errors='replace'))[:32]}.json"

    def load(self, entry: Path) -> Assessment | None:
        try:
            return _from_json(json.loads(entry.read_bytes()))
        except (OSError, ValueError, LookupError, TypeError):
            return None

    def store(self, entry: Path, assessment: Assessment) -> None:
        """A run that was stopped or failed may have met a busy machine, so it is tried again."""
        codes = {
            finding.code for verdict in assessment.parts.values() for finding in verdict.findings
        }
        if not codes & {"stopped", "grader-fault"}:
            write_atomically(entry, json.dumps(asdict(assessment)), self._state)
