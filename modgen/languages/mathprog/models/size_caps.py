"""Numbers in a model that cap the size of its data, or the number of strategies in use."""

import math
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from modgen.core.printed import NUMBER
from modgen.formats.text import shorten
from modgen.grading.findings import IN_THE_MODEL, WITNESS_FILE, Finding, Place
from modgen.languages.mathprog.models.model import Model
from modgen.languages.mathprog.models.runs import is_declared_refusal
from modgen.mathprog.data import data_section
from modgen.mathprog.source import Statement, render
from modgen.mathprog.translation import Translation, TranslationError
from modgen.programs.data import Data

Shape = tuple[int, int]

_USUAL_SIZE = 11
_LARGEST_SOLVED, _LARGEST_DECLARED = 101, 10_001


def _past_every_number(
    model: Model, statements: Sequence[Statement], limit: int, data: Data
) -> int:
    """A size beyond each number in the statements and in the data that they use."""
    behind = model.behind(name for statement in statements for name in statement.mentions)
    words = [word for statement in (*statements, *behind) for word in statement.words]
    numbers = [float(word) for word in words if re.fullmatch(NUMBER, word)]
    for declaration in behind:
        if declaration.name in data.params:
            numbers += data.numbers(declaration.name).values()
    return max([_USUAL_SIZE, *(math.floor(number) + 1 for number in numbers if 0 < number < limit)])


def support_to_try(model: Model) -> int:
    """Return a size of support beyond the numbers in the constraints on the indicators alone."""

    def counts_indicators(constraint: Statement) -> bool:
        variables = [s for s in model.behind(constraint.mentions) if s.kind == "var"]
        return all({"binary", "integer"} & set(variable.attributes) for variable in variables)

    counting = [s for s in model.statements if s.kind == "constraint" and counts_indicators(s)]
    return _past_every_number(model, counting, _LARGEST_SOLVED, model.data)


def _refusal(statements: Sequence[Statement], data: Data) -> TranslationError | None:
    names = [s.name for s in statements if s.kind != "check"]
    declared_data = Data(
        {name: members for name, members in data.sets.items() if name in names},
        {name: cells for name, cells in data.params.items() if name in names},
    )
    # GLPK tests a declaration's conditions only when something uses it.
    uses = "".join(f"display {name};\n" for name in names)
    try:
        Translation(render(statements) + uses, [data_section(declared_data)], listen=True).printed()
    except TranslationError as error:
        return error if is_declared_refusal(error) else None
    return None


def size_cap(
    model: Model,
    sizes: Collection[str],
    sized: Callable[[Shape], Data],
    filled: Callable[[Shape], Data] | None = None,
) -> Finding | None:
    """Run only the statements about sizes, so that even a cap of thousands is quick to pass.

    `sized` gives the named `sizes` other values. `filled` adds tables, for a counterexample.
    """

    def is_about_sizes(statement: Statement) -> bool:
        behind = model.behind([statement.name, *statement.mentions])
        supplied = model.depends_on(s.name for s in behind)
        return bool(supplied) and supplied <= set(sizes)

    about_sizes = [
        s for s in model.statements if s.kind in ("set", "param", "check") and is_about_sizes(s)
    ]
    limiting = {"<", "<=", "=", "==", "in", "within"}
    conditions = [s for s in about_sizes if s.kind == "check" or limiting & set(s.attributes)]
    if not conditions:
        return None
    needed = model.behind(name for s in conditions for name in (s.name, *s.mentions))
    statements = [s for s in model.statements if s in conditions or s in needed]
    size = _past_every_number(model, conditions, _LARGEST_DECLARED, Data())
    # A model that takes either shape asks for a relation between the sizes, which is no cap.
    errors = [_refusal(statements, sized((size, size + more))) for more in (0, 1)]
    if not errors[0] or not errors[1]:
        return None
    hint = (
        f"The model refuses large games. Given one of {size} x {size}, GLPK stops at line "
        f"{errors[0].line}: {shorten(errors[0].message)}."
    )
    message = f"{hint} The model must take a game of any size, so remove that limit."
    found = Finding("hard-coded-size", message, hint, places=(Place(IN_THE_MODEL, errors[0].line),))
    if size > _LARGEST_SOLVED or not filled:
        return found
    witness = data_section(filled((size, size)))
    return replace(found, message=f"{message}\nThe data is in {WITNESS_FILE}.", witness=witness)
