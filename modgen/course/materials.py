"""The reference solution's files."""

import re

from modgen.equilibria import solving
from modgen.equilibria.models import nash_model, nash_report
from modgen.equilibria.objectives import objective_named
from modgen.equilibria.search import Progress, silent
from modgen.equilibria.sequence_models import sequence_model, sequence_report
from modgen.games.poker import PokerGame
from modgen.games.tree import Game


def default_stem(game: Game, name: str) -> str:
    if isinstance(game, PokerGame):
        return "poker_game"
    return re.sub(r"[^A-Za-z0-9_]+", "_", name).strip("_")[:60] or "game"


def reference_files(
    game: Game,
    stem: str,
    *,
    form: str = "normal",
    objective: str | None = None,
    time_limit: float | None = None,
    progress: Progress = silent,
) -> dict[str, str]:
    found = solving.solve(
        game, form=form, objective=objective, time_limit=time_limit, progress=progress
    )
    model, report = (
        (nash_model, nash_report) if found.form == "normal" else (sequence_model, sequence_report)
    )
    progress("Writing the model and its report")
    goal = objective_named(objective)
    return model(game, goal).files(stem) | {f"{stem}.out": report(stem, game, found, goal)}
