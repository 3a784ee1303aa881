"""A normal form as CSV, JSON, Markdown or LaTeX."""

import json
import re
from collections.abc import Callable, Iterator
from fractions import Fraction

from modgen.core.numbers import show
from modgen.formats.sheets import as_text, to_csv
from modgen.games.nodes import PLAYERS
from modgen.games.normal_form import NormalForm

_LATEX_WORDS = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
}


def pair_rows(game: NormalForm, number: Callable[[Fraction], str] = show) -> Iterator[list[str]]:
    """Each row's cells, as "first, second"."""
    for first, second in zip(game.cells(0, number), game.cells(1, number), strict=True):
        yield [f"{payoff1}, {payoff2}" for payoff1, payoff2 in zip(first, second, strict=True)]


def write_csv(game: NormalForm) -> str:
    def rows() -> Iterator[list[str]]:
        yield ["", *map(as_text, game.strategies[1])]
        for name, cells in zip(game.strategies[0], pair_rows(game), strict=True):
            # The brackets keep a spreadsheet from reading "-1, 9" as a formula.
            yield [as_text(name), *(f"({cell})" for cell in cells)]

    return to_csv(rows())


def write_json(game: NormalForm) -> str:
    document = {
        "title": game.title,
        "players": game.players,
        "strategies": game.strategies,
        "payoffs": [game.cells(player, str).tolist() for player in PLAYERS],
    }
    return json.dumps(document) + "\n"


def write_markdown(game: NormalForm) -> str:
    def escape(text: str) -> str:
        return re.sub(r"[\\`*_|<>\[\]&~$]", r"\\\g<0>", text)

    rows = [["", *map(escape, game.strategies[1])], ["---"] + ["---:"] * game.shape[1]]
    for name, cells in zip(game.strategies[0], pair_rows(game), strict=True):
        rows.append([escape(name), *cells])
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def write_latex(game: NormalForm) -> str:
    def escape(text: str) -> str:
        # Braces keep a leading [ or * from attaching to the line break before it.
        escaped = re.sub(r"[\\~^<>|#$%&_{}]", lambda m: _LATEX_WORDS.get(m[0], "\\" + m[0]), text)
        return f"{{{escaped}}}"

    def number(value: Fraction) -> str:
        return "$" + re.sub(r"(\d+)/(\d+)", r"\\frac{\1}{\2}", show(value)) + "$"

    rows = [["", *map(escape, game.strategies[1])]]
    for name, cells in zip(game.strategies[0], pair_rows(game, number), strict=True):
        rows.append([escape(name), *cells])
    body = "".join(" & ".join(row) + " \\\\ \\hline\n" for row in rows)
    return f"\\begin{{tabular}}{{l|{'c|' * game.shape[1]}}}\n{body}\\end{{tabular}}\n"
