"""What can be asked of an equilibrium, beyond being one."""

from dataclasses import dataclass

from modgen.core.errors import InputError


@dataclass(frozen=True)
class Objective:
    maximize: bool
    weights: tuple[int, int] | None
    """Of the two payoffs; None counts the pure strategies in use."""
    description: str


OBJECTIVES = {
    "max-welfare": Objective(True, (1, 1), "the highest sum of payoffs"),
    "min-welfare": Objective(False, (1, 1), "the lowest sum of payoffs"),
    "max-payoff1": Objective(True, (1, 0), "the highest payoff for player 1"),
    "min-payoff1": Objective(False, (1, 0), "the lowest payoff for player 1"),
    "max-payoff2": Objective(True, (0, 1), "the highest payoff for player 2"),
    "min-payoff2": Objective(False, (0, 1), "the lowest payoff for player 2"),
    "min-support": Objective(False, None, "the fewest pure strategies in use"),
}


def objective_named(name: str | None) -> Objective | None:
    if name is None:
        return None
    if name.lower() not in OBJECTIVES:
        raise InputError(f"There is no objective {name!r}. Choose one of: {', '.join(OBJECTIVES)}.")
    return OBJECTIVES[name.lower()]
