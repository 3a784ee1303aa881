"""Lead a formulation's feedback with its lines at fault, with a repair or without one."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from modgen.core.words import joined
from modgen.formats.text import shorten
from modgen.grading.findings import REPAIRED_FILE, Place, Repair, Verdict
from modgen.languages.mathprog.files.kinds import Text
from modgen.languages.mathprog.models.compiling import Compiled, quoted
from modgen.languages.mathprog.repair.edits import Draft, Edit, changes_of
from modgen.languages.mathprog.repair.screening import conflict
from modgen.programs.branching import may_branch_for_ever
from modgen.programs.optimal_set import Feasibility

_MOST_LINES_SHOWN, _WIDTH = 8, 150


def _numbers(lines: Collection[int]) -> str:
    if len(lines) > _MOST_LINES_SHOWN:
        return f"{len(lines)} lines, from line {min(lines)}"
    return f"{'lines' if len(lines) > 1 else 'line'} {joined(map(str, sorted(lines)))}"


def _quoted(file: Text, lines: Iterable[int]) -> str:
    return quoted(file, sorted(lines)[:_MOST_LINES_SHOWN], _WIDTH)


def _leading(verdict: Verdict, message: str, hint: str, places: Iterable[Place]) -> Verdict:
    first, *rest = verdict.findings
    led = replace(first, message=f"{message}\n{first.message}", hint=f"{hint}\n{first.hint}")
    return replace(verdict, findings=(replace(led, places=tuple(places)), *rest))


def _shown(steps: Sequence[tuple[Draft, Edit]]) -> str:
    """One mistake's lines before and after, under a heading."""
    rows: list[tuple[int, list[str]]] = []
    altered: set[int] = set()
    followed: set[int] = set()
    for line, old, new in changes_of(steps):
        own = [f"     + {shorten(one, _WIDTH)}" for one in new if one != old]
        if old in new:
            followed.add(line)
            own.insert(0, f"{line:>4} | {shorten(old, _WIDTH)}")
        else:
            altered.add(line)
            own.insert(0, f"{line:>4} - {shorten(old, _WIDTH)}")
        rows.append((line, own))
    rows.sort(key=lambda row: row[0])
    shown = [f"    {row}" for _, own in rows[:_MOST_LINES_SHOWN] for row in own]
    if len(rows) > _MOST_LINES_SHOWN:
        shown.append(f"         and {len(rows) - _MOST_LINES_SHOWN} more in the same way")
    if not altered:
        return "\n".join([f"Add this after {_numbers(followed)}:", *shown])
    verb = "Change" if any(row.lstrip().startswith("+") for row in shown) else "Remove"
    return "\n".join([f"{verb} {_numbers(altered)}:", *shown])


def _why(edits: Sequence[Edit]) -> str:
    others = [f"`{edit.subject}`" for edit in edits if edit.why != edits[0].why and edit.subject]
    if not others:
        return edits[0].why
    return f"{edits[0].why} The same goes for {joined(dict.fromkeys(others))}."


def _place(steps: Sequence[tuple[Draft, Edit]], repaired: Draft) -> tuple[int, int]:
    """The student's first line that the steps change, and where their text stands in the repair."""
    line, old, new = min(changes_of(steps))
    added = next((one for one in new if one != old), "")
    return line, repaired.text.find(added)


def with_repair(verdict: Verdict, file: Text, draft: Draft) -> Verdict:
    paragraphs = []
    # In the order of the repaired file, so that a new variable is declared before it is used.
    mistakes = sorted(draft.mistakes, key=lambda steps: _place(steps, draft))
    for steps in mistakes:
        paragraphs += [_shown(steps), _why([edit for _, edit in steps])]
    paragraphs.append(
        f"With that, the formulation passes every test; the whole model is in {REPAIRED_FILE}. "
        "Here is what goes wrong without it."
    )
    changes = draft.changes(file.text)
    altered = [number for number, (old, new) in changes.items() if old not in new]
    hint = "No line is wrong, but something is missing."
    if altered:
        hint = f"Look again at {_numbers(altered)}:{_quoted(file, altered)}"
    causes = tuple(steps[0][1].cause for steps in mistakes)
    repair = Repair(draft.text, tuple(changes), causes, draft.size, hint)
    places = (Place(file.name, line) for line in altered)
    return replace(_leading(verdict, "\n".join(paragraphs), hint, places), repair=repair)


def with_description(verdict: Verdict, draft: Draft) -> Verdict:
    """In words alone, where a repair would write the model for the student."""
    hint = "Much of the formulation is missing."
    lacks = dict.fromkeys(edit.why for edit in draft.supplied)
    return _leading(verdict, " ".join([hint, *lacks]), hint, verdict.findings[0].places)


def with_pointer(verdict: Verdict, compiled: Compiled) -> Verdict:
    """Without a repair, only what the counterexample itself proves about the lines."""
    found, model = verdict.findings[0], compiled.model
    if model is None or verdict.status != "fail":
        return verdict
    if found.excluded:
        program = compiled.program and model.program(found.witness, lenient=True)
        if not program or may_branch_for_ever(program):
            return verdict
        names = conflict(program, found.excluded, Feasibility.allows)
        blamed = [s for s in model.statements if s.name in names]
        words = "The right answer below is ruled out by {}, taken together:"
    else:
        blamed = [s for s in model.statements if {s.name, *s.mentions} & {*found.suspects}]
        blamed = [s for s in blamed if s.kind in ("constraint", "var")]
        if not blamed:
            return verdict
        about = joined(f"`{name}`" for name in found.suspects)
        words = f"A wrong answer gets through. The model declares and constrains {about} in {{}}:"
        aims = [s for s in model.statements if s.kind == "objective" and s not in blamed]
        if aims := [s for s in aims if s.mentions & model.declarations.keys()]:
            blamed += aims
            words = f"A wrong answer gets through. See {about} and the objective, in {{}}:"
    lines = {token.line for statement in blamed for token in statement.tokens}
    if not lines:
        return verdict
    pointer = f"{words.format(_numbers(lines))}{_quoted(compiled.file, lines)}"
    places = (Place(compiled.file.name, line) for line in sorted(lines))
    return _leading(verdict, pointer, pointer, (*places, *found.places))
