"""Record and undo decisions in the text of `overrides.toml`.

Nothing is ever deleted. A new block goes at the end, and one that no longer applies has its heading
changed to `[[past]]`, so a person's comments and layout stay where they are. tomlkit does not serve
here: it regroups blocks of the two kinds, and so parts them from their comments.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from pathlib import Path

from modgen.core.errors import InputError
from modgen.course.marks.overrides import Override, Past, parse_overrides
from modgen.formats.toml_files import MAX_MB, block_headings, toml_value

_ENDING_KEYS = ("fate", "ended")


def block_text(override: Override) -> str:
    values = {key: value for key, value in override if value is not None}
    if override.points:
        written = override.points.written
        values["points"] = int(written) if written.isascii() and written.isdigit() else written
    lines = (f"{key} = {toml_value(value)}\n" for key, value in values.items())
    return f"[[override]]\n{''.join(lines)}"


def _as_it_was(past: Past) -> Override:
    values = {key: value for key, value in past if key not in _ENDING_KEYS}
    return Override.model_construct(None, **values)


def _edited(
    path: Path,
    text: str,
    ended: Sequence[Override],
    fate: str,
    added: Sequence[Override],
    now: datetime,
) -> str:
    before = parse_overrides(path, text)
    ended_matters = {block.matter for block in ended}
    kept = [block for block in before.override if block.matter not in ended_matters]
    pieces, done = [], 0
    for heading, block in zip(block_headings(text, "override"), before.override, strict=False):
        if block.matter in ended_matters:
            ending = f"[[past]]\nfate = {toml_value(fate)}\nended = {toml_value(now)}"
            pieces += [text[done : heading.start()], ending]
            done = heading.end()
    edited = "".join([*pieces, text[done:]])
    if added:
        edited = "\n".join([edited.rstrip("\n") + "\n", *map(block_text, added)])
    if len(edited.encode(errors="replace")) > MAX_MB * 2**20:
        raise InputError(
            f"{path} would pass its limit of {MAX_MB} MB. Shorten the comment, or delete some "
            "[[past]] blocks."
        )
    if not _holds(
        path, edited, [*kept, *added], len(before.past) + len(before.override) - len(kept)
    ):
        raise InputError(
            f"{path} is written in a way that modgen can read but not safely add to. Give each "
            "decision a block of its own under [[override]]."
        )
    return edited


def _holds(path: Path, text: str, blocks: list[Override], past: int) -> bool:
    try:
        after = parse_overrides(path, text)
    except InputError:
        return False
    return len(after.past) == past and list(map(dict, after.override)) == list(map(dict, blocks))


def with_decisions(
    path: Path, text: str, new: Sequence[Override], replaced: Sequence[Override], now: datetime
) -> str:
    # Undoing finds its way back by these moments, so no two about one matter may be equal.
    blocks, matters = parse_overrides(path, text), {block.matter for block in new}
    earlier = [past for past in blocks.past if past.matter in matters]
    taken = {block.decided for block in (*replaced, *earlier)} | {past.ended for past in earlier}
    while now in taken:
        now += timedelta(seconds=1)
    stamped = [block.model_copy(update={"decided": now}) for block in new]
    return _edited(path, text, replaced, "replaced", stamped, now)


def without_decisions(path: Path, text: str, undone: Sequence[Override], now: datetime) -> str:
    """Undo decisions, so that any decision which they replaced applies again."""
    past = parse_overrides(path, text).past
    replaced = {(block.matter, block.ended): block for block in past if block.fate == "replaced"}
    links = ((block.matter, block.decided) for block in undone if block.decided)
    restored = [_as_it_was(replaced[link]) for link in links if link in replaced]
    return _edited(path, text, undone, "undone", restored, now)
