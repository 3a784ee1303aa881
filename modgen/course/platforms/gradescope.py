"""Gradescope's export: a folder for each submission, and one file that says whose they are."""

from dataclasses import replace
from datetime import UTC, datetime, time
from pathlib import Path
from typing import Any

import yaml

from modgen.core.errors import InputError
from modgen.course.assignment import parse_moment
from modgen.course.people.students import Student
from modgen.course.people.submissions import Download, Entry, Listing, Submission, Work, is_file
from modgen.formats.text import decode, read_text
from modgen.grading.files.archives import ARCHIVE_ERRORS, read_member

_METADATA, _MAX_METADATA_MB = "submission_metadata.yml", 200


def _records(entry: Entry) -> dict[str, dict[str, Any]]:
    try:
        if isinstance(entry.where, Path):
            text = read_text(entry.where, _MAX_METADATA_MB)
        else:
            text = decode(read_member(*entry.where, _MAX_METADATA_MB * 2**20)).text
        # Every value stays a string, so that ids keep their leading zeros.
        records = yaml.load(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        if all(
            isinstance(one, dict)
            for record in records.values()
            for one in record.get(":submitters") or ()
        ):
            return dict(records)
    except (yaml.YAMLError, AttributeError, *ARCHIVE_ERRORS):
        pass
    raise InputError(
        f"{_METADATA} is damaged, so nobody can be identified. Export the submissions again."
    )


def _sender(record: dict[str, Any], folder: str) -> Student:
    ids = {
        kind: str(record[key])
        for kind, key in (("id", ":sid"), ("email", ":email"))
        if record.get(key)
    }
    return Student(next(iter(ids.values()), folder), str(record.get(":name", "")), ids)


def _moment(text: object) -> datetime | None:
    moment = parse_moment(str(text), time.min)
    if moment and not moment.tzinfo:
        return moment.replace(tzinfo=UTC)  # as YAML defines it
    return moment


def _later(first: Submission, second: Submission) -> Submission:
    if first.handed_in and second.handed_in and first.handed_in != second.handed_in:
        latest = first if first.handed_in > second.handed_in else second
        return replace(latest, warnings=("Handed in more than once; the latest was graded.",))
    both = Work([*first.work.entries, *second.work.entries])
    warning = "Handed in more than once, in an order that is unknown; all files were judged."
    return replace(second, work=both, warnings=(warning,))


def read_download(listing: Listing) -> Download | None:
    if _METADATA not in listing:
        return None
    records = _records(listing[_METADATA][0])
    folders = [name for name, entries in listing.items() if not is_file(entries)]
    latest: dict[object, Submission] = {}
    for folder in sorted({*folders, *records}):
        record = records.get(folder, {})
        work = Work([entry.inside() for entry in listing.get(folder, ())])
        if folder not in listing:
            work = Work(unread=(f"The export lists {folder}, but does not hold it.",))
        senders = [_sender(one, folder) for one in record.get(":submitters") or [{}]]
        for sender in senders:
            one = Submission(
                sender,
                work,
                "Gradescope",
                handed_in=_moment(record.get(":created_at")),
                partners=tuple(other.name or other.key for other in senders if other != sender),
            )
            # Students type their own ids, so two may share one. An account is its email.
            account = sender.ids.get("email", "").casefold() or (sender.key, sender.name)
            latest[account] = _later(latest[account], one) if account in latest else one
    strays = [name for name in listing if name not in folders and name != _METADATA]
    return Download("Gradescope", list(latest.values()), strays)
