"""How a student's model writes each player's half: its sets, probabilities, payoffs and big M."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from modgen.languages.found_tables import FoundTables
from modgen.languages.mathprog.repair.outline import Outline, body
from modgen.mathprog.data import as_reference
from modgen.programs.names import family_of, split_name


@dataclass(frozen=True)
class Half:
    """How the model writes one side. Everything that has a subscript has `dummy` in it."""

    dummy: str
    members: str
    kind: str
    probability: str
    payoff: str
    """Against the other half's dummy."""
    earnings: str = ""
    """What the strategy earns against the other half's probabilities."""

    @property
    def indexing(self) -> str:
        return f"{{{self.dummy} in {self.members}}}"


def _pattern(
    first: str, others: Sequence[str], dummies: Sequence[str]
) -> tuple[str, list[int]] | None:
    """`first` with a dummy for the one subscript in which each of the others differs from it."""
    family, key = split_name(as_reference(first))
    subscripts, places = list(key), []
    for other, dummy in zip(others, dummies, strict=True):
        other_family, other_key = split_name(as_reference(other))
        differing = [
            k for k, pair in enumerate(zip(key, other_key, strict=False)) if pair[0] != pair[1]
        ]
        if other_family != family or len(differing) != 1:
            return None
        subscripts[differing[0]] = dummy
        places.append(differing[0])
    return f"{family}[{','.join(subscripts)}]", places


def _probability(
    found_tables: FoundTables, outline: Outline, side: int, dummy: str, kind: str
) -> str:
    tables = found_tables.intended
    if tables and tables.columns:
        found = _pattern(tables.columns[side][0], tables.columns[side][1:2], [dummy])
        return found[0] if found else ""
    over = [
        v
        for v in outline.variables
        if outline.domains[v.name] == [kind] and "binary" not in v.words
    ]
    totals = [c for c in outline.constraints if c.words[-2] == "1" and not outline.head(c)]
    over.sort(key=lambda variable: not any(variable.name in c.mentions for c in totals))
    return f"{over[0].name}[{dummy}]" if over else ""


def halves(found_tables: FoundTables, outline: Outline) -> list[Half]:
    """Describe each player's half of the model, or return no halves unless each side's strategies
    have one subscript and its payoffs one table.
    """
    tables = found_tables.intended
    if (
        not tables
        or min(tables.payoffs[0].shape) < 2
        or any(" " in place and "'" not in place for place in tables.places.values())
    ):
        return []
    places, found = tables.places, []
    shape = _pattern(places[0, 0, 0], [places[0, 1, 0], places[0, 0, 1]], "ij")
    head = outline.head(outline.declarations[family_of(places[0, 0, 0])]) if shape else []
    if not shape or len(head) <= max(shape[1]):
        return []
    indices = [head[place] for place in shape[1]]
    dummies = [outline.halves[i.kind].dummy if i.kind in outline.halves else "" for i in indices]
    if dummies[0] == dummies[1] or not all(map(str.isidentifier, dummies)):
        dummies = [d if d not in outline.declarations else outline.fresh(d) for d in "ij"]
    for side, index in enumerate(indices):
        payoff = _pattern(places[side, 0, 0], [places[side, 1, 0], places[side, 0, 1]], dummies)
        probability = _probability(found_tables, outline, side, dummies[side], index.kind)
        if not payoff or not probability:
            return []
        found.append(
            Half(
                dummies[side], outline.text_of(index.set_tokens), index.kind, probability, payoff[0]
            )
        )
    return [
        replace(half, earnings=f"sum{other.indexing} {half.payoff}*{other.probability}")
        for half, other in (found, found[::-1])
    ]


def large_enough(found_tables: FoundTables) -> str:
    """A round constant above the spread of the model's payoffs."""
    tables = found_tables.intended
    spread = max(table.max() - table.min() for table in tables.payoffs) if tables else 0
    return str(10 ** max(2, math.floor(math.log10(max(spread, 1))) + 1))


def big_ms(found_tables: FoundTables, outline: Outline) -> list[str]:
    """The model's own candidates for a big M, and then a constant."""
    sizes = {name for s in outline.declarations.values() if s.kind == "set" for name in s.mentions}
    sizes |= {t.text for s in outline.statements for i in outline.indices(s) for t in i.set_tokens}
    scalars = [s for s in outline.statements if s.kind == "param" and not s.domain]
    numbers = [
        t.text for c in outline.constraints for t in body(c) if t.text.isdigit() and len(t.text) > 2
    ]
    return [
        *(s.name for s in scalars if s.name not in sizes),
        *numbers[:1],
        large_enough(found_tables),
    ]
