"""Edits that let the data section set the size of the game."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from modgen.languages.mathprog.repair.candidates.variables import attributes_of, with_attributes
from modgen.languages.mathprog.repair.edits import Edit, Splice, replaced
from modgen.languages.mathprog.repair.outline import Index, Outline, body
from modgen.mathprog.source import Statement, split
from modgen.programs.data import Data

_FIXED = "Size fixed in the model"
_WHY = "The sizes have to come from the data section."


def size_edits(outline: Outline, data: Data) -> Iterator[Edit]:
    for statement in outline.statements:
        if statement.kind == "check":
            yield outline.dropping(statement, "A cap on the size", "This turns other data away.", 1)
        elif statement.kind in ("set", "param") and not statement.domain:
            yield from _moved_to_data(outline, statement)
            yield from _uncapped(outline, statement)
    yield from _named_literals(outline, data)
    yield from _one_size_each(outline, data)


def _supplied(outline: Outline, kind: str, name: str, value: str) -> tuple[str, list[Splice]]:
    """The end of a declaration, and a line for the data. A separate data file stays as it is."""
    if outline.source.data:
        start = outline.source.data_start
        return ";", [Splice(start, start, f"\n{kind} {name} := {value};")]
    members = [
        member if re.fullmatch(r"['\"\d].*", member) else f"'{member}'" for member in value.split()
    ]
    return f" default {value if kind == 'param' else '{' + ', '.join(members) + '}'};", []


def _moved_to_data(outline: Outline, declaration: Statement) -> Iterator[Edit]:
    *head, value = split(declaration.tokens[:-1], (":=",))
    words = [token.text for token in value]
    if not head or not words or any(token.kind == "name" for token in value):
        return
    if len(words) == 3 and words[1] == ".." and words[0].isdigit() and words[2].isdigit():
        words = [str(k) for k in range(int(words[0]), min(int(words[2]), 1000) + 1)]
    elif declaration.kind == "param" and not (len(words) == 1 and words[0].isdigit()):
        return
    is_index = any(declaration.name in (t.text for t in s.domain) for s in outline.statements)
    if is_index or any(declaration.name in s.mentions for s in outline.source.of_kind("set")):
        listed = " ".join(word for word in words if word not in ("{", "}", ","))
        end, given = _supplied(outline, declaration.kind, declaration.name, listed)
        cut = Splice(head[0][-1].end, declaration.tokens[-1].end, end)
        yield Edit(_FIXED, _WHY, [cut, *given], 1, likeness="moved", changes_data=True)


def _uncapped(outline: Outline, declaration: Statement) -> Iterator[Edit]:
    if declaration.is_computed:
        return
    why = f"This condition on `{declaration.name}` turns other data away."
    attributes = attributes_of(outline, declaration)
    kept = [attribute for attribute in attributes if attribute.startswith((">", "integer"))]
    if body(declaration) and (len(kept) < len(attributes) or not attributes):
        yield Edit("A cap on the size", why, [with_attributes(declaration, kept)], 1)


def _named_literals(outline: Outline, data: Data) -> Iterator[Edit]:
    """`1..4` becomes `1..n`, with a parameter that the model has or with a new one."""
    ends = defaultdict(list)
    for statement in outline.source.statements:
        for dots, token in zip(statement.tokens, statement.tokens[1:], strict=False):
            if dots.text == ".." and token.text.isdigit() and int(token.text) > 2:
                ends[token.text].append(token)
    for (number, tokens), stem in zip(ends.items(), "nmk", strict=False):
        name = outline.fresh(stem)
        end, given = _supplied(outline, "param", name, number)
        first = outline.statements[0].tokens[0].start
        splices = [Splice(first, first, f"param {name}{end}\n"), *given]
        yield Edit(
            _FIXED, _WHY, splices + [replaced([t], name) for t in tokens], 2, changes_data=True
        )
        for known in (name for name, cells in data.params.items() if cells == {(): float(number)}):
            why = f"This has to follow `{known}`, or the model fits this data only."
            for token in tokens:
                yield Edit(_FIXED, why, [replaced([token], known)], 1, likeness=known)


def _second_player(outline: Outline, kind: str) -> list[Index]:
    """Return those indices of one kind that subscripts tie to the second variable over that
    kind.
    """
    ties: dict[int, set[int]] = {}
    indices: dict[int, Index] = {}

    def tie(first: Index, second: Index) -> None:
        places = [index.set_tokens[0].start for index in (first, second)]
        indices.update(zip(places, (first, second), strict=True))
        joined = {*places, *ties.get(places[0], ()), *ties.get(places[1], ())}
        ties.update(dict.fromkeys(joined, joined))

    for statement in outline.source.statements:
        in_statement = outline.indices(statement)
        for mention in outline.mentions(statement):
            declared = outline.head(outline.declarations[mention.name])
            earlier = {
                i.dummy: i for i in in_statement if i.set_tokens[0].start < mention.tokens[0].start
            }
            for subscript, index in zip(mention.subscripts, declared, strict=False):
                if subscript in earlier and earlier[subscript].kind == index.kind == kind:
                    tie(earlier[subscript], index)
    heads = (index for variable in outline.variables for index in outline.head(variable))
    groups = [ties[place] for index in heads if (place := index.set_tokens[0].start) in ties]
    second = next((group for group in groups if group is not groups[0]), set())
    return [indices[place] for place in sorted(second)]


def _one_size_each(outline: Outline, data: Data) -> Iterator[Edit]:
    """The second player gets copies of the set or number that both use, and of those behind it."""
    kinds = Counter(
        kind for variable in outline.variables for kind in outline.domains[variable.name]
    )
    indices = _second_player(outline, kinds.most_common(1)[0][0]) if kinds else []
    tokens = [t for index in indices for t in index.set_tokens if t.text in outline.declarations]
    names = {token.text for token in tokens}
    names |= {behind for name in names for behind in outline.declarations[name].mentions}
    copies = {name: outline.fresh(f"{name}2") for name in outline.declarations if name in names}
    splices = [replaced([token], copies[token.text]) for token in tokens]
    for name, copy in copies.items():
        declaration = outline.declarations[name]
        text = re.sub(r"\w+", lambda m: copies.get(m[0], m[0]), outline.text_of(declaration.tokens))
        given = [member[0] for member in data.sets.get(name, {}).get((), ())]
        if () in data.params.get(name, {}):
            given = [f"{data.params[name][()]:g}"]
        if given:
            end, in_data = _supplied(outline, declaration.kind, copy, " ".join(given))
            text, splices = f"{declaration.kind} {copy}{end}", splices + in_data
        splices.append(outline.line_after(declaration, text))
    if splices:
        yield Edit(_FIXED, _WHY, splices, 1.5, changes_data=True)
