"""A starter file's declarations are a contract. Does a model keep it?"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from modgen.core.words import joined
from modgen.formats.text import shorten
from modgen.grading.findings import IN_THE_MODEL, Finding, Place, Verdict, verdict
from modgen.grading.submission import NO_DATA
from modgen.languages.mathprog.models.compiling import Compiled
from modgen.languages.mathprog.models.model import Model
from modgen.mathprog.data import as_reference, data_section
from modgen.mathprog.inputs import read_inputs
from modgen.mathprog.source import Statement, behind, parse, render
from modgen.mathprog.translation import Translation, TranslationError
from modgen.programs.data import Data

_WRONG_SUBSCRIPTS = re.compile(
    r"(\w+)(?:\[.*\] out of domain| must have \d+ subscript| (?:cannot|must) be subscripted)"
)
_BAD_DATA = re.compile(r"no value for (\w+)|(\w+)\[.*\] out of domain")
_MOST_NAMED_APART = 2


def _declarations(statements: Sequence[Statement]) -> dict[str, Statement]:
    return {
        statement.name: statement
        for statement in statements
        if statement.kind in ("set", "param", "var")
    }


def to_keep(starter: str) -> dict[str, Statement]:
    """Return the declarations that students must keep. One with a formula is only a help."""
    declared = _declarations(parse(starter).statements)
    return {name: statement for name, statement in declared.items() if not statement.is_computed}


def _changed(starter: str, given: Statement, fault: str, written: Statement | None) -> Finding:
    text = starter[given.tokens[0].start : given.tokens[given.head_length - 1].end]
    message = (
        f"The starter file declares `{text}`, but {fault}. The grader finds it only by that name "
        "and those subscripts, so restore them."
    )
    places = (Place(IN_THE_MODEL, written.line),) if written else ()
    return Finding("starter-changed", message, message, places=places)


def lost(starter: str, compiled: Compiled) -> Iterator[Finding]:
    """The declarations that the model lacks, or has as another kind."""
    given = to_keep(starter)
    declared = _declarations(compiled.source.before_solve())
    if len(absent := [f"`{name}`" for name in given if name not in declared]) > _MOST_NAMED_APART:
        message = (
            f"The model lacks {joined(absent)}, which the starter file declares. Start from that "
            "file, unless this is the model for another assignment."
        )
        yield Finding("starter-changed", message, message)
        return
    for name, declaration in given.items():
        if name in declared and declared[name].kind == declaration.kind:
            continue
        if name in declared:
            fault = f"line {declared[name].line} makes `{name}` a `{declared[name].kind}`"
            yield _changed(starter, declaration, fault, declared[name])
            continue
        others = [
            s for s in declared.values() if s.kind == declaration.kind and s.name not in given
        ]
        alike = [s for s in others if s.name.lower() == name.lower()]
        alike = alike or [s for s in others if s.mentions == declaration.mentions]
        fault = f"the model has no `{name}`"
        if len(alike) == 1:
            fault += f". It may have become `{alike[0].name}`, on line {alike[0].line}"
        yield _changed(starter, declaration, fault, alike[0] if len(alike) == 1 else None)


def fixed(starter: str, model: Model) -> Finding | None:
    """A declaration that the data section can no longer set."""
    given = to_keep(starter)

    def varies(statement: Statement, declared: Mapping[str, Statement]) -> bool:
        used = behind(declared, (token.text for token in statement.domain))
        return any(other.name in given for other in used)

    as_handed_out = _declarations(parse(starter).statements)
    for name, declaration in given.items():
        written = model.declarations[name]
        if written.is_computed:
            fault = f"Line {written.line} gives `{name}` its value in the model"
        elif (
            written.domain
            and varies(declaration, as_handed_out)
            and not varies(written, model.declarations)
        ):
            fault = f"On line {written.line}, `{name}` has the same members whatever the data says"
        else:
            continue
        code = (
            "hard-coded-payoffs"
            if written.is_computed and declaration.kind != "set"
            else "hard-coded-size"
        )
        message = f"{fault}, so it cannot take other data. Declare it as the starter file does."
        return Finding(code, message, message, places=(Place(IN_THE_MODEL, written.line),))
    return None


def using(columns: Sequence[str]) -> str:
    """A constraint that brings these members of variables into the program."""
    return f"s.t. modgen_answer: {' + '.join(map(as_reference, columns))} >= 0;\n"


def reindexed(starter: str, model: Model, data: Data, answer: Sequence[str]) -> Finding | None:
    """A declaration whose subscripts do not take this data, or lack one of the answer's."""
    given = to_keep(starter)
    shown = "".join(
        f"display {name};\n" for name, declaration in given.items() if declaration.kind == "param"
    )
    try:
        text = render(model.declarations.values()) + shown + using(answer)
        Translation(text, [data_section(data)], listen=True).printed()
    except TranslationError as error:
        found = _WRONG_SUBSCRIPTS.match(error.message)
        is_in_a_formula = error.data_file is None and any(
            declaration.line <= error.line <= declaration.tokens[-1].line
            for declaration in model.declarations.values()
        )
        if found and found[1] in given and not is_in_a_formula:
            written = model.declarations[found[1]]
            return _changed(
                starter, given[found[1]], f"line {written.line} indexes it otherwise", written
            )
    return None


def read_data(starter: str, compiled: Compiled, partial: Collection[str]) -> Data | Verdict | None:
    """The starter's sets and parameters as the model sees them; None if they cannot be read."""
    if compiled.model is None:
        return None
    wanted = [s for s in parse(starter).of_kind("set", "param") if not s.is_computed]
    declared = [s for s in compiled.model.statements if s.kind in ("set", "param")]
    try:
        return read_inputs(wanted, declared, compiled.data_texts, partial)
    except TranslationError as error:
        bad = _BAD_DATA.match(error.message)
        if not bad or (bad[1] or bad[2]) not in (statement.name for statement in wanted):
            return None
        if not compiled.data_texts:
            return NO_DATA
        message = f"The data does not fit the declarations: {shorten(error.message, 200)}."
        return verdict("fail", "data-error", message)
