"""Put a counterexample into words, and name the usual fault behind it where it shows."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from modgen.core.numbers import show
from modgen.formats.text import shorten
from modgen.games.nodes import PLAYERS
from modgen.grading.findings import WITNESS_FILE, Finding
from modgen.mathprog.names import as_reference, family_of, split_name
from modgen.problems.nash.trial import Fault, Trial

_LARGEST_TABLE_SHOWN = 30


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


def _exclusion_cause(trial: Trial, fault: Fault) -> tuple[str, str]:
    program, probabilities = trial.program, set(trial.columns[0] + trial.columns[1])
    first, second = (
        {
            s: share / trial.totals[side]
            for s, share in enumerate(fault.probabilities[side])
            if share
        }
        for side in PLAYERS
    )
    if any(program.columns[j].integer for j in probabilities):
        return (
            "integer-probabilities",
            "The probabilities are declared as whole numbers, which allows pure strategies only.",
        )
    pins = [
        r.name
        for r in program.rows
        if len(r.terms) == 1 and r.terms.keys() <= probabilities and r.lower == r.upper is not None
    ]
    if pins:
        return (
            "hard-coded-answer",
            f"The constraint {pins[0]} fixes a probability, which builds one game's answer into "
            "the model.",
        )
    integers = set(program.integers)
    counts = {r.name for r in program.rows if len(r.terms) > 1 and r.terms.keys() <= integers}
    uncounted = replace(program, rows=[row for row in program.rows if row.name not in counts])
    if counts and trial.admits((first, second), uncounted):
        return (
            "excludes-equilibria",
            f"It is allowed without {' and '.join(sorted(set(map(family_of, counts))))}. An "
            "equilibrium may use any number of strategies, so do not count or limit them.",
        )
    floored: dict[str, list[int]] = {}
    for j, column in enumerate(program.columns):
        if column.lower == 0 and not column.integer and j not in probabilities:
            floored.setdefault(family_of(column.name), []).append(j)

    def cured_by_freeing(families: Sequence[str]) -> bool:
        freed = {
            j: (None, program.columns[j].upper) for family in families for j in floored[family]
        }
        return trial.admits((first, second), program.bounded(freed))

    guilty = list(floored)
    if guilty and cured_by_freeing(guilty):
        for family in floored:
            rest = [other for other in guilty if other != family]
            if cured_by_freeing(rest):
                guilty = rest
        return (
            "nonnegative-utility",
            f"It is allowed once `>= 0` is taken off {' and '.join(guilty)}. An expected utility "
            "can be negative.",
        )
    return "excludes-equilibria", "Some constraint asks for more than an equilibrium does."


def _regret_cause(trial: Trial, fault: Fault) -> tuple[str, str]:
    side, integers = fault.side, len(trial.program.integers)
    if not integers:
        return (
            "not-binary",
            "No variable is binary, so a strategy can be partly in use and partly not. Declare "
            "the indicators `binary`.",
        )
    if integers < sum(trial.game.table.shape):
        return (
            "not-binary",
            "There are fewer binary variables than strategies. Each strategy of each player needs "
            "one.",
        )
    earnings = trial.game.table.earnings(
        side, {t: p for t, p in enumerate(fault.probabilities[1 - side]) if p}
    )
    variable = family_of(trial.names[side][0])
    if len({earnings[s] for s, share in enumerate(fault.probabilities[side]) if share}) == 1:
        return (
            "no-best-response",
            f"The strategies in use earn the same, but an unused one earns more. For {variable}, "
            "check that the utility is at least what every strategy earns (no negative regret), "
            "and that a strategy in use earns just that.",
        )
    return (
        "support-not-linked",
        f"Strategies in use earn different amounts. For {variable}, check that the indicator "
        "forces either the probability or the regret to be zero.",
    )


def _cause(trial: Trial, fault: Fault) -> tuple[str, str]:
    variable = family_of(trial.names[fault.side][0])
    match fault.kind:
        case "total":
            return "no-sum-to-one", f"Constrain {variable} to add up to exactly 1."
        case "negative":
            return "negative-probability", f"Declare {variable} with `>= 0`."
        case "unbounded":
            return (
                "unbounded",
                "Nothing ties the objective's variables to the payoffs from that side. Check the "
                "constraints that make a strategy in use earn the utility.",
            )
        case "regret":
            return _regret_cause(trial, fault)
    return _exclusion_cause(trial, fault)


def diagnose(trial: Trial, fault: Fault, *, too_small: str, secret: bool) -> Finding:
    """`too_small` says which limit was found to be too small, if one was.

    If `secret`, the game is the assignment's own, so a hint must not show it or its answer.
    """
    code, cause = ("small-big-m", too_small) if too_small else _cause(trial, fault)
    rows, columns = trial.game.table.shape
    evidence = f"On {trial.game.name} ({rows} x {columns}), {_what_happens(trial, fault)}"
    if rows * columns <= _LARGEST_TABLE_SHOWN:
        evidence += f"\nIn each cell, the first payoff is the row player's:\n{_game_text(trial)}"
    pins = [
        f"# s.t. pin{side + 1}_{k + 1}: {as_reference(name)} = {share};"
        for side, own in enumerate(fault.probabilities)
        for k, (name, share) in enumerate(zip(trial.names[side], own, strict=True))
    ]
    header = [f"# Run: glpsol -m YOUR_MODEL.mod -d {WITNESS_FILE} -o counterexample.out"]
    if pins:
        outcome = "infeasible" if fault.is_exclusion else "just as optimal"
        header.append(
            f"# To see the point itself, add these lines to the model; it is then {outcome}."
        )
    hint = evidence
    if secret:
        hint = "On your own payoffs, the model's answers are not exactly the equilibria."
    message = f"{evidence}\n{cause}\nThe game is in {WITNESS_FILE}, in your model's own names."
    return Finding(code, message, hint, "\n".join([*header, *pins, trial.data.text()]))
