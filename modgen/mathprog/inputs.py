"""The values that a model's sets and parameters take, by GLPK. Use it only in a worker."""

from collections.abc import Collection, Iterable, Sequence

from modgen.mathprog.data import read_display
from modgen.mathprog.source import Statement, Token, render
from modgen.mathprog.translation import Translation
from modgen.programs.data import Data
from modgen.programs.names import Key

_OURS = "modgen_name_"
"""Starts each name that modgen declares."""


def spaced(tokens: Iterable[Token]) -> str:
    return " ".join(token.text for token in tokens)


def displayed(statements: Iterable[Statement], more: str, data: Sequence[str]) -> Data:
    """Return what `more` displays when it follows these statements."""
    return read_display(Translation(render(statements) + more, data, listen=True).printed())


def members_of(
    expressions: Sequence[str], declarations: Iterable[Statement], data: Sequence[str]
) -> list[list[Key]]:
    """Evaluate expressions that give sets, such as `1..n` or `{i in I, j in J: i < j}`."""
    more = "".join(
        f"set {_OURS}{number} := {expression};\ndisplay {_OURS}{number};\n"
        for number, expression in enumerate(expressions)
    )
    found = displayed(declarations, more, data).sets
    return [found[f"{_OURS}{number}"][()] for number in range(len(expressions))]


def read_inputs(
    wanted: Sequence[Statement],
    declarations: Sequence[Statement],
    data: Sequence[str],
    partial: Collection[str] = (),
) -> Data:
    """Read every member of the `wanted` sets and parameters, so that defaults show too.

    `declarations` are the model's. Of the `partial` names, only what the data gives is read.
    """
    whole = [
        statement for statement in wanted if statement.domain and statement.name not in partial
    ]
    domains = members_of([spaced(statement.domain) for statement in whole], declarations, data)
    # GLPK displays a single value only once something has asked for it.
    lines = [
        f"check {s.name} == {s.name};\n" if s.kind == "param" else f"check card({s.name}) >= 0;\n"
        for s in wanted
        if not s.domain
    ]
    lines += [f"display {statement.name};\n" for statement in wanted if statement not in whole]
    for statement, keys in zip(whole, domains, strict=True):
        if keys:
            dummies = ",".join(f"{_OURS}{place}" for place in range(len(keys[0])))
            pattern = f"({dummies})" if len(keys[0]) > 1 else dummies
            domain = spaced(statement.domain)
            lines.append(f"display{{{pattern} in {domain}}} {statement.name}[{dummies}];\n")
    found = displayed(declarations, "".join(lines), data)
    return Data(
        {s.name: found.sets.get(s.name, {}) for s in wanted if s.kind == "set"},
        {s.name: found.params.get(s.name, {}) for s in wanted if s.kind == "param"},
    )
