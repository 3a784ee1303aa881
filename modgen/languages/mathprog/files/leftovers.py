"""The files that were handed in but not judged. Each is named, and none is taken for nothing."""

from dataclasses import replace

from modgen.formats.text import shorten
from modgen.grading.findings import Chosen, Lack, Verdict, finding, verdict
from modgen.languages.mathprog.files.kinds import JOINER, Files
from modgen.mathprog.outputs.reader import read_output

_MOST_NAMED = 5


def _unused(chosen: Chosen, files: Files) -> list[str]:
    judged = {*chosen.models, *chosen.outputs}
    judged |= {name for names in chosen.outputs for name in names.split(JOINER)}
    return [name for name in files.readable if name not in judged]


def with_leftovers_noted(chosen: Chosen, files: Files) -> Chosen:
    notes = [finding("file-skipped", sentence) for sentence in files.unread]
    if unused := _unused(chosen, files):
        names = (f"{name} (empty)" if name in files.empty else name for name in unused)
        notes.append(finding("file-unused", f"Handed in, but not judged: {', '.join(names)}."))
    return replace(chosen, notes=(*notes, *chosen.notes))


def _might_hold(what: Lack, chosen: Chosen, files: Files) -> list[str]:
    """Name the files in which the grader might not have recognised what is lacking."""
    unjudged = _unused(chosen, files)
    unused = [note.name for note in files.notes if note.name in unjudged]
    if what == "output":
        return unused
    if what == "data":
        return files.programs + unused
    # Text with numbers may have been tried as an output, and yet be a model in prose.
    texts = [note for note in files.notes if not note.name.lower().endswith(".out")]
    texts = [note for note in texts if not read_output(note.text).assigned]
    return files.programs + [text.name for text in texts + files.data]


def unless_elsewhere(found: Verdict, chosen: Chosen, files: Files) -> Verdict:
    """A part is missing only if no other file could hold what it lacks."""
    if found.status != "missing" or not found.lacks:
        return found
    reasons = files.unread[:_MOST_NAMED]
    if names := _might_hold(found.lacks, chosen, files):
        reasons.append(f"It may be in {shorten(', '.join(names), 300)}.")
    if not reasons and found.lacks == "output" and files.listings:
        message = (
            f"{files.listings[0]} lists the program, as `glpsol --wlp` or `--wmps` writes it, and "
            "holds no solution. Write the solution with `glpsol -o`."
        )
        return verdict("missing", "no-output", message, lacks="output")
    if not reasons:
        return found
    message = " ".join([f"The grader found no {found.lacks} that it can read.", *reasons])
    return verdict("review", "unreadable-file", message, lacks=found.lacks)
