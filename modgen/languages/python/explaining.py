"""Lead a formulation's feedback with Python's own usual slips, or else with the lines at fault."""

import ast
import contextlib
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from modgen.core.words import joined
from modgen.grading.findings import Finding, Place, Verdict, finding
from modgen.languages.python.edits import nodes_behind_build
from modgen.languages.python.runner import PythonRun, ScriptRunner
from modgen.languages.python.session import Session
from modgen.languages.python.source import BUILD, ScriptText, bound_by, free_names, names_in
from modgen.languages.telling import leading
from modgen.programs.branching import may_branch_for_ever
from modgen.programs.conflicts import conflict, pins_of
from modgen.programs.data import Data
from modgen.programs.names import family_of
from modgen.programs.optimal_set import Feasibility, InconclusiveError

_ERRORS = ("breaks-on-other-sizes", "hard-coded-size")


class _Cause(NamedTuple):
    words: str
    """`{}` stands for where the lines are."""
    lines: Collection[int]
    code: str = ""


def _is_about_sizes(found: Finding) -> bool:
    errors = ("IndexError", "KeyError", "ValueError", "AssertionError")
    return found.code == "hard-coded-size" or any(error in found.message for error in errors)


def _globals_read(source: ScriptText, data: Collection[str]) -> Iterator[_Cause]:
    """Yield a cause if the code behind `build` reads the module's data in place of its arguments.

    A big M that is computed from the module's data is only a constant, and no fault.
    """
    statements, codes = source.behind_build(data), dict.fromkeys(data, "hard-coded-payoffs")
    functions = [
        statement
        for statement in statements
        if isinstance(statement, ast.FunctionDef | ast.ClassDef)
    ]
    for statement in (statement for statement in statements if statement not in functions):
        if names_in(statement) & codes.keys() and not names_in(statement) & {"max", "min", BUILD}:
            is_a_size = re.search(r"\b(len|shape|range)\b", ast.unparse(statement))
            codes |= dict.fromkeys(
                bound_by(statement), f"hard-coded-{'size' if is_a_size else 'payoffs'}"
            )
    if read := [use for function in functions for use in free_names(function) if use.id in codes]:
        listed = joined(dict.fromkeys(f"`{use.id}`" for use in read))
        words = (
            f"In {{}}, the code reads the module's own {listed}, so it stays with your data "
            "whatever `build` is given. Use the arguments of `build`, and pass them on."
        )
        yield _Cause(words, {use.lineno for use in read}, min(codes[use.id] for use in read))


def limits_from_globals(session: Session) -> Iterator[Finding]:
    source, data = session.source, set(session.signature.arguments)
    outside = (
        statement for statement in source.behind_build(data) if isinstance(statement, ast.Assign)
    )
    if lines := {statement.lineno for statement in outside if names_in(statement) & data}:
        yield finding(
            "global-limit",
            "What is computed outside `build` comes from your own data, whatever `build` is given. "
            f"Move {source.where(lines)} into it:{source.quoted(lines)}",
        )


def _fixed_sizes(source: ScriptText, names: Collection[str], data: Data) -> Iterator[_Cause]:
    sizes = {len(family.get((), ())) for family in data.sets.values()} - {0, 1, 2}
    lines = {
        node.lineno
        for node in nodes_behind_build(source, names)
        if isinstance(node, ast.Constant) and type(node.value) is int and node.value in sizes
    }
    if lines:
        words = "A size of your own data is written into {}. Take it from the arguments instead."
        yield _Cause(words, lines, "hard-coded-size")


def _ruling_out(source: ScriptText, run: PythonRun, found: Finding) -> Iterator[_Cause]:
    if may_branch_for_ever(run.program):
        return
    families = conflict(run.program, found.excluded, Feasibility.allows)
    lines = run.translated.lines
    answer, columns = set(map(family_of, run.columns.values())), run.program.columns
    held = {
        j: line
        for j, column in enumerate(columns)
        if column.lower == 0 and not column.integer
        if (family := family_of(column.name)) in families and family not in answer
        for line in lines[family]
        if "lb" not in source.line(line)
    }
    freed = Feasibility(run.program.bounded({j: (None, columns[j].upper) for j in held}))
    if run.model.library == "gurobipy" and freed.allows(pins_of(run.program, found.excluded)):
        words = "gurobipy gives a variable the lower bound 0 unless you set `lb`. That is so in {}."
        yield _Cause(words, set(held.values()))
    blamed = {line for family in families for line in lines[family]}
    together = ", taken together" if len(blamed) > 1 else ""
    yield _Cause(f"A right answer is ruled out by {{}}{together}.", blamed)


def _letting_through(run: PythonRun, found: Finding) -> Iterator[_Cause]:
    program, lines = run.program, run.translated.lines
    suspects = set(found.suspects) & set(map(family_of, run.columns.values()))
    members = {j for j, column in enumerate(program.columns) if family_of(column.name) in suspects}
    rows = {family_of(row.name) for row in program.rows if not members.isdisjoint(row.terms)}
    blamed = {line for family in suspects | rows for line in lines[family]}
    about = joined(f"`{name}`" for name in sorted(suspects))
    yield _Cause(f"A wrong answer gets through. What the model says of {about} is in {{}}.", blamed)


def _in_the_model(session: Session, found: Finding) -> Iterator[_Cause]:
    with contextlib.suppress(InconclusiveError):
        run = ScriptRunner(session).run_again(found.witness)
        objectives = [line for file, line in run.model.objective_places if file == session.file]
        if len(objectives) > 1:
            words = "The objective is set more than once, in {}, and only the last counts."
            if run.model.library == "pulp":
                words += " An expression without `==`, `<=` or `>=` replaces the objective."
            yield _Cause(words, set(objectives))
        elif found.excluded:
            yield from _ruling_out(session.source, run, found)
        else:
            yield from _letting_through(run, found)


def with_causes(session: Session, data: Data, formulation: Verdict) -> Verdict:
    source, names, found = session.source, session.signature.arguments, formulation.findings[0]
    if "NameError" in found.message and session.errors and found.code in _ERRORS:
        earlier = session.told(session.errors[0], found.code)
        return leading(formulation, earlier.message, earlier.hint, earlier.places)
    causes = list(_globals_read(source, names))
    if _is_about_sizes(found) and not causes:
        causes += _fixed_sizes(source, names, data)
    if found.witness and found.code not in _ERRORS and not any(cause.code for cause in causes):
        causes += _in_the_model(session, found)
    if not (causes := [cause for cause in causes if cause.lines]):
        return formulation
    told = "\n".join(
        cause.words.replace("{}", source.where(cause.lines)) + source.quoted(cause.lines)
        for cause in causes
    )
    places = (Place(source.name, line) for cause in causes for line in sorted(cause.lines))
    first, *rest = leading(formulation, told, told, (*places, *found.places)).findings
    code = next((cause.code for cause in causes if cause.code), first.code)
    return replace(formulation, findings=(replace(first, code=code), *rest))
