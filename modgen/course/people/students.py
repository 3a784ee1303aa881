"""Students and groups, and finding the one that some ids or a name can only mean."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count


@dataclass(frozen=True)
class Student:
    key: str
    name: str = ""
    ids: dict[str, str] = field(default_factory=dict)
    """Ids go by kind: id, login, email, canvas, moodle, or `any` for a folder's name."""
    group: str = ""
    other_names: tuple[str, ...] = field(default=(), compare=False)
    """Other lists spell the name in these ways."""
    section: str = ""

    @property
    def called(self) -> str:
        return f"{self.name} ({self.key})" if self.name else self.key


def folded(text: str) -> list[str]:
    """Return the words of a text without case, accents or punctuation."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).casefold()
    # Other marks stay, since in many scripts they are the vowels.
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain).split()


def plain_words(text: str) -> str:
    """Return the folded words as one string, for matching headings and names of folders."""
    return " ".join(folded(text))


def group_spelling(name: str) -> tuple[str, ...]:
    """Return a spelling that is the same for `Team 1`, `team_01` and `Team1`."""
    pieces = re.findall(r"\d+|\D+", "-".join(folded(name)))
    return tuple(filter(None, (piece.replace("-", "").lstrip("0") for piece in pieces)))


def is_test_student(name: str) -> bool:
    """Canvas lists the instructor's view of the course as a student."""
    return "".join(folded(name)) == "studenttest"


def _name_forms(name: str) -> set[str]:
    """Return a name's words sorted, and run together from each word on, as Canvas does."""
    words = folded(name)
    forms = {" ".join(sorted(words)), *("".join(words[k:] + words[:k]) for k in range(len(words)))}
    return forms - {""}


def goes_by(student: Student, name: str) -> bool:
    """Tell whether nothing speaks against this being the student's name."""
    known = [
        known_name for known_name in (student.name, *student.other_names) if folded(known_name)
    ]
    if not known or not folded(name):
        return True
    # A file name may have lost its accented letters altogether.
    spellings = [*known, *(known_name.encode("ascii", "ignore").decode() for known_name in known)]
    if any(_name_forms(spelling) & _name_forms(name) for spelling in spellings):
        return True
    # Older Moodle puts the group's name before each member's.
    return any(set(folded(known_name)) <= set(folded(name)) for known_name in known)


def _id_forms(value: str) -> tuple[str, str]:
    """Spreadsheets drop leading zeros, so an id may match without them."""
    return value.casefold(), "~" + value.casefold().lstrip("0")


class Directory:
    def __init__(self, students: Iterable[Student] = ()) -> None:
        self.students = {student.key: student for student in students}
        self.groups: dict[str, list[str]] = defaultdict(list)
        self._index: dict[tuple[str, str], set[str]] = defaultdict(set)
        for student in self.students.values():
            for kind, value in student.ids.items():
                for form in _id_forms(value):
                    self._index[kind, form].add(student.key)
                    self._index["any", form].add(student.key)
            for name in (student.name, *student.other_names):
                for form in _name_forms(name):
                    self._index["name", form].add(student.key)
            if student.group:
                self.groups[student.group].append(student.key)
                self._index["group", "".join(folded(student.group))].add(student.group)

    def holder(self, kind: str, value: str) -> str | None:
        """Find the one student with this id, whatever name came with it."""
        for form in _id_forms(value):
            if keys := self._index.get((kind, form)):
                return next(iter(keys)) if len(keys) == 1 else None
        return None

    def _namesakes(self, name: str) -> set[str]:
        return {key for form in _name_forms(name) for key in self._index.get(("name", form), ())}

    def _holders(self, person: Student) -> set[str]:
        keys = set()
        for kind, value in person.ids.items():
            key = self.holder(kind, value)
            # A list's plain id may be Canvas's own, or another number that happens to be equal.
            other_kind = {"canvas": "id", "id": "canvas"}.get(kind)
            needs_name = kind == "moodle"  # the number may be a group's
            if not key and other_kind:
                key, needs_name = self.holder(other_kind, value), True
            if key and (not needs_name or goes_by(self.students[key], person.name)):
                keys.add(key)
        return keys

    def by_id(self, person: Student) -> str | None:
        """Find a student by their ids, unless the name or another id points to someone else."""
        if person.ids.get("any") in self.students:
            return person.ids["any"]
        keys, namesakes = self._holders(person), self._namesakes(person.name)
        if len(keys) > 1 or namesakes:
            keys &= namesakes
        return keys.pop() if len(keys) == 1 else None

    def by_name(self, person: Student) -> str | None:
        keys = self._namesakes(person.name)
        if len(keys) != 1 or self._holders(person) - keys:
            return None
        key = keys.pop()
        # Two ids of one kind that differ are two people.
        return None if self.students[key].ids.keys() & person.ids.keys() else key

    def find(self, person: Student) -> str | None:
        return self.by_id(person) or self.by_name(person)

    def group_named(self, name: str) -> str | None:
        """Find a group by its name, from which a platform may drop spaces and punctuation."""
        groups = self._index.get(("group", "".join(folded(name))), set())
        if len(groups) > 1:
            groups = {group for group in groups if group_spelling(group) == group_spelling(name)}
        return next(iter(groups)) if len(groups) == 1 else None

    def student_called(self, text: str) -> str | None:
        """Find a student by a folder's name or a cell, which may be any id or a name."""
        return self.find(Student(text, text, {"any": text}))

    def knows(self, text: str) -> bool:
        return bool(self.student_called(text) or self.group_named(text))

    def find_again(self, people: Sequence[Student]) -> list[str | None]:
        """Find the students of an earlier run, whose keys may have changed with the class list."""
        same_keys = (person.key if person.key in self.students else None for person in people)
        return [key or same for key, same in zip(self.match(people), same_keys, strict=True)]

    def match(self, people: Sequence[Student]) -> list[str | None]:
        """Find each person's student. No student is given to two people."""
        found: list[str | None] = [None] * len(people)
        for find in (self.by_id, self.by_name):
            taken = set(found)
            claims = defaultdict(list)
            for index, person in enumerate(people):
                if found[index] is not None:
                    continue
                key = find(person)
                if key and key not in taken:
                    claims[key].append(index)
            for key, claimants in claims.items():
                if len(claimants) == 1:
                    found[claimants[0]] = key
        return found


def merged(known: Sequence[Student], more: Sequence[Student]) -> list[Student]:
    """Make one class of two lists. Known students keep their keys and gain the new ids."""
    students = {student.key: student for student in known}
    for person, key in zip(more, Directory(known).match(more), strict=True):
        if key:
            student = students[key]
            # Moodle numbers its participants afresh for each assignment, so the newer list counts.
            renumbered = {kind: value for kind, value in person.ids.items() if kind == "moodle"}
            students[key] = replace(
                student,
                name=student.name or person.name,
                ids=person.ids | student.ids | renumbered,
                group=person.group or student.group,
                section=student.section or person.section,
                other_names=(*student.other_names, person.name),
            )
        else:
            key = free_key(person.key, students)
            students[key] = replace(person, key=key)
    return list(students.values())


def free_key(wanted: str, taken: Container[str]) -> str:
    keys = (wanted if k == 1 else f"{wanted} ({k})" for k in count(1))
    return next(key for key in keys if key not in taken)
