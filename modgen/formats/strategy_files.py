"""Strategies in CSV and JSON: what `solve` writes, and what people type into a spreadsheet."""

import json
import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from modgen.core.errors import InputError
from modgen.formats.sheets import Sheet, SheetLine, as_text, read_sheet, to_csv
from modgen.formats.text import read_text, shorten
from modgen.games.nodes import PLAYERS
from modgen.games.poker.one_card import BettingTables, OneCard
from modgen.games.responses import Strategy, plan_of, probability
from modgen.games.strategies import Behavior
from modgen.games.tree import Game

ByPlayer = dict[int, Strategy]

_TABLE_HEADING = re.compile(r"(?:p|player) ?([12]) ?(bet|call)(?:s|ting|ing)?\b.*")
_PLAYER = re.compile(r"(?:p|player)?[ _]?([12])(?:[.,]0+)?", re.IGNORECASE)
_CARD_HEADINGS = ("card", "cards", "holding")
_PLAYER_FLAG = {"`player`": "--player"}


class _Cell(NamedTuple):
    line: SheetLine
    text: str


def write_betting_tables(cards: Sequence[str], tables: BettingTables) -> str:
    return to_csv(
        [["card", *tables], *zip(cards, *(map(str, t) for t in tables.values()), strict=True)]
    )


def write_behaviors(behaviors: Sequence[Behavior]) -> str:
    rows = (
        [str(player + 1), as_text(infoset), as_text(action), str(share)]
        for player, behavior in enumerate(behaviors)
        for infoset, shares in behavior.items()
        for action, share in shares.items()
    )
    return to_csv([["player", "information set", "action", "probability"], *rows])


def _words(cell: str) -> str:
    return " ".join(re.sub(r"[_.:-]", " ", cell.casefold()).split())


def _table_name(cell: str) -> str | None:
    """Turn a heading such as `Player 2 calls a bet` into `p2_call`, and any other into None."""
    match = _TABLE_HEADING.fullmatch(_words(cell))
    return match and f"p{match[1]}_{match[2]}"


def _probability(sheet: Sheet, cell: _Cell, what: str) -> Fraction:
    if not cell.text:
        raise sheet.error(cell.line, f"{what} is empty. Type 0 if that is meant.")
    try:
        # No probability has thousands, so a comma can only be a decimal mark.
        return probability(cell.text.replace(",", "."), what)
    except InputError as error:
        raise sheet.error(cell.line, str(error)) from None


def _card_order(sheet: Sheet, game: OneCard, labels: list[str]) -> list[int]:
    """Find where each card of the deck is among the labels."""
    if not labels:
        raise sheet.error(None, "it names no cards. Add a column or a row that is headed card.")
    if len(labels) != len(game.cards):
        raise sheet.error(
            None,
            f"it has {len(labels)} cards, but the deck has {len(game.cards)}. Correct it, or give "
            f"`cards={len(labels)}`.",
        ).with_flags({f"`cards={len(labels)}`": f"--cards {len(labels)}"})
    typed = [label.casefold() for label in labels]
    deck = [card.casefold() for card in game.cards]
    if sorted(typed) != sorted(deck):
        raise sheet.error(
            None,
            f"its cards are {shorten(' '.join(labels))}, but each of "
            f"{shorten(' '.join(game.cards))} must appear once.",
        )
    return [typed.index(card) for card in deck]


def _series(sheet: Sheet) -> list[list[_Cell]]:
    """List the columns if the cards go down the side, and else the rows. Each has its heading."""
    # A title or a note fills only one cell.
    lines = [line for line in sheet.lines if sum(map(bool, line.cells)) > 1]
    rows = [[_Cell(line, text) for text in line.cells] for line in lines]
    columns = [list(column) for column in zip(*rows, strict=True)]
    columns = [column for column in columns if any(cell.text for cell in column)]
    for top, line in enumerate(lines):
        if sum(bool(_table_name(text)) for text in line.cells) > 1:
            return [column[top:] for column in columns]
    return [list(row) for row in zip(*columns, strict=True)]


def _betting_tables(sheet: Sheet, game: OneCard) -> BettingTables:
    """Read the tables of a one-card game. A sheet that is laid out otherwise has none."""
    named: dict[str, list[_Cell]] = {}
    others: list[list[_Cell]] = []
    for heading, *cells in _series(sheet):
        name = _table_name(heading.text)
        if name in named:
            raise sheet.error(heading.line, f"the table {heading.text!r} is there twice. Keep one.")
        if name:
            named[name] = cells
        elif _words(heading.text) in _CARD_HEADINGS:
            others.insert(0, cells)  # without such a heading, the first of the others has the cards
        else:
            others.append(cells)
    if not named:
        return {}
    order = _card_order(sheet, game, [cell.text for cell in others[0]] if others else [])
    return {
        name: [
            _probability(sheet, cells[place], f"{name} for the {card}")
            for place, card in zip(order, game.cards, strict=True)
        ]
        for name, cells in named.items()
    }


def _is_list_heading(line: SheetLine) -> bool:
    words = set(map(_words, line.cells))
    return "probability" in words and bool(words & {"action", "strategy"})


def _listed(sheet: Sheet, heading: SheetLine, player: int | None) -> ByPlayer:
    """Read a sheet that has a row for each action, or for each pure strategy."""
    columns = list(map(_words, heading.cells))
    found: dict[int, dict[str, Any]] = {}
    for line in sheet.lines[sheet.lines.index(heading) + 1 :]:
        row = {name: " ".join(text.split()) for name, text in zip(columns, line.cells, strict=True)}
        action = row["action"] if "action" in row else row["strategy"]
        if not action and not row["probability"]:
            continue
        if owner := _PLAYER.fullmatch(row.get("player", "")):
            shares = found.setdefault(int(owner[1]) - 1, {})
        elif player is not None and "player" not in row:
            shares = found.setdefault(player, {})
        else:
            raise sheet.error(
                line,
                "it does not say whose strategy this is. Put 1 or 2 in a player column, or give "
                "`player`.",
            ).with_flags(_PLAYER_FLAG)
        if "information set" in row:
            shares = shares.setdefault(row["information set"], {})
        if action in shares:
            raise sheet.error(
                line, f"{action!r} is listed twice. Keep one row for each information set."
            )
        shares[action] = _probability(sheet, _Cell(line, row["probability"]), "the probability")
    return dict(found)


def _by_owner(tables: Strategy) -> ByPlayer:
    return {p: tables for p in PLAYERS if any(name.startswith(f"p{p + 1}_") for name in tables)}


def _from_sheet(sheet: Sheet, game: Game, player: int | None) -> ByPlayer:
    if heading := next(filter(_is_list_heading, sheet.lines), None):
        return _listed(sheet, heading, player)
    if isinstance(game, OneCard) and (tables := _betting_tables(sheet, game)):
        return _by_owner(tables)
    raise sheet.error(
        None,
        "no headings were recognised. For one-card games use card, p1_bet, p1_call, p2_bet, "
        "p2_call; for any game use player, information set, action, probability. `modgen solve -o "
        "FILE.csv` writes an example.",
    )


def _from_json(path: Path, text: str) -> ByPlayer:
    try:
        document = json.loads(text, parse_float=Decimal)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid JSON: {error}. Correct it there.") from None
    match document:
        case {"equilibria": [only]}:
            document = only
        case {"equilibria": list(listed)}:
            raise InputError(f"{path} lists {len(listed)} equilibria. Keep the one that you mean.")
    match document:
        case {"betting_tables": dict(tables)}:
            return _by_owner(tables)
        case {"behavior": [dict(first), dict(second)]} | {
            "strategies": [dict(first), dict(second)]
        }:
            return {owner: strategy for owner, strategy in enumerate((first, second)) if strategy}
        case {"player": 1 | 2 as owner, "behavior": dict(behavior)}:
            return {int(owner) - 1: behavior}
        case dict() if any(map(_table_name, document)):
            return _by_owner(
                {name: document[key] for key in document if (name := _table_name(key))}
            )
    raise InputError(
        f"{path} holds no betting_tables, behavior or strategies. Use what `modgen solve --json` "
        'writes, or an object such as {"p2_bet": [...], "p2_call": [...]}.'
    )


def read_strategies(path: Path, game: Game, player: int | None = None) -> ByPlayer:
    """Read and check a file's strategies, by their player's index. `player` picks one of them."""
    text = read_text(path)
    if text.lstrip().startswith(("{", "[")):
        found = _from_json(path, text)
    else:
        found = _from_sheet(read_sheet(path), game, player)
    found = {owner: found[owner] for owner in sorted(found) if player in (None, owner)}
    if not found:
        raise InputError(
            f"{path} holds no strategy{'' if player is None else f' of player {player + 1}'}. "
            "Check the file and `player`."
        ).with_flags(_PLAYER_FLAG)
    for owner, strategy in found.items():
        try:
            plan_of(game, owner, strategy)
        except InputError as error:
            raise InputError(f"{path}: {error}").with_flags(error.flags) from None
    return found
