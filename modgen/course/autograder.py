"""What runs inside Gradescope: one submission to `results/results.json`."""

import json
import sys
from datetime import datetime
from pathlib import Path
from typing import Any

from modgen.core.files import write_atomically
from modgen.course.assignment import FORMAT, Assignment, AssignmentFile
from modgen.course.feedback import late_text, paragraphs
from modgen.course.rosters import Directory, Student
from modgen.course.scoring import Grade, as_number, days_late, score
from modgen.course.self_check import checks_of
from modgen.course.settings import read_settings
from modgen.course.variants import NO_VARIANT, read_manifest
from modgen.formats.game_files import read_game
from modgen.games.tree import Game
from modgen.grading.assessing import assess
from modgen.grading.collecting import collect
from modgen.grading.findings import PART_TITLES

_SECONDS = 240  # half a CPU, and well inside Gradescope's ten minutes


def _game(assignment: Assignment, people: list[Student]) -> Game | None:
    if manifest := read_manifest(assignment.manifest_path):
        keys = [key for key in Directory(manifest.students).match(people) if key]
        return manifest.variants[keys[0]].game() if keys else None
    if assignment.settings.game.file:
        return read_game(next((assignment.path.parent / "game").iterdir()))
    return assignment.game()


def _tests(grade: Grade) -> list[dict[str, Any]]:
    """Before publication, students see only what `modgen check` would tell them."""
    tests: list[dict[str, Any]] = []
    for name, check in checks_of(grade.assessment).items():
        status = (
            {}
            if check.status == "review"
            else {"status": "passed" if check.status == "pass" else "failed"}
        )
        tests.append(
            {
                "name": f"Check: {name}",
                "output": paragraphs(check.findings, hints=True),
                "visibility": "visible",
            }
            | status
        )
    for name, part in grade.parts.items():
        witness = "".join(f"\n\n{one.witness}" for one in part.findings if one.witness)
        test = {
            "name": PART_TITLES[name],
            "output": paragraphs(part.findings, hints=False) + witness,
            "visibility": "after_published",
        }
        if part.points is None:
            tests.append(
                test
                | {
                    "name": f"{PART_TITLES[name]}: NEEDS REVIEW, worth {as_number(part.possible)}",
                    "tags": ["review"],
                }
            )
        else:
            points = {"score": as_number(part.points), "max_score": as_number(part.possible)}
            tests.append(
                test | points | {"status": "passed" if part.status == "pass" else "failed"}
            )
    return [test | {"output_format": "text"} for test in tests]


def run(root: Path) -> None:
    path = root / "source" / "assignment.toml"
    assignment = Assignment(path, read_settings(path, AssignmentFile, FORMAT))
    metadata_path = root / "submission_metadata.json"
    metadata = json.loads(metadata_path.read_bytes()) if metadata_path.exists() else {}
    people = [
        Student(
            "",
            user.get("name") or "",
            {
                kind: str(user[key])
                for kind, key in (("id", "sid"), ("email", "email"))
                if user.get(key)
            },
        )
        for user in metadata.get("users", [])
    ]
    game = _game(assignment, people)
    assessment = (
        assess(game, collect([(root / "submission").resolve()]), _SECONDS) if game else NO_VARIANT
    )
    handed_in = (
        datetime.fromisoformat(metadata["created_at"]) if metadata.get("created_at") else None
    )
    grade = score(
        Student(""),
        assessment,
        assignment.settings,
        "",
        late=days_late(assignment.settings, handed_in),
    )
    waiting = (
        "The score is provisional: a person still has to look at part of this submission."
        * bool(grade.open_parts)
    )
    results = {
        "score": as_number(grade.points_so_far),
        "output": f"{waiting} {late_text(grade)}".strip(),
        "output_format": "text",
        "stdout_visibility": "hidden",
        "extra_data": {"under_review": grade.open_parts},
        "tests": _tests(grade),
    }
    write_atomically(root / "results" / "results.json", json.dumps(results, indent=1))


if __name__ == "__main__":
    run(Path(sys.argv[1]))
