"""Strategies in CSV and JSON: what `solve` writes, and what people type into a spreadsheet."""

import json
import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any

from modgen.core.errors import InputError
from modgen.core.numbers import parse_number
from modgen.formats.sheets import Line, Sheet, as_text, read_sheet, to_csv
from modgen.formats.text import read_text, shorten
from modgen.games.nodes import PLAYERS
from modgen.games.poker.one_card import TABLE_TITLES, BettingTables, OneCard
from modgen.games.responses import Strategy, plan_of, probability
from modgen.games.strategies import Behavior
from modgen.games.tree import Game

ByPlayer = dict[int, Strategy]

_TABLE_HEADING = re.compile(r"(?:(?:p|player) ?([12]) ?)?(bet|call)(?:s|ting|ing)?\b.*")
_RANKS = {"10": "t", "jack": "j", "queen": "q", "king": "k", "ace": "a"}
_PLAYER_FLAG = {"`player`": "--player"}
_COLUMNS = {
    "player": "player",
    "probability": "probability",
    "prob": "probability",
    "action": "action",
}
_COLUMNS |= {"strategy": "action", "information set": "infoset", "infoset": "infoset"}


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


def _table_name(cell: str, player: int | None) -> str | None:
    match = _TABLE_HEADING.fullmatch(_words(cell))
    return match and f"p{match[1] or ('?' if player is None else player + 1)}_{match[2]}"


def _probability(sheet: Sheet, line: Line, cell: str, what: str) -> Fraction:
    try:
        # No probability has thousands, so a comma can only be a decimal mark.
        return probability(cell.replace(",", "."), what)
    except InputError as error:
        raise sheet.error(
            line, str(error) if cell else f"{what} is empty. Type 0 if that is meant."
        ) from None


def _card_order(sheet: Sheet, game: OneCard, labels: list[str]) -> list[int]:
    """Where each card of the deck is among the labels."""
    count = len(game.cards)
    if not labels:
        raise sheet.error(None, "it has headings but no cards. Add a row for each card.")
    if len(labels) != count:
        raise sheet.error(
            None,
            f"it has {len(labels)} cards, but the deck has {count}. Correct it, or give "
            f"`cards={len(labels)}`.",
        ).with_flags({f"`cards={len(labels)}`": f"--cards {len(labels)}"})
    numbers = [parse_number(label.replace(",", ".")) for label in labels]
    typed = [
        str(number) if number is not None else label.casefold()
        for number, label in zip(numbers, labels, strict=True)
    ]
    spellings = [
        [card.casefold() for card in game.cards],
        *([str(k + low) for k in range(count)] for low in (1, 0, 2)),
    ]
    for given in (typed, [_RANKS.get(label, label) for label in typed]):
        for deck in spellings:
            if sorted(given) == sorted(deck):
                return [given.index(card) for card in deck]
    if not any(labels):
        return list(range(count))
    raise sheet.error(
        None,
        f"its cards are {shorten(' '.join(labels))}, but each of {shorten(' '.join(game.cards))} "
        "must appear once.",
    )


def _betting_tables(
    sheet: Sheet, game: OneCard, player: int | None
) -> dict[str, list[Fraction]] | None:
    """Cards may go down the side or across the top."""
    grid = [[(line, cell) for cell in line.cells] for line in sheet.lines]
    top = next(
        (
            k
            for k, line in enumerate(sheet.lines)
            if sum(bool(_table_name(c, player)) for c in line.cells) > 1
        ),
        None,
    )
    if top is not None:
        body = [row for row in grid[top + 1 :] if sum(bool(cell) for _, cell in row) > 1]
        series = [list(column) for column in zip(grid[top], *body, strict=True)]
    else:
        series = [row for row in grid if sum(bool(cell) for _, cell in row) > 1]
        filled = [k for k in range(len(grid[0])) if any(row[k][1] for row in series)]
        series = [[row[k] for k in filled] for row in series]
    titled = ((_table_name(row[0][1], player), row) for row in series)
    named = [(name, row) for name, row in titled if name]
    if not named:
        return None
    others = [
        row
        for row in series
        if not _table_name(row[0][1], player) and any(cell for _, cell in row[1:])
    ]
    headed = [
        row for row in others if _words(row[0][1]) in ("card", "cards", "holding", "rank")
    ] or others
    labels = [""] * (len(named[0][1]) - 1)
    if headed:
        labels = [cell for _, cell in headed[0][1:]]
    order = _card_order(sheet, game, labels)
    tables = {}
    for name, ((line, heading), *cells) in named:
        if "?" in name or name in tables:
            problem = "is there twice" if name in tables else "does not say whose it is"
            raise sheet.error(
                line,
                f"the table {heading!r} {problem}. Name the tables {', '.join(TABLE_TITLES)}, or "
                "give `player`.",
            ).with_flags(_PLAYER_FLAG)
        tables[name] = [
            _probability(sheet, cells[k][0], cells[k][1], f"{heading} for the {card}")
            for k, card in zip(order, game.cards, strict=True)
        ]
    return tables


def _listed(sheet: Sheet, player: int | None) -> ByPlayer:
    """One row per action, or per pure strategy."""
    for top, heading in enumerate(sheet.lines):  # noqa: B007
        places = {
            _COLUMNS[_words(cell)]: k
            for k, cell in enumerate(heading.cells)
            if _words(cell) in _COLUMNS
        }
        if {"action", "probability"} <= places.keys():
            break
    else:
        raise sheet.error(
            None,
            "no headings were recognised. For one-card games use card, p1_bet, p1_call, p2_bet, "
            "p2_call; for "
            "any game use player, information set, action, probability. `modgen solve -o "
            "FILE.csv` writes an example.",
        )
    found: dict[int, dict[str, Any]] = {}
    for line in sheet.lines[top + 1 :]:
        cells = {name: " ".join(line.cells[k].split()) for name, k in places.items()}
        if not cells["action"] and not cells["probability"]:
            continue
        owner = re.fullmatch(
            r"(?:p|player)? ?([12])(?: 0+)?", _words(cells.get("player", "").replace(",", "."))
        )
        if not owner and (player is None or "player" in cells):
            raise sheet.error(
                line,
                "it does not say whose strategy this is. Put 1 or 2 in a player column, or give "
                "`player`.",
            ).with_flags(_PLAYER_FLAG)
        shares = found.setdefault(int(owner[1]) - 1 if owner else player or 0, {})
        shares = shares.setdefault(cells["infoset"], {}) if "infoset" in cells else shares
        if cells["action"] in shares:
            raise sheet.error(line, f"{cells['action']!r} is listed twice. Keep one row.")
        shares[cells["action"]] = _probability(sheet, line, cells["probability"], "the probability")
    return dict(found)


def _by_owner(tables: Strategy) -> ByPlayer:
    return {p: tables for p in PLAYERS if any(name.startswith(f"p{p + 1}_") for name in tables)}


def _from_json(path: Path, text: str, player: int | None) -> ByPlayer:
    try:
        document = json.loads(text, parse_float=Decimal)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid JSON: {error}. Correct it there.") from None
    if isinstance(document, dict) and isinstance(document.get("equilibria"), list):
        listed = document["equilibria"]
        if len(listed) != 1:
            raise InputError(f"{path} lists {len(listed)} equilibria. Keep the one that you mean.")
        document = listed[0]
    if isinstance(document, dict):
        tables = document.get("betting_tables", document)
        if isinstance(tables, dict):
            named = {_table_name(k, player): v for k, v in tables.items() if isinstance(v, list)}
            if named.keys() & TABLE_TITLES.keys():
                return _by_owner({name: shares for name, shares in named.items() if name})
        if document.get("player") in (1, 2):
            player = int(document["player"]) - 1
        document = document.get("behavior", document.get("strategies", document))
    if (
        isinstance(document, list)
        and len(document) == 2
        and all(isinstance(own, dict) for own in document)
    ):
        return {p: document[p] for p in PLAYERS if document[p]}
    if isinstance(document, dict) and player is not None:
        return {player: document}
    raise InputError(
        f"{path} holds no betting_tables, behavior or strategies. Use what `modgen solve --json` "
        "writes, or give `player`."
    ).with_flags(_PLAYER_FLAG)


def read_strategies(path: Path, game: Game, player: int | None = None) -> ByPlayer:
    """The checked strategies in a file, by the index of their player; only `player`'s, if given."""
    text = read_text(path)
    if text.lstrip().startswith(("{", "[")):
        found = _from_json(path, text, player)
    else:
        sheet = read_sheet(path)
        is_list = any(
            _COLUMNS.get(_words(cell)) == "action"
            for line in sheet.lines[:20]
            for cell in line.cells[1:]
        )
        tables = None
        if isinstance(game, OneCard) and not is_list:
            tables = _betting_tables(sheet, game, player)
        found = _by_owner(tables) if tables else _listed(sheet, player)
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
