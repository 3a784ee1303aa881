"""The textbook's constraints in a student's own names, as candidates for a repair."""

from collections.abc import Iterable, Iterator
from itertools import product

from modgen.grading.findings import WHOLE_STATEMENT
from modgen.languages.found_tables import FoundTables
from modgen.languages.mathprog.repair.candidates.variables import with_attributes
from modgen.languages.mathprog.repair.edits import Edit, replaced
from modgen.languages.mathprog.repair.nash.halves import Half, big_ms, halves, large_enough
from modgen.languages.mathprog.repair.outline import Outline, body, is_indicator, unspaced
from modgen.mathprog.source import Statement
from modgen.programs.names import family_of, split_name

_CONSTRAINTS = {
    "total": (
        "Probabilities need not add up to 1",
        "Nothing made these probabilities add up to 1.",
    ),
    "support": (
        "Support not tied to the indicators",
        "A strategy may be played only if its binary variable says that it is in use.",
    ),
    "best": (
        "No best-response inequality",
        "The utility has to be at least what every strategy earns, or a better one can go unused.",
    ),
    "regret": (
        "Support not tied to regret",
        "A strategy in use has to earn the full utility, and the big M lifts that for the others.",
    ),
    "earns": ("A variable that is never defined", "Nothing tied this variable to the payoffs."),
}
_DECLARATIONS = {
    "total": ([">= 0"], "at least 0, with no other limit"),
    "best": ([], "free of bounds"),
    "regret": (["binary"], "binary"),
}


def _variables(outline: Outline, half: Half) -> tuple[list[str], list[str], list[str]]:
    """List the utilities, this half's indicators and its other variables, as they are written."""
    scope = {half.dummy: half.kind}
    written = [
        (v, spelling) for v in outline.variables for spelling in outline.spellings(v.name, scope)
    ]
    binaries = [spelling for variable, spelling in written if is_indicator(variable)]
    indexed = [spelling for _, spelling in written if half.dummy in split_name(spelling)[1]]
    utilities = [spelling for _, spelling in written if spelling not in binaries + indexed]
    indexed = [spelling for spelling in indexed if spelling != half.probability]
    indicators = [spelling for spelling in indexed if spelling in binaries]
    return utilities, indicators, [spelling for spelling in indexed if spelling not in binaries]


def _added(outline: Outline, name: str, side: int, rest: str, cost: float = 2) -> Edit:
    splice = outline.new_constraint(f"{name}{side + 1}", f"{rest};")
    return Edit(*_CONSTRAINTS[name], [splice], cost, size=WHOLE_STATEMENT)


def _switches(indicator: str) -> list[tuple[str, str]]:
    """What is 1 for a strategy in use and what is 0, under either meaning of the indicator."""
    return [(indicator, f"(1 - {indicator})"), (f"1 - {indicator}", indicator)]


def missing_constraints(found_tables: FoundTables, outline: Outline) -> Iterator[Edit]:
    for side, half in enumerate(halves(found_tables, outline)):
        utilities, indicators, others = _variables(outline, half)
        switches = [pair for indicator in indicators for pair in _switches(indicator)]
        indexing = half.indexing
        yield _added(outline, "total", side, f": sum{indexing} {half.probability} = 1")
        for on, _ in switches:
            yield _added(outline, "support", side, f"{indexing}: {half.probability} <= {on}")
        for other in others:
            for value in (half.earnings, *(f"{u} - {half.earnings}" for u in utilities)):
                yield _added(outline, "earns", side, f"{indexing}: {other} = {value}", 2.3)
        pairs = list(product(utilities, [*others, half.earnings]))
        for utility, earned in pairs:
            yield _added(outline, "best", side, f"{indexing}: {earned} <= {utility}")
        regrets = [*others, *(f"{utility} - {earned}" for utility, earned in pairs)]
        for m, regret, (_, off) in product(big_ms(found_tables, outline)[:2], regrets, switches):
            yield _added(outline, "regret", side, f"{indexing}: {regret} <= {m}*{off}", 2.1)


def rewrites(found_tables: FoundTables, outline: Outline) -> Iterator[list[Edit]]:
    """All that could be wrong goes, and the whole formulation comes in, with either indicator.

    The edits are in the order in which they are best done without.
    """
    both = halves(found_tables, outline)
    if not both or not outline.variables:
        return
    edits = [outline.too_many(constraint, 1) for constraint in outline.constraints]
    for objective in outline.source.of_kind("objective"):
        why = "Any equilibrium will do, and on some games this objective has no optimum."
        edits.append(Edit("A faulty objective", why, [replaced(body(objective), "0")]))
    declarations: list[Edit] = []
    chosen: list[str] = []
    for side, half in enumerate(both):
        utilities, indicators, _ = _variables(outline, half)
        for role, candidates in (
            ("regret", indicators),
            ("best", _likeliest(outline, half, utilities)),
        ):
            name = next((candidate for candidate in candidates if candidate not in chosen), "")
            name, edit = _declared(outline, half, role, name, side)
            if family_of(name) not in map(family_of, chosen):
                declarations.append(edit)
            chosen.append(name)
        if side == 0 or family_of(half.probability) != family_of(both[0].probability):
            declarations.append(_declared(outline, half, "total", half.probability, side)[1])
    m, last = large_enough(found_tables), outline.statements[-1]
    for meaning in (0, 1):
        added = []
        for role, (side, half) in product(("total", "support", "best", "regret"), enumerate(both)):
            indicator, utility = chosen[2 * side : 2 * side + 2]
            on, off = _switches(indicator)[meaning]
            rest = {
                "total": f": sum{half.indexing} {half.probability} = 1",
                "support": f"{half.indexing}: {half.probability} <= {on}",
                "best": f"{half.indexing}: {half.earnings} <= {utility}",
                "regret": f"{half.indexing}: {utility} - {half.earnings} <= {m}*{off}",
            }[role]
            splice = outline.line_after(last, f"s.t. {outline.fresh(f'{role}{side + 1}')}{rest};")
            added.append(Edit(*_CONSTRAINTS[role], [splice], size=WHOLE_STATEMENT))
        yield edits + added + declarations


def _likeliest(outline: Outline, half: Half, utilities: list[str]) -> list[str]:
    """Sort the utilities by how likely each is to be this half's.

    First come those that the student uses with this half's payoffs, then those over its set.
    """

    def used_in(constraints: Iterable[Statement]) -> set[str]:
        mentions = [mention for c in constraints for mention in outline.mentions(c)]
        return {unspaced(mention.tokens) for mention in mentions}

    paid = used_in(c for c in outline.constraints if family_of(half.payoff) in c.mentions)
    beside = used_in(
        c for c in outline.constraints if [i.kind for i in outline.head(c)] == [half.kind]
    )
    return sorted(utilities, key=lambda utility: (utility not in paid, utility not in beside))


def _declared(outline: Outline, half: Half, role: str, written: str, side: int) -> tuple[str, Edit]:
    """The variable that a constraint needs, and the edit that declares it aright or anew."""
    attributes, words = _DECLARATIONS[role]
    if written:
        variable = outline.declarations[family_of(written)]
        splice = with_attributes(variable, attributes)
        why = f"`{variable.name}` has to be {words}."
        return written, Edit("A wrong declaration", why, [splice], 1, variable.name, role)
    name = outline.fresh(f"{'used' if attributes else 'utility'}{side + 1}")
    text, written = f"var {name};", name
    if attributes:
        text, written = f"var {name}{{{half.members}}} binary;", f"{name}[{half.dummy}]"
    splice = outline.line_after(outline.variables[-1], text)
    return written, Edit(*_CONSTRAINTS[role], [splice], size=WHOLE_STATEMENT)
