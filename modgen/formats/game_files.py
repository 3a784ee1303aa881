"""Game files by their format."""

from os import PathLike
from pathlib import Path

from modgen.core.errors import InputError
from modgen.formats import table_writers
from modgen.formats.efg import read_efg, write_efg
from modgen.formats.nfg import read_nfg, write_nfg
from modgen.formats.payoff_sheet import read_payoff_sheet
from modgen.formats.sheets import read_sheet
from modgen.formats.text import read_text
from modgen.games.families import Family
from modgen.games.tree import Game, check_game

GAME_ENDINGS = (".efg", ".nfg", ".csv", ".tsv")
MAX_MB = 20
_TABLE_WRITERS = {
    "csv": table_writers.write_csv,
    "json": table_writers.write_json,
    "markdown": table_writers.write_markdown,
    "latex": table_writers.write_latex,
    "nfg": write_nfg,
}
_ENDINGS = {"md": "markdown", "tex": "latex"}


def read_game(path: str | PathLike[str]) -> Game:
    """A tree from an `.efg` file, or a table from an `.nfg` or `.csv` file."""
    path = Path(path)
    ending = path.suffix.lower()
    if ending not in GAME_ENDINGS:
        raise InputError(
            f"{path} is not a game file. Give one that ends in {', '.join(GAME_ENDINGS)}."
        )
    if ending in (".csv", ".tsv"):
        return read_payoff_sheet(read_sheet(path, MAX_MB))
    return (read_efg if ending == ".efg" else read_nfg)(read_text(path, MAX_MB), str(path))


def file_family(path: Path) -> Family[Game]:
    """A Python file is run, and its function may have options. Any other file has none."""
    if path.suffix.lower() == ".py":
        from modgen.formats.python_games import python_family

        return python_family(path)
    return Family(path.name, (), lambda: read_game(path))


def write_game(game: Game, kind: str, *, full: bool = False) -> str:
    """The game as "efg", "nfg", "csv", "json", "markdown" or "latex" text."""
    check_game(game)
    kind = _ENDINGS.get(kind, kind)
    if kind == "efg":
        return write_efg(game)
    if kind not in _TABLE_WRITERS:
        raise InputError(
            f"There is no file format {kind!r}. Give `kind` with one of: efg, "
            f"{', '.join(_TABLE_WRITERS)}."
        ).with_flags({"`kind`": "--to"})
    return _TABLE_WRITERS[kind](game.normal_form(full=full))
