"""Game files by their format."""

from modgen.core.errors import InputError
from modgen.formats import table_writers
from modgen.games.tree import Game

_TABLE_WRITERS = {
    "csv": table_writers.write_csv,
    "json": table_writers.write_json,
    "markdown": table_writers.write_markdown,
    "latex": table_writers.write_latex,
}
_ENDINGS = {"md": "markdown", "tex": "latex"}


def write_game(game: Game, kind: str, *, full: bool = False) -> str:
    kind = _ENDINGS.get(kind, kind)
    if kind not in _TABLE_WRITERS:
        raise InputError(
            f"There is no file format {kind!r}. Give --to with one of: {', '.join(_TABLE_WRITERS)}."
        )
    return _TABLE_WRITERS[kind](game.normal_form(full=full))
