"""Does a model's own text put each player's probabilities under that player's name?"""

import re
from collections.abc import Sequence

from modgen.core.printed import Printed, numbers_in
from modgen.games.nodes import PLAYERS
from modgen.grading.thresholds import LARGEST_UNPRINTED

_CAPTION = re.compile(
    r"\b(?:(player[ _]*(?:1|one|I)|first player|row player|p1)"
    r"|(player[ _]*(?:2|two|II)|second player|col(?:umn)? player|p2))\b",
    re.IGNORECASE,
)


def _numbers_by_player(lines: Sequence[str]) -> list[list[Printed]]:
    """Each number belongs to the last player named before it."""
    text, found = "\n".join(lines), [list[Printed]() for _ in PLAYERS]
    captions = list(_CAPTION.finditer(text))
    ends = [caption.start() for caption in captions[1:]] + [len(text)]
    for caption, end in zip(captions, ends, strict=False):
        numbers = numbers_in(text[caption.end() : end])
        found[0 if caption[1] else 1] += numbers + [number.scaled(0.01) for number in numbers]
    return found


def _holds(numbers: Sequence[Printed], mix: Sequence[Printed]) -> bool:
    used = (share for share in mix if share.value > LARGEST_UNPRINTED)
    return all(any(n.covers(share.value, share.tolerance) for n in numbers) for share in used)


def swaps_the_players(lines: Sequence[str], mixes: Sequence[Sequence[Printed]]) -> bool:
    """Whether the lines print `mixes`, player 1's and player 2's, each under the other player."""
    under = _numbers_by_player(lines)
    is_straight = all(_holds(under[player], mixes[player]) for player in PLAYERS)
    return not is_straight and all(_holds(under[1 - player], mixes[player]) for player in PLAYERS)
