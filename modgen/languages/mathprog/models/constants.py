"""The numbers that a student chose, and the same model with some of them scaled."""

import re
from collections.abc import Collection, Iterable

from modgen.core.printed import NUMBER
from modgen.languages.mathprog.models.model import Model
from modgen.mathprog.source import Statement, Token
from modgen.programs.data import Data


def _size(token: Token) -> float | None:
    return float(token.text) if re.fullmatch(NUMBER, token.text) else None


def constants(statements: Iterable[Statement], data: Data) -> list[float]:
    """List the constants' magnitudes, smallest first, without those that only count or scale."""
    sizes = {_size(token) for statement in statements for token in statement.tokens}
    sizes |= {abs(number) for name in data.params for number in data.numbers(name).values()}
    return sorted(size for size in sizes if size and size > 1)


def scaled(model: Model, params: Iterable[str], sizes: Collection[float], factor: float) -> Model:
    """Scale the constants of these sizes, in the statements and in the data of `params`."""

    def changed(token: Token) -> Token:
        size = _size(token)
        return token._replace(text=repr(size * factor)) if size and size in sizes else token

    data = model.data
    for name in params:
        cells = data.numbers(name).items()
        data = data.with_cells(name, {key: n * factor for key, n in cells if abs(n) in sizes})
    return Model(
        tuple(
            statement.with_tokens(map(changed, statement.tokens)) for statement in model.statements
        ),
        data,
    )
