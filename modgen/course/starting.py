"""The files with which `modgen init` starts an assignment."""

import os
import re
from pathlib import Path

from modgen.core.errors import InputError
from modgen.core.files import write_new
from modgen.course.assignment import Assignment, with_manifest_named
from modgen.course.homework import Homework
from modgen.course.shipped import is_shipped
from modgen.formats.toml_files import toml_value
from modgen.problems.setting.scenarios import variables_in

_FAIR_CREDIT = """
# One mistake is paid for once. Delete this section to make each part all or nothing.
[fair_credit]
# Of the data, if all that is wrong is 1, 2 or 3 slips, such as mistyped cells.
data = ["70%", "50%", "30%"]
# Of the formulation, if a repair of size 1, 2 or 3 makes it pass. A slip within a statement
# counts 1, a missing or spare statement counts 2, and the same for both players counts once.
repair = ["70%", "50%", "30%"]
# Of a part that fails only because of a mistake in another: an output that is right for the
# student's own attempt at the data, or is the honest result of one slip.
follow_through = "100%"
"""
_FROM_A_REFERENCE = '''\
# An assignment for modgen. Text goes in quotes.
format = 1

title = {title}
# due = 2027-02-01T23:59:00-05:00  # with your offset from UTC

# The task in words, for the handout. Say what each name in the data means, and what to optimise.
story = """
"""

[problem]
reference = {reference}  # your whole model, which students never see
{data}answer = {answer}  # the variables that hold the answer, among {variables}
language = "mathprog"  # or "python", or ["mathprog", "python"] to accept either
value = false  # true if a student's objective must have the same optimal value

[handout]
data = true  # false if students type the data themselves, from your story

[points]
normal_form = 10   # the data is the assignment's; worth more if students type it
formulation = 55   # the model is right on any valid data
equilibrium = 20   # the answer in the output is optimal
reproducible = 15  # the output comes from the model
{fair_credit}
[late]
per_day = "0%"  # of the score, for each day or part of one
'''
_CORRECTION = re.compile(r"(?im)^\[correction[\].].*\n?(?:(?!\[).*\n?)*?(?=^\[|\Z)")


def _write_all(files: dict[Path, bytes], *, force: bool) -> list[Path]:
    """Write nothing if any of the files is in the way."""
    for path, content in files.items():
        if not force and path.is_file() and path.read_bytes() != content:
            write_new(path, content)
    for path, content in files.items():
        write_new(path, content, force=force)
    return list(files)


def _copy_of(source: Assignment, path: Path) -> dict[Path, bytes]:
    """A shipped assignment gets fair credit, and the files that it names.

    The instructor's own file is copied without its variants and its correction, which are one
    homework's.
    """
    content = source.path.read_bytes()
    if is_shipped(source.path):
        named = {path.parent / file.name: file.read_bytes() for file in source.named_files}
        return named | {path: content.replace(b"\n[late]", f"{_FAIR_CREDIT}\n[late]".encode())}
    if source.manifest_path.exists() or source.settings.correction:
        text = with_manifest_named(source, "") if source.manifest_path.exists() else source.text
        content = _CORRECTION.sub("", text).encode()
    return {path: content}


def start_from(source: Homework, path: Path, *, force: bool) -> list[Path]:
    """Return the files written, with the assignment's own last."""
    files: dict[Path, bytes] = {}
    for problem in source.problems.values():
        if source.is_single:
            return _write_all(_copy_of(problem, path), force=force)
        if is_shipped(source.path):
            files |= _copy_of(problem, path.with_name(problem.path.name))
    if path in files:
        raise InputError(f"{path} is the name of one of the homework's problems. Choose another.")
    return _write_all(files | {path: source.path.read_bytes()}, force=force)


def start_from_reference(model: Path, path: Path, *, force: bool) -> list[str]:
    """Write the assignment, and return the model's variables. The first is taken as the answer."""
    variables, data = variables_in(model)

    def named(file: Path) -> str:
        return toml_value(Path(os.path.relpath(file, path.parent)).as_posix())

    text = _FROM_A_REFERENCE.format(
        title=toml_value(model.stem.replace("_", " ").capitalize()),
        reference=named(model),
        data=f"data = {named(data)}\n" if data else "",
        answer=toml_value(tuple(variables[:1])),
        variables=", ".join(variables),
        fair_credit=_FAIR_CREDIT,
    )
    write_new(path, text, force=force)
    return variables
