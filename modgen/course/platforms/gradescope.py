"""Gradescope: its export of submissions, and the autograder zip with modgen's source inside.

An export has a folder for each submission, and one file that says whose they are. What runs inside
Gradescope is in `autograder`, which cannot import this module, as PyYAML is not installed there.
"""

import re
import zipfile
from dataclasses import replace
from datetime import UTC, datetime, time
from pathlib import Path
from typing import Any

import yaml

from modgen.core.errors import InputError
from modgen.core.files import zip_of
from modgen.course.homework import Homework
from modgen.course.packing import (
    GRADING_NEEDS,
    PYTHON_NEEDS,
    SANDBOX_NEEDS,
    name_within,
    requirements,
    source_files,
)
from modgen.course.people.submissions import Arrival, Download, Entry, Listing, Work, is_file
from modgen.course.platforms.autograder import MANIFEST_FILE, folder_of, gradescope_user
from modgen.course.platforms.carried import CARRIED_FILE, Carried
from modgen.course.questions import WHICH_WORK, Question
from modgen.formats.dates import parse_moment
from modgen.formats.text import decode, read_text
from modgen.grading.files.archives import ARCHIVE_ERRORS, read_member

_METADATA, _MAX_METADATA_MB = "submission_metadata.yml", 200
_SETUP = """#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"
# Students' scripts may have to run as a user who can read neither this folder nor root's.
export XDG_CACHE_HOME="$PWD/../libraries" UV_PYTHON_INSTALL_DIR="$PWD/../libraries/python"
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
venv/bin/python -m modgen.course.platforms.autograder --install "$PWD"
"""
_RUN = """#!/usr/bin/env bash
set -euo pipefail
root="${AUTOGRADER_ROOT:-/autograder}"
cd "$root/source"
export XDG_CACHE_HOME="$PWD/../libraries"
exec venv/bin/python -m modgen.course.platforms.autograder "$root"
"""


def _records(entry: Entry) -> dict[str, dict[str, Any]]:
    try:
        if isinstance(entry.where, Path):
            text = read_text(entry.where, _MAX_METADATA_MB)
        else:
            text = decode(read_member(*entry.where, _MAX_METADATA_MB * 2**20)).text
        # Each record may have been written as a document of its own.
        text = re.sub(r"(?m)^(\.\.\.|---)[ \t]*$", "", text)
        # Every value stays a string, so that ids keep their leading zeros.
        records = yaml.load(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        if all(
            isinstance(user, dict)
            for record in records.values()
            for user in record.get(":submitters") or ()
        ):
            return dict(records)
    except (yaml.YAMLError, AttributeError, *ARCHIVE_ERRORS):
        pass
    raise InputError(
        f"{_METADATA} is damaged, so nobody can be identified. Export the submissions again."
    )


def _moment(text: object) -> datetime | None:
    moment = parse_moment(str(text), time.min)
    if moment and not moment.tzinfo:
        return moment.replace(tzinfo=UTC)  # as YAML defines it
    return moment


def _stored(record: dict[str, Any], name: str) -> str:
    """Return a value that the autograder put with its results, if it ran and was sure."""
    found: Any = record
    for key in ("results", "extra_data", name):
        found = found.get(key, found.get(f":{key}")) if isinstance(found, dict) else None
    return found if isinstance(found, str) else ""


def _later(first: Arrival, second: Arrival) -> Arrival:
    if first.handed_in and second.handed_in and first.handed_in != second.handed_in:
        latest = first if first.handed_in > second.handed_in else second
        return replace(latest, remarks=("Handed in more than once; the latest was graded.",))
    both = Work([*first.work.entries, *second.work.entries])
    facts = "They handed in more than once, in an order that is unknown. All files were judged."
    return replace(second, work=both, questions=(Question(WHICH_WORK, facts),))


def read_download(listing: Listing) -> Download | None:
    if _METADATA not in listing:
        return None
    records = _records(listing[_METADATA][0])
    folders = [name for name, entries in listing.items() if not is_file(entries)]
    latest: dict[object, Arrival] = {}
    for folder in sorted({*folders, *records}):
        record = records.get(folder, {})
        work = Work([entry.inside() for entry in listing.get(folder, ())])
        if folder not in listing:
            work = Work(unread=(f"The export lists {folder}, but does not hold it.",))
        senders = [gradescope_user(user, ":", folder) for user in record.get(":submitters") or [{}]]
        days = _stored(record, "days_late")
        for sender in senders:
            sent = Arrival(
                sender,
                work,
                "Gradescope",
                handed_in=_moment(record.get(":created_at")),
                days_late=int(days) if days.isdecimal() else None,
                due=_moment(_stored(record, "due")),
                class_due=_moment(_stored(record, "class_due")),
                partners=tuple(other.name or other.key for other in senders if other != sender),
            )
            # Students type their own ids, so two may share one. An account is its email.
            account = sender.ids.get("email", "").casefold() or (sender.key, sender.name)
            latest[account] = _later(latest[account], sent) if account in latest else sent
    strays = [name for name in listing if name not in folders and name != _METADATA]
    return Download("Gradescope", list(latest.values()), strays)


def carries_decisions(path: Path) -> bool:
    if not path.is_file() or not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as archive:
        return CARRIED_FILE in archive.namelist()


def autograder_zip(homework: Homework, carried: Carried | None = None) -> bytes:
    names = [*GRADING_NEEDS, "packaging", "pydantic", "python-dateutil", "tzdata"]
    if any(language.requirements for language in homework.languages):
        names += [*PYTHON_NEEDS, *SANDBOX_NEEDS]
    needs = requirements(names)
    members = {
        "setup.sh": _SETUP.encode(),
        "run_autograder": _RUN.encode(),
        "requirements.txt": "".join(f"{line}\n" for line in needs).encode(),
        "assignment.toml": homework.path.read_bytes(),
    }
    if carried:
        members[CARRIED_FILE] = carried.model_dump_json().encode()
    for place, problem in enumerate(homework.problems.values()):
        folder = "" if homework.is_single else folder_of(place)
        members[f"{folder}assignment.toml"] = problem.path.read_bytes()
        if problem.manifest_path.exists():
            members[folder + MANIFEST_FILE] = problem.manifest_path.read_bytes()
        members |= {
            f"{folder}game/{name}": content for name, content in problem.files_to_grade().items()
        }
    for path in source_files():
        members[f"modgen/{name_within(path)}"] = path.read_bytes()
    return zip_of(members)
