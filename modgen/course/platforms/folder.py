"""Plain folders: one for each student, perhaps within sections, or with a platform's files."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from modgen.course.people.students import Directory, Student, plain_words
from modgen.course.people.submissions import (
    ARCHIVE_ENDINGS,
    Arrival,
    Download,
    Entry,
    Listing,
    Work,
    is_file,
    joined,
    listing_of,
)
from modgen.course.platforms import canvas, gradescope, moodle
from modgen.formats.text import shorten
from modgen.grading.files.collection import MAX_NESTING
from modgen.languages import MODEL_ENDINGS, has_model

_SECTION = re.compile(
    r"(section|sec|tutorial|recitation|lab|late|submissions)( \w{1,4}|\d\w{0,3})?"
)
_KIND_OF_FILE = re.compile(r"(mod|model|src|code|dat|data|out|output|result|solution)s?( files)?")


def _without_ending(name: str) -> str:
    return next((name[: -len(end)] for end in ARCHIVE_ENDINGS if name.lower().endswith(end)), name)


def _stem(name: str) -> str:
    return name.rpartition(".")[0] or name


def _named(key: str, entries: Sequence[Entry], unread: tuple[str, ...] = ()) -> Arrival:
    return Arrival(Student(key, key, {"any": key}), Work(entries, unread))


def _inside(entries: Sequence[Entry]) -> Listing:
    return listing_of(entry.inside() for entry in entries)


def _is_loose(name: str, entries: Sequence[Entry]) -> bool:
    where = entries[0].where
    is_link = isinstance(where, Path) and where.is_symlink()
    return is_file(entries) and not name.lower().endswith(ARCHIVE_ENDINGS) and not is_link


def _holders(listing: Listing) -> list[str]:
    """Name the folders and archives that may hold a model."""
    endings = (*MODEL_ENDINGS, *ARCHIVE_ENDINGS)
    return [
        name
        for name, entries in listing.items()
        if not _is_loose(name, entries)
        and any(entry.parts[-1].lower().endswith(endings) for entry in entries)
    ]


def _platform(listing: Listing, directory: Directory) -> Download | None:
    return (
        gradescope.read_download(listing)
        or moodle.read_download(listing)
        or canvas.read_download(listing, directory)
    )


def _members(name: str, directory: Directory) -> set[str | None]:
    group = directory.group_named(name)
    members = directory.groups[group] if group else []
    return {directory.student_called(name), *members}


def _inner_folders(listing: Listing) -> list[str]:
    """Name the folders and archives that may be students', unless a model lies beside them."""
    if any(name.lower().endswith(MODEL_ENDINGS) for name in listing):
        return []
    return [_without_ending(holder) for holder in _holders(listing)]


def _is_section(name: str, inner: Listing, directory: Directory) -> bool:
    """Tell whether a folder's name or contents show that it holds several students' work."""
    if directory.knows(name):
        # Section 01 is not the student 1, if it holds other students.
        students = set(map(directory.student_called, _inner_folders(inner))) - {None}
        return bool(students - _members(name, directory))
    download = _platform(inner, directory)
    # A student's own dated files can look like Canvas's, so those need several senders.
    if download and (download.platform != "Canvas" or len(download.submissions) > 1):
        return True
    if any(directory.knows(_without_ending(holder)) for holder in _holders(inner)):
        return True
    return bool(_SECTION.fullmatch(plain_words(name)) and _inner_folders(inner))


def _sections(listing: Listing, directory: Directory) -> list[str]:
    """Name the folders that hold students, and not one student's work."""
    folders = {name: _inside(entries) for name, entries in listing.items() if not is_file(entries)}
    inner = {name: _inner_folders(folders.get(name, {})) for name in _holders(listing)}
    # Students' own folders repeat a few names, such as v1 and v2. Those in sections do not.
    has_many_names = len(set().union(*inner.values())) >= max(3, 2 * len(inner))
    if all(inner.values()) and has_many_names and not any(map(directory.knows, inner)):
        return list(inner)
    return [name for name in folders if _is_section(name, folders[name], directory)]


def _by_stem(listing: Listing, directory: Directory) -> Download | None:
    """Read loose files that are named for students, such as alice.mod, alice.out and bob.mod."""
    models = {_stem(name) for name in listing if name.lower().endswith(".mod")}
    models = models or {_stem(name) for name in listing if name.lower().endswith(MODEL_ENDINGS)}
    stems = [_stem(name) for name in listing]
    pairs = [stem for stem in models if stems.count(stem) > 1]
    if len(pairs) < 3 and len(models) < 4 and not any(map(directory.knows, models)):
        return None
    owned: Listing = defaultdict(list)
    strays = []
    for name, entries in listing.items():
        if _stem(name) in models or directory.knows(_stem(name)):
            owned[_stem(name)] += entries
        else:
            strays.append(name)
    unread: tuple[str, ...] = ()
    if strays:
        unread = (f"{shorten(', '.join(strays))} could not be tied to a student.",)
    submissions = [
        _named(stem, entries, unread if len(entries) == 1 else ())
        for stem, entries in owned.items()
    ]
    return Download("a folder", submissions, strays)


def _one_student(name: str, listing: Listing) -> Download:
    everything = [entry for entries in listing.values() for entry in entries]
    return Download("one student's files", [_named(name, everything)])


def _student(name: str, entries: Sequence[Entry]) -> Arrival:
    if is_file(entries):
        return _named(_without_ending(name), entries)
    submission = _named(name, [entry.inside() for entry in entries])
    inner = _holders(_inside(entries))
    if len(inner) < 2:
        return submission
    remark = (
        f"Graded as one student, though it holds {shorten(', '.join(inner))}. If those are "
        "students, give a roster, or name this folder as a source of its own."
    )
    return replace(submission, remarks=(remark,))


def _is_sorted_by_kind(listing: Listing, directory: Directory) -> bool:
    """Tell whether the folders are called `models`, `outputs` and the like."""
    folders = [name for name, entries in listing.items() if not is_file(entries)]
    return len(folders) > 1 and all(
        _KIND_OF_FILE.fullmatch(plain_words(name)) and not directory.knows(name) for name in folders
    )


def _plain(name: str, listing: Listing, directory: Directory) -> Download:
    loose = [top for top, entries in listing.items() if _is_loose(top, entries)]
    tops = [top for top in listing if top not in loose]
    if by_stem := _by_stem({top: listing[top] for top in loose}, directory):
        by_stem.submissions += [_student(top, listing[top]) for top in tops]
        return by_stem
    if not tops:
        return _one_student(name, listing)
    is_class = len(_holders(listing)) > 1 or any(directory.knows(_without_ending(t)) for t in tops)
    if not is_class and has_model(Work([listing[top][0] for top in loose]).collect()):
        return _one_student(name, listing)
    students = [_student(top, listing[top]) for top in tops]
    return Download("a folder", students, loose)


def _read(name: str, listing: Listing, directory: Directory, depth: int = 0) -> Download:
    outermost = listing
    for _ in range(MAX_NESTING):
        if found := _platform(listing, directory):
            return found
        if _is_sorted_by_kind(listing, directory):
            listing = outermost = _inside(
                [entry for entries in listing.values() for entry in entries]
            )
        if len(listing) > 1 and depth < MAX_NESTING:
            sections = _sections(listing, directory)
            if sections:
                return _with_sections(listing, sections, directory, depth)
        if len(_holders(listing)) > 1:
            return _plain(name, listing, directory)
        if len(listing) != 1:
            break
        [(wrapper, entries)] = listing.items()
        if is_file(entries) or directory.knows(wrapper):
            break
        listing = _inside(entries)
    if listing is not outermost and any(directory.knows(_without_ending(top)) for top in listing):
        return _plain(name, listing, directory)
    if listing is not outermost and all(map(_is_loose, listing, listing.values())):
        return _by_stem(listing, directory) or _plain(name, outermost, directory)
    return _plain(name, outermost, directory)


def _with_sections(
    listing: Listing, sections: list[str], directory: Directory, depth: int
) -> Download:
    parts = [_read(name, _inside(listing[name]), directory, depth + 1) for name in sections]
    rest = {name: entries for name, entries in listing.items() if name not in sections}
    loose = [name for name, entries in rest.items() if _is_loose(name, entries)]
    if others := {name: entries for name, entries in rest.items() if name not in loose}:
        parts.append(_plain("", others, directory))
    download = joined(parts)
    download.strays += loose
    download.warnings.append(
        f"Read as folders of students, and not as students: {shorten(', '.join(sections), 200)}."
    )
    return download


def read_source(source: Path, entries: list[Entry], directory: Directory) -> Download:
    """`source` is the folder or zip, or the first of some files that were named one by one."""
    listing, name = listing_of(entries), _without_ending(source.name)
    names = [name]
    if source.name in listing and is_file(listing[source.name]):
        names += [_stem(name), source.parent.name]
    owner = next(filter(directory.knows, names), None)
    download = _read(owner or name, listing, directory)
    if owner and not any(submission.platform for submission in download.submissions):
        senders = {directory.student_called(found.sender.name) for found in download.submissions}
        if senders <= {None, *_members(owner, directory)}:
            return _one_student(owner, listing)
    return download
