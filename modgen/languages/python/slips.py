"""The edits that may mend a slip of one token: a bound, a category, a relation or a sense."""

import ast
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from modgen.languages.python.edits import (
    ScriptEdit,
    between,
    end_of,
    nodes_behind_build,
    start_of,
)
from modgen.languages.python.layout_slips import layout_edits, wrong_names
from modgen.languages.python.source import ScriptText

_BOUND, _KIND, _SENSE = "A variable's bounds", "A variable's type", "The objective's sense"
_FREE = "This variable has to be free to go below 0."
_NOT_NEGATIVE = "This variable must not be negative."
_UNCAPPED, _CAPPED = "This variable needs no upper bound.", "This variable must be at most 1."
_KINDS = ("be 0 or 1", "be a whole number", "be free to take fractions")
_GUROBIS_DEFAULT = "gurobipy gives a variable the lower bound 0 unless you say otherwise."
_RELATIONS = re.compile(r"[<>=]=|[<>]")
_SIGN = re.compile(r"[+-]")


class _Option(NamedTuple):
    """A value that an argument may need. `{}` in it stands for the library's prefix."""

    keyword: str
    place: int | None
    value: str
    cause: str
    why: str


def _of_a_variable(
    keywords: str, places: tuple[int | None, ...], ends: tuple[str, str], kinds: str
) -> Iterator[_Option]:
    lower, upper, kind = zip(keywords.split(), places, strict=True)
    yield _Option(*lower, ends[0], _BOUND, _FREE)
    yield _Option(*lower, "0", _BOUND, _NOT_NEGATIVE)
    yield _Option(*upper, ends[1], _BOUND, _UNCAPPED)
    yield _Option(*upper, "1", _BOUND, _CAPPED)
    for value, words in zip(kinds.split(), _KINDS, strict=True):
        yield _Option(*kind, f'"{value}"', _KIND, f"This variable has to {words}.")


def _senses(place: int | None, most: str, least: str) -> Iterator[_Option]:
    for values, words in (((most, "-1"), "maximised"), ((least, "1"), "minimised")):
        why = f"The objective has to be {words}."
        yield from (_Option("sense", place, value, _SENSE, why) for value in values)


def _options(call: ast.Call) -> Iterator[_Option]:
    function = ast.unparse(call.func)
    if re.search(r"(LpVariable|add_variable)([._](dicts?|matrix))?$", function):
        first = 1 if function.endswith("ariable") else 2
        places, kinds = (first, first + 1, first + 2), "Binary Integer Continuous"
        yield from _of_a_variable("lowBound upBound cat", places, ("None", "None"), kinds)
    elif found := re.search(r"\.add(Var|Vars|MVar)$", function):
        at = {"Var": (0, 1, 3), "MVar": (1, 2, 4)}.get(found[1], (None, None, None))
        yield from _of_a_variable("lb ub vtype", at, ('-float("inf")', 'float("inf")'), "B I C")
    elif re.search(r"\bVar$", function):
        keyword = (
            "within" if any(argument.arg == "within" for argument in call.keywords) else "domain"
        )
        yield _Option(keyword, None, "{}Reals", _BOUND, _FREE)
        yield _Option(keyword, None, "{}NonNegativeReals", _BOUND, _NOT_NEGATIVE)
        yield _Option("bounds", None, "None", _BOUND, "This variable needs no such bounds.")
        for value, words in zip(("{}Binary", "{}NonNegativeIntegers"), _KINDS, strict=False):
            yield _Option(keyword, None, value, _KIND, f"This variable has to {words}.")
    elif function.endswith("LpProblem"):
        yield from _senses(1, "{}LpMaximize", "{}LpMinimize")
    elif function.endswith(".setObjective"):
        yield from _senses(1, "GRB.MAXIMIZE", "GRB.MINIMIZE")
        yield from _senses(1, "gp.GRB.MAXIMIZE", "gp.GRB.MINIMIZE")
    elif re.search(r"\bObjective$", function):
        yield from _senses(None, "{}maximize", "{}minimize")


def _with_an_option(call: ast.Call, option: _Option) -> ScriptEdit:
    prefix = re.match(r"(\w+\.(?!dicts?$|matrix$))?", ast.unparse(call.func))
    value = option.value.format(prefix[0] if prefix else "")
    given = [keyword.value for keyword in call.keywords if keyword.arg == option.keyword]
    given += call.args[option.place : option.place + 1] if option.place is not None else []
    if given:
        return ScriptEdit(start_of(given[0]), end_of(given[0]), value, option.cause, option.why)
    why = option.why
    if option.keyword == "lb" and why == _FREE:
        why = f"{why} {_GUROBIS_DEFAULT}"
    ends = [end_of(argument) for argument in call.args]
    ends += [end_of(keyword) for keyword in call.keywords]
    place = max(ends, default=end_of(call)._replace(byte=end_of(call).byte - 1))
    comma = ", " if ends else ""
    return ScriptEdit(place, place, f"{comma}{option.keyword}={value}", option.cause, why)


def _operator(
    source: ScriptText,
    left: ast.expr,
    right: ast.expr,
    pattern: re.Pattern[str],
    others: str,
    cause: str,
) -> Iterator[ScriptEdit]:
    start, end = end_of(left), start_of(right)
    gap = between(source.text, start, end)
    if found := pattern.search(gap):
        for other in (other for other in others.split() if other != found[0]):
            why = f"This needs `{other}`, and not `{found[0]}`."
            yield ScriptEdit(start, end, pattern.sub(other, gap, count=1), cause, why)


def _conditions(nodes: list[ast.AST]) -> set[ast.AST]:
    """Return the nodes within conditions, where a comparison is Python's own and no constraint."""
    tests = [node.test for node in nodes if isinstance(node, ast.If | ast.IfExp | ast.While)]
    tests += [test for node in nodes if isinstance(node, ast.comprehension) for test in node.ifs]
    return {inner for test in tests for inner in ast.walk(test)}


def _in_expressions(source: ScriptText, nodes: list[ast.AST]) -> Iterator[ScriptEdit]:
    conditions = _conditions(nodes)
    for node in nodes:
        if isinstance(node, ast.Compare) and node not in conditions:
            sides = node.left, node.comparators[0]
            yield from _operator(source, *sides, _RELATIONS, "<= >= ==", "A wrong relation")
        elif isinstance(node, ast.AugAssign) and "Sum(" in ast.unparse(node.value):
            added = node.value.elts[0] if isinstance(node.value, ast.Tuple) else node.value
            if not isinstance(added, ast.Compare):
                why = "Without a relation this is no constraint, and it replaces the objective."
                yield ScriptEdit(end_of(added), end_of(added), " == 1", "A missing relation", why)
    for node in nodes:
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
            yield from _operator(source, node.left, node.right, _SIGN, "+ -", "A wrong sign")
        elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
            table, first, second = map(
                ast.unparse, (node.value.value, node.value.slice, node.slice)
            )
            why, turned = "The subscripts are the wrong way round.", f"{table}[{second}][{first}]"
            yield ScriptEdit(start_of(node), end_of(node), turned, "Subscripts swapped", why)


def slip_edits(source: ScriptText, data: Collection[str]) -> list[ScriptEdit]:
    """List the edits that may mend a slip in the script, the likeliest first."""
    nodes = list(nodes_behind_build(source, data))
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    found = [_with_an_option(call, option) for call in calls for option in _options(call)]
    found += [*_in_expressions(source, nodes), *layout_edits(source, nodes)]
    found += wrong_names(nodes, list(data))
    return [edit for edit in found if between(source.text, edit.start, edit.end) != edit.text]
