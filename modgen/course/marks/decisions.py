"""Which blocks of `overrides.toml` are about each student, and whether they still hold."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ValidationError

from modgen.core.errors import InputError
from modgen.core.files import STATE_FOLDER, digest, write_atomically
from modgen.core.numbers import show
from modgen.course.marks.cases import Case
from modgen.course.marks.overrides import FILE_NAME, Override, Past, each_of, parse_overrides
from modgen.course.people.students import Directory, Student
from modgen.course.questions import KINDS, LEAVE_OUT, SHARE
from modgen.course.rubric import Rubric
from modgen.formats.text import printable, shorten
from modgen.formats.toml_files import toml_value


class DecisionBasis(BaseModel):
    """A basis is what a decision about one student rests on."""

    files: str
    terms: dict[str, str] = {}
    """Each subject maps to a digest of what the assignment or the question says about it."""
    own_files: dict[str, str] = {}
    """A part of a homework rests only on the files that are not another problem's."""

    @classmethod
    def of(cls, case: Case, rubric: Rubric, asked: Mapping[str, str]) -> "DecisionBasis":
        """`asked` has the facts of each kind of question that may arise for this student."""
        scenarios = {key: problem_case.scenario for key, problem_case in case.problems.items()}
        terms = {
            key: f"{scenarios[part.problem]} {part.points}" for key, part in rubric.parts.items()
        }
        terms["days_late"] = f"{' '.join(scenarios.values())} {rubric.terms.due} {case.days_late}"
        terms["target"] = " ".join(settings.problem.target for settings in rubric.problems.values())
        terms |= {kind: facts or repr(terms) for kind, facts in asked.items()}
        digests = {key: digest(text.encode(errors="replace"))[:16] for key, text in terms.items()}
        parts = rubric.parts.items() if len(scenarios) > 1 else ()
        own_files = {key: case.fingerprint_for(part.problem) for key, part in parts}
        return cls(files=case.fingerprint, terms=digests, own_files=own_files)

    def files_for(self, subject: str) -> str:
        return self.own_files.get(subject, self.files)

    def token(self, subject: str) -> str:
        return digest(f"{self.files_for(subject)} {self.terms.get(subject)}".encode())[:12]


_FORGOTTEN = DecisionBasis(files="forgotten")


class _Memory(BaseModel):
    format: int = 2
    last_run: dict[str, DecisionBasis] = {}
    decided_on: dict[str, DecisionBasis] = {}
    seen: dict[str, str] = {}
    """The first format kept this instead, and knew only the files."""


@dataclass(frozen=True)
class StaffDecision:
    override: Override
    token: str
    """A block's `confirmed` must hold this token for today's files and assignment."""
    changed: str = ""
    """This says what has changed since the decision was made, if anything."""

    @property
    def question(self) -> str | None:
        """Return the kind of question that this answers, or None if it is about a part or days."""
        return self.override.question

    @property
    def is_stale(self) -> bool:
        return bool(self.changed)

    @property
    def doubt(self) -> str:
        """Say why the decision cannot apply until a person has looked at it again."""
        block = self.override
        if self.changed:
            return f"Since {block.subject} was decided, {self.changed} changed."
        is_confirmed = self.token in each_of(block.confirmed)
        if block.points and block.points.looks_like_a_share and not is_confirmed:
            return (
                f"For {block.subject}, points = {block.points.written} gives "
                f'{show(block.points.number)} of one point. A share of the part is written "50%".'
            )
        return ""


def current_answers(decisions: Sequence[StaffDecision]) -> dict[str, Override]:
    """Map each kind of question to its answer, if that has not lapsed."""
    current = (decision for decision in decisions if not decision.is_stale)
    return {decision.question: decision.override for decision in current if decision.question}


class Overrides:
    """This reads the blocks, and remembers what each rested on if it does not say so itself."""

    def __init__(self, output: Path, rubric: Rubric, text: str, directory: Directory) -> None:
        self.path, self.text, self._parts = output / FILE_NAME, text, rubric.parts
        self.blocks = parse_overrides(self.path, text)
        self.past: dict[str, list[Past]] = defaultdict(list)
        self.unknown: list[str] = []
        """These names in decisions are nobody's in this class."""
        self._by_student: dict[str, dict[str, Override]] = defaultdict(dict)
        self._for_several: list[Override] = []
        self._repeats: Counter[tuple[str, str, object]] = Counter()
        """This counts the blocks that give a student the same answer to one question."""
        self._memory_path = output / STATE_FOLDER / "decided.json"
        try:
            self._memory = _Memory.model_validate_json(self._memory_path.read_bytes())
            self._is_forgotten = False
        except (FileNotFoundError, ValidationError):
            self._memory, self._is_forgotten = _Memory(), (output / "results.json").exists()
        self._resolve(directory)

    def _refuse_unless_possible(self, override: Override, where: str) -> None:
        if override.part and override.part not in self._parts:
            raise InputError(
                f"{where} is no part of this assignment. Name one of: {', '.join(self._parts)}."
            )
        if override.part and override.points:
            most = self._parts[override.part].points
            if override.points.out_of(most) > most:
                raise InputError(f"{where} is worth at most {most} points. Lower the points.")

    def _resolve(self, directory: Directory) -> None:
        """A block may name groups, and students by any id or name that is theirs alone."""
        self._directory = directory
        self._unwritable = {printable(k): k for k in directory.students if not k.isprintable()}
        for past in self.blocks.past:
            for key in (key for name in each_of(past.student) for key in self._named(name)):
                self.past[key].append(past)
        seen: set[tuple[str, str, bool]] = set()
        for override in self.blocks.override:
            names = each_of(override.student)
            where = f"{self.path}: {shorten(', '.join(names), 60)}'s {override.subject}"
            self._refuse_unless_possible(override, where)
            is_own = isinstance(override.student, str) and bool(self._student(override.student))
            if not is_own:
                self._for_several.append(override)
            elif directory.group_named(names[0]) and not (override.confirmed or override.question):
                raise InputError(
                    f"{where} names both a student and a group. Give a list of the students who "
                    f'are meant, such as student = ["{shorten(names[0], 60)}"].'
                )
            if not override.question:
                self.unknown += [name for name in names if not self._named(name)]
            for key in dict.fromkeys(key for name in names for key in self._named(name)):
                if (key, override.subject, is_own) in seen and not override.question:
                    raise InputError(f"{where} is decided twice. Keep one block.")
                seen.add((key, override.subject, is_own))
                self._repeats[key, override.subject, override.answer] += 1
                # A student's own decision goes before a group's. Of two answers, the later counts.
                if is_own or override.question or override.subject not in self._by_student[key]:
                    self._by_student[key][override.subject] = override

    def refuse_unknown(self) -> None:
        """A mistyped name would leave the student who was meant with the wrong score."""
        if self.unknown:
            raise InputError(
                f"{self.path} has a decision about {shorten(self.unknown[0], 60)!r}, who is not in "
                "this class. Use the key in the gradebook, or set the block aside by changing its "
                "[[override]] to [[past]]."
            )

    def _student(self, name: str) -> str | None:
        key = self._directory.by_id(Student("", "", {"any": name})) or self._unwritable.get(name)
        if key or self._directory.group_named(name):
            return key
        return self._directory.student_called(name)

    def _named(self, name: str) -> Sequence[str]:
        if key := self._student(name):
            return [key]
        return self._directory.groups.get(self._directory.group_named(name) or "", ())

    def is_for_several(self, override: Override) -> bool:
        return override in self._for_several

    def shared_work(self) -> dict[str, str]:
        """Map each student who is to be graded on another's work to the owner that is named."""
        owners = {}
        for key, blocks in self._by_student.items():
            for block in blocks.values():
                if block.answer == SHARE and block.work_of:
                    owners[key] = self._student(block.work_of) or block.work_of
                elif block.answer == SHARE:
                    owners[key] = ""
        return owners

    def _decided_on(self, student: str, override: Override, last_run: DecisionBasis) -> str:
        """Return the key of a decision's basis. It omits the comment, so editing one is safe."""
        number = override.points.number if override.points else None
        ruling: list[object] = [override.part, override.decision, number, override.days_late]
        if override.question:
            ruling += [override.question, override.answer]
            # An answer that is given once more is about the last run, and not an earlier one.
            if repeats := self._repeats[student, override.subject, override.answer] - 1:
                ruling.append(repeats)
        # The student's key may change with the class list, and the block may name another id.
        key, alias = (
            digest(repr([who, *ruling]).encode())[:16] for who in (student, override.student)
        )
        decided_on = self._memory.decided_on
        if key not in decided_on and alias in decided_on:
            decided_on[key] = decided_on[alias]
        if key not in decided_on:
            whole = [override.student, *ruling, override.comment, override.submission]
            files = self._memory.seen.get(digest(repr(whole).encode()), last_run.files)
            decided_on[key] = last_run.model_copy(update={"files": files})
        if not self.is_for_several(override):
            decided_on[alias] = decided_on[key]
        return key

    def _last_run(self, student: str, override: Override, today: DecisionBasis) -> DecisionBasis:
        """A new block was written about the last run, whose files may not be today's."""
        if self._is_forgotten:
            return _FORGOTTEN
        runs = self._memory.last_run
        last_run = runs.get(student) or runs.get(str(override.student))
        if last_run is None:
            files = self._memory.seen.get(f"student {student}", today.files)
            return today.model_copy(update={"files": files})
        # The days late of work that has only now been added can be about no other work.
        return today if override.days is not None and not last_run.files else last_run

    def _decision(self, student: str, override: Override, today: DecisionBasis) -> StaffDecision:
        subject, token = override.subject, today.token(override.subject)
        key = self._decided_on(student, override, self._last_run(student, override, today))
        then = self._memory.decided_on[key]
        # The token of a part does not cover the target, so only the memory can tell of that.
        if override.part and then.terms.get("target") not in (None, today.terms["target"]):
            return StaffDecision(override, token, "the assignment")
        if token in each_of(override.confirmed):
            self._memory.decided_on[key] = today
            return StaffDecision(override, token)
        if override.answer == LEAVE_OUT and then.files == today.files:
            return StaffDecision(override, token)  # it holds whatever else is asked or settled
        if override.answer == SHARE:
            return StaffDecision(override, token)  # who worked with whom outlasts a resubmission
        changed, has_its_files = "", then.files_for(subject) == today.files_for(subject)
        if override.submission:
            has_its_files = override.submission == today.files
        if then.files == _FORGOTTEN.files:
            changed = "the record of what was looked at"
        elif not has_its_files:
            changed = "the files"
        elif then.terms.get(subject) != today.terms.get(subject):
            changed = "the assignment" if override.part else "the assignment or the circumstances"
        elif override.confirmed:
            changed = "the files or the assignment"
        return StaffDecision(override, token, changed)

    def decisions(self, student: str, today: DecisionBasis) -> list[StaffDecision]:
        """Return a student's decisions, without answers to questions that cannot arise now."""
        found = [
            self._decision(student, block, today)
            for block in self._by_student.get(student, {}).values()
            if block.subject in today.terms or block.answer == LEAVE_OUT
        ]
        self._memory.last_run[student] = today
        return found

    def save(self) -> None:
        if not self.path.exists():
            write_atomically(self.path, self.text, self._memory_path.parent)
        self._memory.format = _Memory().format
        write_atomically(self._memory_path, self._memory.model_dump_json())


def block_to_paste(student: Student, part: str, basis: DecisionBasis) -> str:
    key, group = (toml_value(printable(text)) for text in (student.key, student.group))
    for_all = f"  # or {group}, for the whole group" if student.group else ""
    return (
        f'[[override]]\nstudent = {key}{for_all}\npart = "{part}"\n'
        f'confirmed = "{basis.token(part)}"\ndecision = "pass"  # or "fail"\ncomment = ""'
    )


def answer_to_paste(kind: str, bases: Mapping[str, DecisionBasis]) -> str:
    """Return one block for all these students. It is refused until its answer is filled in."""
    keys = tuple(map(printable, bases))
    tokens = tuple(dict.fromkeys(basis.token(kind) for basis in bases.values()))
    return (
        f'[[override]]\nstudent = {toml_value(keys)}\nquestion = "{kind}"\n'
        f'answer = ""  # {KINDS[kind].choices}\nconfirmed = {toml_value(tokens)}'
    )
