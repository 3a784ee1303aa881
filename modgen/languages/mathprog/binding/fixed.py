"""Can the model take any game from its data? Every problem asks this of a formulation."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from modgen.core.printed import NUMBER
from modgen.formats.text import shorten
from modgen.grading.findings import IN_THE_MODEL, WITNESS_FILE, Finding, Place, finding
from modgen.languages.mathprog.binding.inference import Binding
from modgen.languages.mathprog.binding.layout import Layout
from modgen.languages.mathprog.binding.resizing import Resizer, Shape, find_sizes
from modgen.languages.mathprog.models.model import Model
from modgen.mathprog.data import Data, home_set
from modgen.mathprog.source import Statement, render
from modgen.mathprog.translation import Translation, TranslationError
from modgen.programs.names import family_of

_USUAL_SIZE = 11
_LARGEST_SOLVED, _LARGEST_DECLARED = 101, 10_001
_REFUSAL = re.compile(r"check.* failed| not (<|<=|=|>=|>|<>|in|within) ")
_UNDEFINED = re.compile(r"over empty set|zero divide")


def is_declared_refusal(error: TranslationError) -> bool:
    """Whether a `check`, or a condition in a declaration, turned the data away."""
    return bool(_REFUSAL.search(error.message))


def is_undefined(error: TranslationError) -> bool:
    """Whether one of the model's formulas has no value, whatever the data's labels."""
    return bool(_UNDEFINED.search(error.message))


def stops_on(game: str, error: TranslationError, witness: str) -> Finding:
    hint = f"Given {game}, GLPK stops at line {error.line}: {shorten(error.message)}."
    message = f"{hint}\nThe data is in {WITNESS_FILE}."
    places = _at(error.line) if error.data_file is None else ()
    return Finding("breaks-on-other-sizes", message, hint, witness, places=places)


def _at(line: int) -> tuple[Place, ...]:
    return (Place(IN_THE_MODEL, line),)


def fixed_payoffs(binding: Binding) -> Finding | None:
    """Where no layout was found, the data may be too short to hold a game at all."""
    assert binding.compiled.model
    data, match = binding.compiled.model.data, binding.match
    rows, columns = match.tables.payoffs[0].shape if match else binding.game.normal_form().shape
    numbers = sum(len(cells) for name, cells in data.params.items() if name not in binding.idle)
    members = [member for family in data.sets.values() for own in family.values() for member in own]
    numbers += sum(len(member) for member in members if len(member) > 1)
    if numbers >= 2 * rows * columns:
        return None
    message = (
        f"The model cannot take another game. A {rows} x {columns} game has {2 * rows * columns} "
        f"payoffs, but at most {numbers} numbers from the data section reach the constraints."
    )
    if binding.idle:
        message += f" Changing {' or '.join(binding.idle)} changes no payoff in any constraint."
    return finding(
        "hard-coded-payoffs", f"{message} Both players' payoffs must come from the data."
    )


def fixed_size(layout: Layout) -> Finding | None:
    """A variable or a table that is indexed by nothing that the data section gives."""
    model = layout.model
    for names in layout.columns:
        variables = [model.declarations[name] for name in dict.fromkeys(map(family_of, names))]
        if not model.depends_on(token.text for one in variables for token in one.domain):
            message = (
                f"The size is fixed in the model: {variables[0].name} (line {variables[0].line}) "
                f"has {len(names)} members whatever the data says."
            )
            fixed = f"{message} Index it by a set or a number that the data section gives."
            return Finding("hard-coded-size", fixed, message, places=_at(variables[0].line))
    for table in (model.declarations[name] for name in layout.params if not home_set(name)):
        if not model.depends_on(token.text for token in table.domain):
            message = (
                f"The size is capped in the model: {table.name} (line {table.line}) has room for "
                "only so many payoffs, whatever the data says."
            )
            fixed = f"{message} Index it as the probabilities are."
            return Finding("hard-coded-size", fixed, message, places=_at(table.line))
    return None


def breaks_on(shapes: Sequence[Shape], layout: Layout, resizer: Resizer) -> Finding | None:
    """GLPK's error is the model's fault only if nothing in our data for it was a guess."""
    model, data, sizes = layout.model, layout.data, find_sizes(layout)
    labelled = {*data.sets, *(name for name in data.params if not data.numbers(name))}
    if len(sizes) != 2 or labelled - {size.name for size in sizes}:
        return None
    sure = {name for name, s in model.declarations.items() if s.kind == "var"} | {*layout.params}
    for shape in shapes:
        resized = None
        try:
            resized = resizer.data_for(shape)
            model.program(resized)
        except TranslationError as error:
            culprit = re.match(r"(\w+)\[.* out of domain", error.message)
            if not resized or not culprit or culprit[1] not in sure:
                return None
            game = f"a {shape[0]} x {shape[1]} game, with the tables filled in as they are declared"
            return stops_on(game, error, resized.text())
    return None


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
    """Larger than any number in a constraint on the indicators alone."""

    def counts_indicators(constraint: Statement) -> bool:
        variables = [s for s in model.behind(constraint.mentions) if s.kind == "var"]
        return all({"binary", "integer"} & set(variable.attributes) for variable in variables)

    counting = [s for s in model.statements if s.kind == "constraint" and counts_indicators(s)]
    return _past_every_number(model, counting, _LARGEST_SOLVED, model.data)


def _refusal(statements: Sequence[Statement], data: Data) -> TranslationError | None:
    names = [s.name for s in statements if s.kind != "check"]
    own = Data(
        {name: members for name, members in data.sets.items() if name in names},
        {name: cells for name, cells in data.params.items() if name in names},
    )
    # GLPK tests a declaration's conditions only when something uses it.
    uses = "".join(f"display {name};\n" for name in names)
    try:
        Translation(render(statements) + uses, [own.text()], listen=True).printed()
    except TranslationError as error:
        return error if is_declared_refusal(error) else None
    return None


class Sizing(Protocol):
    """The data that sets a model's size, and how to give it another."""

    @property
    def names(self) -> Sequence[str]: ...

    def sized(self, shape: Shape) -> Data: ...


def size_cap(model: Model, resizer: Sizing) -> Finding | None:
    """Run only the statements about sizes, so that even a cap of thousands is quick to pass."""

    def is_about_sizes(statement: Statement) -> bool:
        behind = model.behind([statement.name, *statement.mentions])
        supplied = model.depends_on(s.name for s in behind)
        return bool(supplied) and supplied <= set(resizer.names)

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
    errors = [_refusal(statements, resizer.sized((size, size + more))) for more in (0, 1)]
    if not errors[0] or not errors[1]:
        return None
    hint = (
        f"The model refuses large games. Given one of {size} x {size}, GLPK stops at line "
        f"{errors[0].line}: {shorten(errors[0].message)}."
    )
    message = f"{hint} The model must take a game of any size, so remove that limit."
    found = Finding("hard-coded-size", message, hint, places=_at(errors[0].line))
    if size > _LARGEST_SOLVED or not isinstance(resizer, Resizer):
        return found
    witness = resizer.data_for((size, size), checked=False).text()
    return replace(found, message=f"{message}\nThe data is in {WITNESS_FILE}.", witness=witness)
