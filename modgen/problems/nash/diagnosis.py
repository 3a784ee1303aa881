"""Put a counterexample into words. Only a repair names its cause."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain

from modgen.core.numbers import show
from modgen.formats.text import shorten
from modgen.grading.findings import WITNESS_FILE, Finding
from modgen.languages.mathprog.binding.layout import Layout
from modgen.problems.nash.trial import Fault, Trial
from modgen.programs.branching import may_branch_for_ever
from modgen.programs.glpk import GlpkProblem
from modgen.programs.names import as_reference, family_of, split_name
from modgen.programs.optimal_set import Feasibility
from modgen.programs.program import Number, Program

_LARGEST_TABLE_SHOWN = 30
_SECRET_HINT = "On your own payoffs, the model's answers are not exactly the equilibria."


def _label(name: str) -> str:
    return ",".join(split_name(name)[1]) or name


def _game_text(trial: Trial) -> str:
    table = trial.game.table
    lines = [["", *map(_label, trial.names[1])]]
    for i, name in enumerate(trial.names[0]):
        lines.append(
            [
                _label(name),
                *(", ".join(map(show, table.payoff(i, j))) for j in range(table.shape[1])),
            ]
        )
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("    " + "   ".join(map(str.rjust, line, widths)) for line in lines)


def _profile_text(trial: Trial, shares: Sequence[Sequence[Fraction]]) -> str:
    sides = [
        ", ".join(f"{name} = {share}" for name, share in zip(names, own, strict=True) if share)
        or f"all of {family_of(names[0])} = 0"
        for names, own in zip(trial.names, shares, strict=True)
    ]
    return "; ".join(shorten(side, 400) for side in sides)


def _what_happens(trial: Trial, fault: Fault) -> str:
    if fault.kind == "unbounded":
        return "the objective is unbounded, so the model gives no answer."
    profile, names = _profile_text(trial, fault.probabilities), trial.names[fault.side]
    if fault.kind == "infeasible":
        return f"the model is infeasible, although this is an equilibrium: {profile}."
    if fault.kind == "excluded":
        return f"the model rules out this equilibrium: {profile}."
    accepted = f"this is an optimal point of the model: {profile}."
    if fault.kind == "total":
        return (
            f"{accepted} The values of {family_of(names[0])} add up to "
            f"{sum(fault.probabilities[fault.side])}, so they are not probabilities."
        )
    if fault.deviation is None:
        return f"{accepted} A probability cannot be negative."
    played, better, gain = fault.deviation
    return (
        f"{accepted} It is no equilibrium: moving probability from {names[played]} to "
        f"{names[better]} gains {show(gain)} per unit moved."
    )


def _allows(program: Program, pins: Mapping[int, Number]) -> bool:
    """A code is only a label, so it is not worth a proof that may never end."""
    feasibility = Feasibility(program)
    if may_branch_for_ever(program):
        return feasibility.seems_to_allow(pins)
    return feasibility.allows(pins)


def _needs_negative_utility(program: Program, pins: Mapping[int, Number]) -> bool:
    """Whether dropping the `>= 0` of a utility lets the pinned equilibrium in.

    Dropping that of the regrets may let it in too, but they can then fall without limit.
    """
    freed = {
        j: (None, column.upper)
        for j, column in enumerate(program.columns)
        if column.lower == 0 and not column.integer and j not in pins
    }
    if not freed or not _allows(program.bounded(freed), pins):
        return False
    families = {j: family_of(program.columns[j].name) for j in freed}
    for family in dict.fromkeys(families.values()):
        fewer = {j: bounds for j, bounds in freed.items() if families[j] != family}
        if fewer and _allows(program.bounded(fewer), pins):
            freed = fewer
    pinned = program.bounded({**freed, **{j: (share, share) for j, share in pins.items()}})
    lowest = replace(pinned, objective=dict.fromkeys(freed, 1), maximize=False)
    return GlpkProblem(lowest).relax() == "optimal"


def _exclusion_code(trial: Trial, fault: Fault) -> str:
    program, probabilities = trial.program, set(trial.columns[0] + trial.columns[1])
    pins = dict(zip(chain(*trial.columns), chain(*fault.probabilities), strict=True))
    integers = set(program.integers)
    if integers & probabilities:
        return "integer-probabilities"
    for row in program.rows:
        is_equation = row.lower is not None and row.lower == row.upper
        if is_equation and len(row.terms) == 1 and row.terms.keys() <= probabilities:
            return "hard-coded-answer"
    uncounted = [row for row in program.rows if len(row.terms) < 2 or row.terms.keys() - integers]
    if uncounted != program.rows and _allows(replace(program, rows=uncounted), pins):
        return "excludes-equilibria"
    if _needs_negative_utility(program, pins):
        return "nonnegative-utility"
    return "excludes-equilibria"


def _regret_code(trial: Trial, fault: Fault) -> str:
    if len(trial.program.integers) < sum(trial.game.table.shape):
        return "not-binary"
    own, theirs = fault.probabilities[fault.side], fault.probabilities[1 - fault.side]
    earnings = trial.game.table.earnings(fault.side, {t: p for t, p in enumerate(theirs) if p})
    earn_the_same = len({earnings[s] for s, share in enumerate(own) if share}) == 1
    return "no-best-response" if earn_the_same else "support-not-linked"


def _code(trial: Trial, fault: Fault) -> str:
    """By the symptom alone, so it is fit for a rubric and not for advice."""
    if fault.is_exclusion:
        return _exclusion_code(trial, fault)
    if fault.kind == "regret":
        return _regret_code(trial, fault)
    return {"total": "no-sum-to-one", "negative": "negative-probability"}.get(
        fault.kind, fault.kind
    )


def _witness(trial: Trial, fault: Fault) -> str:
    lines = [f"# Run: glpsol -m YOUR_MODEL.mod -d {WITNESS_FILE} -o counterexample.out"]
    if fault.probabilities:
        outcome = "infeasible" if fault.is_exclusion else "just as optimal"
        lines.append(
            f"# To see the point itself, add these lines to the model; it is then {outcome}."
        )
    for side, own in enumerate(fault.probabilities):
        for k, (name, share) in enumerate(zip(trial.names[side], own, strict=True)):
            lines.append(f"# s.t. pin{side + 1}_{k + 1}: {as_reference(name)} = {share};")
    return "\n".join([*lines, trial.data.text()])


def diagnose(
    layout: Layout, trial: Trial, fault: Fault, *, too_small: str, secret: bool
) -> Finding:
    """`too_small` says how a limit was shown to be too small, if one was.

    If `secret`, the game is the assignment's own, so a hint must not show it or its answer.
    """
    rows, columns = trial.game.table.shape
    evidence = f"On {trial.game.name} ({rows} x {columns}), {_what_happens(trial, fault)}"
    if rows * columns <= _LARGEST_TABLE_SHOWN:
        evidence += f"\nIn each cell, the first payoff is the row player's:\n{_game_text(trial)}"
    where = f"The game is in {WITNESS_FILE}, in your model's own names."
    found = Finding(
        code="small-big-m" if too_small else _code(trial, fault),
        message="\n".join(filter(None, (evidence, too_small, where))),
        hint=_SECRET_HINT if secret else evidence,
        witness=_witness(trial, fault),
    )
    point = dict(zip(chain(*trial.names), map(float, chain(*fault.probabilities)), strict=False))
    if fault.is_exclusion:
        return replace(found, excluded=point)
    suspects = [family_of(trial.names[fault.side][0])]
    if fault.kind == "regret":
        suspects += [one.param for one in layout.slices[fault.side]]
    return replace(found, admitted=point, suspects=tuple(dict.fromkeys(suspects)))
