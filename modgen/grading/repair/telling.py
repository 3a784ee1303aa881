"""Lead a formulation's feedback with its lines at fault, with a repair or without one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from modgen.formats.text import shorten
from modgen.grading.findings import REPAIRED_FILE, Repair, Verdict
from modgen.grading.models.compiling import Compiled
from modgen.grading.repair.edits import Draft, Edit, changes_of
from modgen.grading.repair.screening import conflict
from modgen.programs.optimal_set import Feasibility

_MOST_LINES_SHOWN, _WIDTH = 8, 150


def _numbers(lines: Iterable[int]) -> str:
    *rest, last = sorted(lines)
    if len(rest) >= _MOST_LINES_SHOWN:
        return f"{len(rest) + 1} lines, from line {rest[0]}"
    return f"lines {', '.join(map(str, rest))} and {last}" if rest else f"line {last}"


def _quoted(text: str, lines: Iterable[int]) -> str:
    own, shown = text.split("\n"), sorted(lines)[:_MOST_LINES_SHOWN]
    return "\n".join(f"    {n:>4} | {shorten(own[n - 1], _WIDTH)}" for n in shown)


def _leading(verdict: Verdict, message: str, hint: str) -> Verdict:
    first, *rest = verdict.findings
    led = replace(first, message=f"{message}\n{first.message}", hint=f"{hint}\n{first.hint}")
    return replace(verdict, findings=(led, *rest))


def _shown(steps: Sequence[tuple[Draft, Edit]]) -> str:
    """One mistake's lines before and after, under a heading."""
    rows: list[tuple[int, list[str]]] = []
    altered: set[int] = set()
    followed: set[int] = set()
    for line, old, new in changes_of(steps):
        own = [f"     + {shorten(one, _WIDTH)}" for one in new if one != old]
        if old in new:
            followed.add(line)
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
    return f"{edits[0].why} The same goes for {' and '.join(dict.fromkeys(others))}."


def with_repair(verdict: Verdict, original: str, draft: Draft) -> Verdict:
    paragraphs = []
    for steps in draft.mistakes:
        paragraphs += [_shown(steps), _why([edit for _, edit in steps])]
    paragraphs.append(
        f"With that, the formulation passes every test; the whole model is in {REPAIRED_FILE}. "
        "Here is what goes wrong without it."
    )
    changes = draft.changes(original)
    altered = [number for number, (old, new) in changes.items() if old not in new]
    hint = "No line is wrong, but something is missing."
    if altered:
        hint = f"Look again at {_numbers(altered)}:\n{_quoted(original, altered)}"
    causes = tuple(steps[0][1].cause for steps in draft.mistakes)
    repair = Repair(draft.text, tuple(changes), causes, draft.size, hint)
    return replace(_leading(verdict, "\n".join(paragraphs), hint), repair=repair)


def with_pointer(verdict: Verdict, compiled: Compiled) -> Verdict:
    """Without a repair, only what the counterexample itself proves about the lines."""
    found, model = verdict.findings[0], compiled.model
    if model is None or verdict.status != "fail":
        return verdict
    if found.excluded:
        program = model.program(found.witness, lenient=True)
        names = conflict(program, found.excluded, Feasibility.allows)
        blamed = [s for s in model.statements if s.name in names]
        words = "The right answer below is ruled out by {}, taken together:"
    else:
        blamed = [s for s in model.statements if {s.name, *s.mentions} & {*found.suspects}]
        blamed = [s for s in blamed if s.kind in ("constraint", "var")]
        about = " and ".join(f"`{name}`" for name in found.suspects)
        words = (
            f"All that the model says about {about} is in {{}}, which lets a wrong answer through:"
        )
    lines = {token.line for statement in blamed for token in statement.tokens}
    if not lines:
        return verdict
    pointer = f"{words.format(_numbers(lines))}\n{_quoted(compiled.file.text, lines)}"
    return _leading(verdict, pointer, pointer)
