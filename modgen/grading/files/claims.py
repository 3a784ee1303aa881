"""Which of a student's files are for one problem, when they hand in several problems together."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple


@dataclass(frozen=True)
class Claim:
    """A problem knows its files by these things."""

    stem: str = ""
    declarations: str = ""
    """These are the starter file's. A model that is written from scratch has none."""
    is_integer: bool = False
    """This is true if a right model is likely to have integer variables."""
    other_stems: tuple[str, ...] = ()
    """A file with one of these names is for some other assignment."""
    arguments: tuple[str, ...] = ()
    """A function that makes the model takes these."""
    languages: tuple[str, ...] = ()
    """These are the names of those that the problem may be written in. With none, any will do."""


class Sketch(NamedTuple):
    """A language says this much about each file."""

    name: str
    kind: Literal["model", "other"]
    names: frozenset[str] = frozenset()
    """A model declares these. Data gives them, and an output shows them."""
    is_integer: bool = False


NamesIn = Callable[[Claim], frozenset[str]]
Owners = dict[str, set[Claim]]
"""The name of each file maps to the problems that it may be for."""

_ELSEWHERE = Claim()


def _plain(text: str) -> str:
    return re.sub(r"[^a-z0-9/]", "", text.casefold())


def _stem_in(file: str, stems: Sequence[str]) -> str:
    """Return the longest stem in a file's own name, or else in that of its nearest folder."""
    for piece in reversed(_plain(file.rpartition(".")[0] or file).split("/")):
        if found := [stem for stem in stems if _plain(stem) and _plain(stem) in piece]:
            return max(found, key=len) if len(found) == 1 or _are_nested(found) else ""
    return ""


def _are_nested(stems: Sequence[str]) -> bool:
    return all(_plain(stem) in _plain(max(stems, key=len)) for stem in stems)


def _share(wanted: frozenset[str], found: frozenset[str]) -> float:
    return len(wanted & found) / len(wanted) if wanted else 0


def _in_a_homework(models: Sequence[Sketch], claims: Sequence[Claim], names_in: NamesIn) -> Owners:
    wanted = {claim: names_in(claim) for claim in claims}
    owners, unnamed = Owners(), []
    for model in models:
        fitting = [claim for claim in claims if wanted[claim] <= model.names]
        stem = _stem_in(model.name, [claim.stem for claim in claims])
        named = {claim for claim in claims if claim.stem == stem}
        if named and (named <= set(fitting) or not any(map(wanted.get, fitting))):
            owners[model.name] = named
            continue
        near = [claim for claim in claims if _share(wanted[claim], model.names) > 1 / 2]
        ranks = {
            claim: (claim.is_integer == model.is_integer, claim in fitting and len(wanted[claim]))
            for claim in (fitting or near)
        }
        owners[model.name] = {claim for claim in ranks if ranks[claim] == max(ranks.values())}
        unnamed.append(model)
    # A problem must not be scored as missing while its model may have gone to another.
    served = {claim for claimants in owners.values() for claim in claimants}
    for claim in [claim for claim in claims if claim not in served]:
        for model in unnamed:
            holders = owners[model.name]
            is_spare = any(
                sum(other in claimants for claimants in owners.values()) > 1 for other in holders
            )
            is_guess = (
                not any(map(wanted.get, holders)) and _share(wanted[claim], model.names) > 1 / 2
            )
            if not holders or is_spare or is_guess:
                owners[model.name] = holders | {claim}
    return {name: claimants or set(claims) for name, claimants in owners.items()}


def _for_one_assignment(models: Sequence[Sketch], claim: Claim, names_in: NamesIn) -> Owners:
    """Another version of the model stays a rival. Only a model of something else is set aside."""
    wanted = names_in(claim)
    stems = {model: _stem_in(model.name, (claim.stem, *claim.other_stems)) for model in models}

    def fits(model: Sketch) -> bool:
        return wanted <= model.names if wanted else model.is_integer == claim.is_integer

    ours = [model for model in models if stems[model] == claim.stem]
    ours = ours or [model for model in models if not stems[model] and fits(model)]

    def is_a_version(model: Sketch) -> bool:
        is_alike = any(_share(model.names, our_model.names) > 1 / 2 for our_model in ours)
        return not stems[model] and (is_alike or (bool(wanted) and fits(model)))

    return {
        model.name: {claim if not ours or model in ours or is_a_version(model) else _ELSEWHERE}
        for model in models
    }


def _owners_of(
    file: Sketch, models: Sequence[Sketch], owners: Owners, claims: Sequence[Claim]
) -> set[Claim]:
    """A file goes with the model of its own name, or its problem's, or the one that it is like."""
    alike = [m for m in models if m.name.rpartition(".")[0] == file.name.rpartition(".")[0]]
    shares = {model: _share(file.names, model.names) for model in models}
    is_a_pair = any(shares[model] > 1 / 2 for model in alike)
    if not is_a_pair and (stem := _stem_in(file.name, [claim.stem for claim in claims])):
        return {claim for claim in claims if claim.stem == stem}
    best = max([1 / 2, *shares.values()])
    alike = alike or [model for model in models if shares[model] == best]
    return {claim for model in alike for claim in owners[model.name]} or set(claims)


def others_files(
    sketches: Sequence[Sketch],
    claim: Claim,
    others: Sequence[Claim],
    names_in: NamesIn,
    language: str = "",
) -> list[str]:
    """Return the names of the files that are surely not for the problem with this claim."""
    models, claims = [file for file in sketches if file.kind == "model"], [claim, *others]
    if rivals := [other for other in others if language in (other.languages or [language])]:
        owners = _in_a_homework(models, [claim, *rivals], names_in)
    else:
        owners = _for_one_assignment(models, claim, names_in)
    for file in sketches:
        if file.kind != "model":
            owners[file.name] = _owners_of(file, models, owners, claims)
    return [name for name, claimants in owners.items() if claim not in claimants]
