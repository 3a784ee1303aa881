"""Lead a formulation's feedback with its lines at fault, with a repair or without one."""

from modgen.core.words import joined
from modgen.grading import diffs
from modgen.grading.findings import Place, Repair, Verdict
from modgen.languages.mathprog.files.kinds import Text
from modgen.languages.mathprog.models.compiling import Compiled
from modgen.languages.mathprog.repair.edits import Draft
from modgen.languages.mathprog.repair.mistakes import mistake_sizes
from modgen.languages.telling import leading, led_by_repair, line_numbers, quoted
from modgen.programs.branching import may_branch_for_ever
from modgen.programs.conflicts import conflict
from modgen.programs.optimal_set import Feasibility


def _reasons(draft: Draft, mistakes: int) -> list[tuple[str, str]]:
    """A title and a sentence for each kind of edit, apart from edits that undo one another."""
    kept = "".join(draft.text.split())
    edits = [edit for _, edit in draft.steps]
    undone = {
        edit.subject
        for number, edit in enumerate(edits, 1)
        if any(later.subject == edit.subject != "" for later in edits[number:])
        and not all("".join(splice.text.split()) in kept for splice in edit.splices)
    }
    # Several steps to mend one mistake would each tell only of a detour.
    subjects = [steps[0][1].subject for steps in draft.mistakes if steps[0][1].cause]
    if mistakes < len(subjects):
        undone |= {subject for subject in subjects if subject and subjects.count(subject) > 1}
    reasons = []
    for steps in draft.mistakes:
        first, *rest = (edit for _, edit in steps)
        if first.subject not in undone:
            others = [
                f"`{edit.subject}`" for edit in rest if edit.why != first.why and edit.subject
            ]
            likewise = f" The same goes for {joined(dict.fromkeys(others))}." if others else ""
            reasons.append((first.cause, first.why + likewise))
    return list(dict.fromkeys(reasons))


def with_repair(verdict: Verdict, file: Text, draft: Draft) -> Verdict:
    hunks, sizes = diffs.hunks(file.text, draft.text), mistake_sizes(file.text, draft.text)
    reasons = _reasons(draft, len(sizes))
    altered = [line for hunk in hunks for line in hunk.altered]
    lines = tuple(dict.fromkeys(line for hunk in hunks for line in hunk.lines))
    heading, hint = "Add this:", "Something is missing, or is not strict enough."
    if altered:
        verb = "Change" if any(hunk.new for hunk in hunks) else "Remove"
        heading = f"{verb} {line_numbers(altered)}:"
        hint = f"Look again at {line_numbers(altered)}:{quoted(file.text, altered)}"
    paragraphs = [heading + diffs.shown(file.text, draft.text), *(why for _, why in reasons)]
    causes = tuple(dict.fromkeys(cause for cause, _ in reasons if cause)) or ("A slip",)
    repair = Repair(draft.text, lines, causes, sum(sizes), hint, mistakes=len(sizes))
    return led_by_repair(verdict, repair, paragraphs, file.name, altered)


def with_description(verdict: Verdict, draft: Draft) -> Verdict:
    """Say in words alone what is missing, where a repair would write the model for the student."""
    hint = "Much of the formulation is missing."
    lacks = dict.fromkeys(edit.why for edit in draft.supplied)
    return leading(verdict, " ".join([hint, *lacks]), hint, verdict.findings[0].places)


def with_pointer(verdict: Verdict, compiled: Compiled) -> Verdict:
    """Point to the lines that the counterexample itself implicates, for a verdict without a
    repair.
    """
    found, model = verdict.findings[0], compiled.model
    if model is None or verdict.status != "fail":
        return verdict
    if found.excluded:
        program = compiled.program and model.program(found.witness, lenient=True)
        if not program or may_branch_for_ever(program):
            return verdict
        names = conflict(program, found.excluded, Feasibility.allows)
        blamed = [s for s in model.statements if s.name in names]
        words = "A right answer is ruled out by {}, taken together:"
    else:
        blamed = [s for s in model.statements if {s.name, *s.mentions} & {*found.suspects}]
        blamed = [s for s in blamed if s.kind in ("constraint", "var")]
        if not blamed:
            return verdict
        about = joined(f"`{name}`" for name in found.suspects)
        words = f"A wrong answer gets through. What the model says of {about} is in {{}}:"
        aims = [s for s in model.statements if s.kind == "objective" and s not in blamed]
        if aims := [s for s in aims if s.mentions & model.declarations.keys()]:
            blamed += aims
            words = f"A wrong answer gets through. See {about} and the objective, in {{}}:"
    lines = {token.line for statement in blamed for token in statement.tokens}
    if not lines:
        return verdict
    pointer = f"{words.format(line_numbers(lines))}{quoted(compiled.file.text, lines)}"
    places = (Place(compiled.file.name, line) for line in sorted(lines))
    return leading(verdict, pointer, pointer, (*places, *found.places))
