"""What a model that was written from scratch fixes, where it should take it from the data."""

import re
from functools import partial

from modgen.grading.findings import IN_THE_MODEL, Finding, Place
from modgen.languages.mathprog.binding.inference import Binding
from modgen.languages.mathprog.binding.layout import Layout
from modgen.languages.mathprog.binding.resizing import Resizer, find_sizes
from modgen.languages.mathprog.models.compiling import Compiled
from modgen.languages.mathprog.models.model import Model
from modgen.languages.mathprog.models.runs import stops_on
from modgen.languages.mathprog.models.size_caps import size_cap
from modgen.languages.telling import quoted
from modgen.mathprog.data import data_section, home_set
from modgen.mathprog.translation import TranslationError
from modgen.programs.names import family_of

_SHAPES_TRIED = ((2, 3), (3, 2), (3, 3), (5, 2), (2, 5))


def _at(line: int) -> tuple[Place, ...]:
    return (Place(IN_THE_MODEL, line),)


def fixed_payoffs(binding: Binding, compiled: Compiled) -> Finding | None:
    """Report hard-coded payoffs if the data, in which no layout was found, is too short for the
    game.
    """
    assert compiled.model
    data, match = compiled.model.data, binding.match
    rows, columns = match.tables.payoffs[0].shape if match else binding.game.normal_form().shape
    numbers = sum(len(cells) for name, cells in data.params.items() if name not in binding.idle)
    members = [
        member
        for family in data.sets.values()
        for set_members in family.values()
        for member in set_members
    ]
    numbers += sum(len(member) for member in members if len(member) > 1)
    if numbers >= 2 * rows * columns:
        return None
    message = "The model cannot take another game, since its payoffs do not all come from the data."
    if binding.idle:
        message += f" Changing {' or '.join(binding.idle)} changes no payoff in any constraint."
    elif numbers:
        message += (
            f" This game has {2 * rows * columns} payoffs, and the data only {numbers} numbers."
        )
    cells = match.tables.places.values() if match and binding.source == "coefficients" else ()
    names = {family_of(cell.rpartition(" in ")[2]) for cell in cells} if not numbers else ()
    lines = [statement.line for statement in compiled.source.statements if statement.name in names]
    message += " Declare a table for each player, and fill both in the data section."
    places, hint = tuple(place for line in lines for place in _at(line)), message
    if lines:
        hint += f" The payoffs are now typed into constraints, such as that on line {lines[0]}."
        message = hint + quoted(compiled.file.text, lines[:1])
    return Finding("hard-coded-payoffs", message, hint, places=places)


def fixed_size(layout: Layout) -> Finding | None:
    """A variable or a table that is indexed by nothing that the data section gives."""
    model = layout.model
    for names in layout.columns:
        variables = [model.declarations[name] for name in dict.fromkeys(map(family_of, names))]
        if not model.depends_on(token.text for variable in variables for token in variable.domain):
            message = (
                f"The size is fixed in the model: `{variables[0].name}` (line {variables[0].line}) "
                f"has {len(names)} members whatever the data says."
            )
            fixed = f"{message} Index it by a set or a number that the data section gives."
            return Finding("hard-coded-size", fixed, message, places=_at(variables[0].line))
    for table in (model.declarations[name] for name in layout.params if not home_set(name)):
        if not model.depends_on(token.text for token in table.domain):
            message = (
                f"The size is capped in the model: `{table.name}` (line {table.line}) has room "
                "for only so many payoffs, whatever the data says."
            )
            fixed = f"{message} Index it as the probabilities are."
            return Finding("hard-coded-size", fixed, message, places=_at(table.line))
    return None


def breaks_on(layout: Layout, resizer: Resizer) -> Finding | None:
    """Report that the model stops with an error on a game of another size, if it does.

    GLPK's error is the model's fault only if nothing in our data for it was a guess.
    """
    model, data, sizes = layout.model, layout.data, find_sizes(layout)
    labelled = {*data.sets, *(name for name in data.params if not data.numbers(name))}
    if len(sizes) != 2 or labelled - {size.name for size in sizes}:
        return None
    sure = {name for name, s in model.declarations.items() if s.kind == "var"} | {*layout.params}
    for shape in _SHAPES_TRIED:
        resized = None
        try:
            resized = resizer.data_for(shape)
            model.program(resized)
        except TranslationError as error:
            culprit = re.match(r"(\w+)\[.* out of domain", error.message)
            if not resized or not culprit or culprit[1] not in sure:
                return None
            game = f"a {shape[0]} x {shape[1]} game, with the tables filled in as they are declared"
            return stops_on(game, error, data_section(resized))
    return None


def capped(model: Model, resizer: Resizer) -> Finding | None:
    return size_cap(model, resizer.names, resizer.sized, partial(resizer.data_for, checked=False))
