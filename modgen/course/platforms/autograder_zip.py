"""The autograder zip for Gradescope, with modgen's own source inside."""

import io
import re
import zipfile
from datetime import datetime
from importlib.metadata import requires
from pathlib import Path

from modgen.course.assignment import Assignment
from modgen.course.platforms.autograder import DUE_FILE

_PACKAGE = Path(__file__).parents[2]
_GRADING_NEEDS = ("charset-normalizer", "filetype", "numpy", "pydantic", "python-flint", "swiglpk")
_SETUP = """#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"
if python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
  python3 -m venv venv
else
  # Gradescope's default image has Python 3.10.
  apt-get update
  apt-get install -y python3-pip
  python3 -m pip install uv
  python3 -m uv venv --seed --python 3.12 venv
fi
venv/bin/python -m pip install -r requirements.txt
"""
_RUN = """#!/usr/bin/env bash
set -euo pipefail
root="${AUTOGRADER_ROOT:-/autograder}"
cd "$root/source"
exec venv/bin/python -m modgen.course.platforms.autograder "$root"
"""


def fixed_due(assignment: Assignment) -> datetime | None:
    """A deadline without an offset is in the zone of the machine that builds the zip."""
    due = assignment.settings.due
    return due.astimezone() if due and not due.tzinfo else due


def autograder_zip(assignment: Assignment) -> bytes:
    needs = [
        line for line in requires("modgen") or () if re.split(r"[^\w-]", line)[0] in _GRADING_NEEDS
    ]
    members = {
        "setup.sh": _SETUP.encode(),
        "run_autograder": _RUN.encode(),
        "requirements.txt": "".join(f"{line}\n" for line in needs).encode(),
        "assignment.toml": assignment.path.read_bytes(),
    }
    if due := fixed_due(assignment):
        members[DUE_FILE] = due.isoformat().encode()
    if assignment.manifest_path.exists():
        members["assignment.variants.json"] = assignment.manifest_path.read_bytes()
    if assignment.settings.game.file:
        game_file = assignment.path.parent / assignment.settings.game.file
        members[f"game/{game_file.name}"] = game_file.read_bytes()
    for path in sorted(_PACKAGE.rglob("*.py")):
        members[f"modgen/{path.relative_to(_PACKAGE).as_posix()}"] = path.read_bytes()
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, so that the modes count
            member.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
