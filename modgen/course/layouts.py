"""Recognise Canvas, Moodle and Gradescope downloads, and plain folders, by their file names."""

import re
import zipfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml

from modgen.core.errors import InputError
from modgen.course.rosters import Student
from modgen.course.submissions import Download, Entry, Submission
from modgen.formats.text import decode, read_text, shorten
from modgen.grading.archives import ARCHIVE_ERRORS
from modgen.grading.collecting import MAX_NESTING
from modgen.grading.sorting import sort_files

_METADATA, _MAX_METADATA_MB = "submission_metadata.yml", 200
_ARCHIVES = (".tar.gz", ".tar.bz2", ".tar.xz", ".zip", ".tar", ".tgz")
_CANVAS = re.compile(r"(?P<late>LATE_)?anon_(?P<anon>[^_]+)_(?:(?P<a>\d+)_)?(?P<rest>.+)")
_CANVAS_NAMED = re.compile(
    r"(?P<name>.*?)(?P<late>_LATE|_late)?_(?P<id>\d+)_(?:(?P<a>\d+)_|(?=(text|link)\.html))(?P<rest>.+)"
)
_MOODLE = re.compile(r"(?P<name>.*)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<rest>.*)")


def _by_top(entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    grouped = defaultdict(list)
    for entry in entries:
        grouped[entry.parts[0]].append(entry)
    return dict(sorted(grouped.items()))


class Recogniser:
    def __init__(self, source: Path, archive: zipfile.ZipFile | None) -> None:
        self._source, self._archive = source, archive

    def _submission(self, sender: Student, entries: Sequence[Entry], **details: Any) -> Submission:
        return Submission(sender, entries, self._archive, **details)

    def recognise(self, entries: list[Entry]) -> Download:
        outermost = entries
        for _ in range(MAX_NESTING):
            tops = _by_top(entries)
            if found := self._gradescope(tops) or self._moodle(tops) or self._canvas(tops):
                return found
            if len(self._students_in(tops)) > 1:
                return self._plain(tops)
            if len(tops) != 1 or len(entries[0].parts) == 1:
                break
            entries = [entry.inside() for entry in entries if entry.parts[1]]  # a wrapping folder
        return self._plain(_by_top(outermost))

    def _gradescope(self, tops: dict[str, list[Entry]]) -> Download | None:
        if _METADATA not in tops:
            return None
        download, records = Download("Gradescope"), self._metadata(tops[_METADATA][0])
        latest: dict[str, Submission] = {}
        for folder, entries in tops.items():
            if len(entries[0].parts) == 1:
                download.strays += [folder] * (folder != _METADATA)
                continue
            record = records.get(folder, {})
            senders = [_gradescope_sender(one, folder) for one in record.get(":submitters") or [{}]]
            for sender in senders:
                partners = ", ".join(
                    other.name or other.key for other in senders if other != sender
                )
                notes = (f"Handed in together with {partners}.",) if partners else ()
                one = self._submission(
                    sender,
                    [e.inside() for e in entries],
                    handed_in=_moment(record.get(":created_at")),
                    notes=notes,
                )
                if other := latest.get(sender.key):
                    one = max(
                        other, one, key=lambda s: s.handed_in.timestamp() if s.handed_in else 0
                    )
                    one = replace(
                        one, notes=(*one.notes, "Handed in more than once; the latest was graded.")
                    )
                latest[sender.key] = one
        download.submissions = list(latest.values())
        return download

    def _metadata(self, entry: Entry) -> dict[str, dict[str, Any]]:
        try:
            if isinstance(entry.where, Path):
                text = read_text(entry.where, _MAX_METADATA_MB)
            else:
                assert self._archive
                with self._archive.open(entry.where) as stream:
                    text = decode(stream.read(_MAX_METADATA_MB * 2**20)).text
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
            f"{self._source}: {_METADATA} is damaged, so nobody can be identified. Export the "
            "submissions again."
        )

    def _moodle(self, tops: dict[str, list[Entry]]) -> Download | None:
        matches = {name: match for name in tops if (match := _MOODLE.fullmatch(name))}
        if not matches:
            return None
        files: dict[tuple[str, str], list[Entry]] = defaultdict(list)
        for name, match in matches.items():
            files[match["id"], match["name"]] += [
                replace(e, parts=e.parts[1:] or (match["rest"] or name,)) for e in tops[name]
            ]
        submissions = [
            self._submission(Student(number, name, {"moodle": number}), own)
            for (number, name), own in files.items()
        ]
        return Download("Moodle", submissions, [name for name in tops if name not in matches])

    def _canvas(self, tops: dict[str, list[Entry]]) -> Download | None:
        files = [name for name, entries in tops.items() if len(entries[0].parts) == 1]
        matches = {
            name: match
            for name in files
            if (match := _CANVAS.fullmatch(name) or _CANVAS_NAMED.fullmatch(name))
        }
        if 2 * len(matches) <= len(tops):
            return None
        by_student = defaultdict(list)
        for match in sorted(matches.values(), key=lambda match: int(match["a"] or 0)):
            by_student[match.groupdict().get("id") or match["anon"]].append(match)
        download = Download("Canvas", strays=[name for name in tops if name not in matches])
        for number, own in by_student.items():
            # A file that is handed in again gains -1, -2 and a higher attachment number.
            newest = {
                re.sub(r"-\d+(\.\w+)$", r"\1", match["rest"]).casefold(): match for match in own
            }
            notes = tuple(
                f"{shorten(match['rest'])} was replaced by a later upload."
                for match in own
                if match not in newest.values()
            )
            late = any(match["late"] for match in newest.values())
            entries = [
                replace(tops[match.string][0], parts=(match["rest"],)) for match in newest.values()
            ]
            sender = Student(number, own[0].groupdict().get("name") or "", {"canvas": number})
            download.submissions.append(
                self._submission(sender, entries, marked_late=late, notes=notes)
            )
        return download

    def _students_in(self, tops: dict[str, list[Entry]]) -> list[str]:
        return [
            name
            for name, entries in tops.items()
            if name.lower().endswith(_ARCHIVES)
            or any(
                len(e.parts) > 1 and e.parts[-1].lower().endswith((".mod", *_ARCHIVES))
                for e in entries
            )
        ]

    def _plain(self, tops: dict[str, list[Entry]]) -> Download:
        def named(key: str, entries: Sequence[Entry]) -> Submission:
            return self._submission(Student(key, key, {"any": key}), entries)

        def is_loose(name: str) -> bool:
            where = tops[name][0].where
            linked = isinstance(where, Path) and where.is_symlink()
            return (
                len(tops[name][0].parts) == 1
                and not name.lower().endswith(_ARCHIVES)
                and not linked
            )

        loose = [tops[name][0] for name in tops if is_loose(name)]
        stems = _by_top(
            [
                replace(entry, parts=(entry.parts[0].rpartition(".")[0], *entry.parts))
                for entry in loose
            ]
        )
        pairs = [
            stem
            for stem, own in stems.items()
            if len(own) > 1 and any(e.parts[1].lower().endswith(".mod") for e in own)
        ]
        if len(pairs) > 2 and len(loose) == len(tops):  # alice.mod, alice.out, bob.mod, ...
            return Download(
                "a folder", [named(stem, [e.inside() for e in own]) for stem, own in stems.items()]
            )
        if len(loose) == len(tops) or (
            len(self._students_in(tops)) < 2 and sort_files(named("", loose).collect().files).models
        ):
            everything = [entry for entries in tops.values() for entry in entries]
            return Download(
                "one student's files", [named(_without_ending(self._source.name), everything)]
            )
        students = [
            named(name, [e.inside() for e in entries])
            if len(entries[0].parts) > 1
            else named(_without_ending(name), entries)
            for name, entries in tops.items()
            if not is_loose(name)
        ]
        return Download("a folder", students, [entry.parts[0] for entry in loose])


def _without_ending(name: str) -> str:
    return next((name[: -len(end)] for end in _ARCHIVES if name.lower().endswith(end)), name)


def _gradescope_sender(record: dict[str, Any], folder: str) -> Student:
    ids = {
        kind: str(record[key])
        for kind, key in (("id", ":sid"), ("email", ":email"))
        if record.get(key)
    }
    return Student(next(iter(ids.values()), folder), str(record.get(":name", "")), ids)


def _moment(text: object) -> datetime | None:
    try:
        return datetime.fromisoformat(re.sub(r" (Z|[+-]\d\d:?\d\d)$", r"\1", str(text)))
    except ValueError:
        return None
