"""The files that `generate` writes."""

import re

from modgen.equilibria import solving
from modgen.equilibria.models import nash_model, nash_report
from modgen.equilibria.search import Progress, silent
from modgen.games.poker import PokerGame
from modgen.games.tree import Game


def default_stem(game: Game, name: str) -> str:
    if isinstance(game, PokerGame):
        return "poker_game"
    return re.sub(r"[^A-Za-z0-9_]+", "_", name).strip("_")[:60] or "game"


def reference_files(
    game: Game, stem: str, *, time_limit: float | None = None, progress: Progress = silent
) -> dict[str, str]:
    progress("Writing the model")
    files = nash_model(game).files(stem)
    found = solving.solve(game, form="normal", time_limit=time_limit, progress=progress)
    progress("Writing the report")
    return files | {f"{stem}.out": nash_report(stem, game, found)}
