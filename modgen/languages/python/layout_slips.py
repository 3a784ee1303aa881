"""The edits that may mend a slip in a script's form: a mark, an indentation, an order or a name."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from modgen.languages.python.edits import Position, ScriptEdit, between, end_of, start_of
from modgen.languages.python.source import ScriptText

_SYNTAX, _INDENTATION, _OBJECTIVE = "A syntax error", "A line's indentation", "A split objective"


def _indentation(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _indented(source: ScriptText, line: int, model: int, why: str) -> ScriptEdit:
    """Give a line the indentation of another."""
    current, wanted = (_indentation(source.line(number)) for number in (line, model))
    return ScriptEdit(
        Position(line, 0), Position(line, len(current.encode())), wanted, _INDENTATION, why
    )


def syntax_edits(source: ScriptText) -> Iterator[ScriptEdit]:
    """Yield edits that may mend the first syntax error, on the lines nearest to it.

    Python may notice a missing mark only some lines later, or blame the bracket's start.
    """
    lines, error = source.text.split("\n"), source.syntax_errors[0]
    blamed = error.lineno or 1
    nearest = sorted(range(1, len(lines) + 1), key=lambda line: abs(line - blamed - 0.25))[:9]
    if isinstance(error, IndentationError):
        models = {_indentation(lines[k - 1]): k for k in sorted(nearest, reverse=True)}
        for model in sorted(models.values(), key=lambda line: abs(line - blamed + 0.75)):
            yield _indented(source, blamed, model, "A block's lines are all indented alike.")
    for number in nearest:
        code = re.sub(r"\s*(#[^\"']*)?$", "", lines[number - 1], count=1)
        end = Position(number, len(code.encode()))
        for mark in ")]:,}" if code else ():
            yield ScriptEdit(end, end, mark, _SYNTAX, f"A `{mark}` is missing here.")
        for lone in re.finditer(r"(?<=[\w)\] ])=(?!=)", code):
            place = Position(number, len(code[: lone.start()].encode()))
            yield ScriptEdit(place, place, "=", _SYNTAX, "An equation is written with `==`.")
        if code.endswith((")", "]")):
            why = f"There is one `{code[-1]}` too many here."
            yield ScriptEdit(end._replace(byte=end.byte - 1), end, "", _SYNTAX, why)


def _in_a_block(source: ScriptText, block: Sequence[ast.stmt]) -> Iterator[ScriptEdit]:
    for statement, following in zip(block, [*block[1:], None], strict=True):
        inner = statement.body if isinstance(statement, ast.For | ast.While | ast.If) else []
        if len(inner) > 1 and not hasattr(inner[-1], "body"):
            yield _indented(
                source, inner[-1].lineno, statement.lineno, "This belongs after the block."
            )
        if inner and isinstance(following, ast.AugAssign | ast.Expr):
            why = "This belongs in the block above it."
            yield _indented(source, following.lineno, inner[-1].lineno, why)
        if isinstance(following, ast.Expr) and source.line(following.lineno).lstrip()[:1] in "+-":
            why = "Without a backslash or brackets, the next line is not part of this one."
            yield ScriptEdit(
                end_of(statement), end_of(statement), " \\", "A line that does not continue", why
            )


def _in_additions(nodes: Sequence[ast.AST]) -> Iterator[ScriptEdit]:
    """Yield edits for a repeated name or a second objective in PuLP's `model += ...`."""
    additions = [node for node in nodes if isinstance(node, ast.AugAssign)]
    models = {
        ast.unparse(addition.target)
        for addition in additions
        if isinstance(addition.value, ast.Compare)
    }
    objectives = []
    for addition in additions:
        added, *name = (
            addition.value.elts if isinstance(addition.value, ast.Tuple) else [addition.value]
        )
        if name and isinstance(added, ast.Compare):
            why = "Two constraints cannot have the same name. A constraint needs none."
            yield ScriptEdit(end_of(added), end_of(name[-1]), "", "A repeated name", why)
        elif (
            not name
            and not isinstance(added, ast.Compare)
            and ast.unparse(addition.target) in models
        ):
            objectives.append(addition.target)
    for target in objectives[1:]:
        why = "A second objective replaces the first. This adds to it."
        yield ScriptEdit(end_of(target), end_of(target), ".objective", _OBJECTIVE, why)


def _in_the_results(source: ScriptText, nodes: Sequence[ast.AST]) -> Iterator[ScriptEdit]:
    results = (node.value for node in nodes if isinstance(node, ast.Return))
    for result in (returned for returned in results if isinstance(returned, ast.Tuple)):
        for first, second in pairwise(result.elts):
            ends = start_of(first), end_of(first), start_of(second), end_of(second)
            turned = "".join(reversed([between(source.text, *pair) for pair in pairwise(ends)]))
            why = "These are returned the wrong way round."
            yield ScriptEdit(ends[0], ends[-1], turned, "Results swapped", why)


def _twins(nodes: Sequence[ast.AST]) -> Iterator[tuple[str, str]]:
    """Yield the names that are easily mixed up, since they are made in the same way."""
    by_making: dict[str, list[str]] = defaultdict(list)
    for node in nodes:
        if isinstance(node, ast.For | ast.comprehension):
            targets, making = [node.target], "in a loop"
        elif isinstance(node, ast.Assign):
            targets, making = node.targets, str([type(part) for part in ast.walk(node.value)])
        else:
            continue
        names = (name for target in targets for name in getattr(target, "elts", [target]))
        by_making[making] += [name.id for name in names if isinstance(name, ast.Name)]
    for alike in by_making.values():
        yield from combinations(dict.fromkeys(alike), 2)


def wrong_names(nodes: Sequence[ast.AST], data: Sequence[str]) -> Iterator[ScriptEdit]:
    uses = [node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)]
    for pair in dict.fromkeys([*combinations(data, 2), *_twins(nodes)]):
        for use in (use for use in uses if use.id in pair):
            other = pair[1] if use.id == pair[0] else pair[0]
            why = f"This needs `{other}`, and not `{use.id}`."
            yield ScriptEdit(start_of(use), end_of(use), other, "A wrong name", why)


def layout_edits(source: ScriptText, nodes: Sequence[ast.AST]) -> Iterator[ScriptEdit]:
    for node in nodes:
        if isinstance(node, ast.FunctionDef | ast.For | ast.While | ast.If):
            yield from _in_a_block(source, node.body)
    yield from _in_additions(nodes)
    yield from _in_the_results(source, nodes)
