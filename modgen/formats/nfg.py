"""Gambit's `.nfg` files, by payoffs or by outcomes. Player 1's strategy varies fastest."""

from fractions import Fraction

from modgen.core.errors import InputError
from modgen.formats.gambit_tokens import Tokens, quoted
from modgen.games.nodes import PLAYERS, Payoffs
from modgen.games.normal_form import NormalForm, bimatrix
from modgen.games.pure_strategies import refuse_if_too_large


def _strategies(tokens: Tokens) -> list[list[str]]:
    tokens.expect("{")
    start = tokens.position
    listed = []
    if tokens.word == "{":
        listed = [tokens.strings("a strategy's name") for _ in PLAYERS]
        counts = [len(names) for names in listed]
    else:
        counts = [tokens.index("a number of strategies") for _ in PLAYERS]
    tokens.expect("}")
    if 0 in counts:
        raise tokens.error("a player has no strategies. Give each player at least one.", start)
    try:
        refuse_if_too_large(*counts)
    except InputError as error:
        raise tokens.error(
            str(error).partition(" Choose")[0] + " Use a smaller game.", start
        ) from None
    return listed or [[""] * count for count in counts]


def _by_outcomes(tokens: Tokens, cells: int) -> list[Payoffs]:
    outcomes = [(Fraction(0), Fraction(0))]
    while not tokens.accept("}"):
        tokens.expect("{")
        tokens.optional_string()
        outcomes.append(tokens.payoffs())
    chosen = []
    for _ in range(cells):
        start, number = tokens.position, tokens.index("the number of an outcome")
        if number >= len(outcomes):
            raise tokens.error(
                f"there is no outcome {number}. Use 0 to {len(outcomes) - 1}.", start
            )
        chosen.append(outcomes[number])
    return chosen


def read_nfg(text: str, name: str) -> NormalForm:
    tokens = Tokens(text, name)
    title, players = tokens.header("NFG", "1")
    rows, columns = _strategies(tokens)
    tokens.optional_string()
    count = len(rows) * len(columns)
    if tokens.accept("{"):
        cells = _by_outcomes(tokens, count)
    else:
        cells = [(tokens.number("a payoff"), tokens.number("a payoff")) for _ in range(count)]
    if tokens.word:
        raise tokens.expected(
            f"the end of the file after {count:,} cells (decimals take a point, not a comma)"
        )
    first, second = (
        [[cell[p] for cell in cells[i :: len(rows)]] for i in range(len(rows))] for p in PLAYERS
    )
    return bimatrix(first, second, rows=rows, columns=columns, title=title, players=players)


def write_nfg(game: NormalForm) -> str:
    names = " ".join("{ " + " ".join(map(quoted, labels)) + " }" for labels in game.strategies)
    lines = [
        f"NFG 1 R {quoted(game.title)} {{ {' '.join(map(quoted, game.players))} }}",
        f"{{ {names} }}",
        '""',
        "",
    ]
    for first, second in zip(game.cells(0, str).T, game.cells(1, str).T, strict=True):
        lines.append(
            "  ".join(
                f"{payoff1} {payoff2}" for payoff1, payoff2 in zip(first, second, strict=True)
            )
        )
    return "\n".join(lines) + "\n"
