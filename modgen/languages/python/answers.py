"""Tie the variables that `build` returns to the members of the answer, in whatever container."""

from collections.abc import Mapping, Sequence
from itertools import permutations, product

from modgen.formats.text import plural
from modgen.grading.signature import Axis, MisfitError, Subscript
from modgen.languages.python.replies import Linear
from modgen.programs.names import Key

Returned = Mapping[tuple[Subscript, ...], Linear]
_MOST_TURNED = 4


class WrongCountError(MisfitError):
    def __init__(self, name: str, count: int, wanted: int) -> None:
        has = plural(count, "member")
        fault = "but not by the data's labels"
        fault = fault if count == wanted else f"where the data calls for {wanted}"
        super().__init__(f"returns {has} of `{name}`, {fault}")


def _labels(
    given: list[Subscript], axis: Axis, is_by_position: bool
) -> dict[Subscript, str] | None:
    """Map a student's subscripts to labels, as they are or else by their order."""
    by_subscript = {subscript: label for label, subscript in axis.subscripts.items()}
    every = list(axis.subscripts)
    wanted = [label for label in every if label != axis.spare]
    are_known = by_subscript.keys() >= set(given)
    has_all = set(given) >= {axis.subscripts[label] for label in wanted}
    if has_all and (are_known or (len(given) != len(every) and not is_by_position)):
        return by_subscript
    are_numbers = all(isinstance(subscript, int) for subscript in given)
    if are_numbers or is_by_position:
        in_order = sorted(given, key=float) if are_numbers else given
        for labels in (wanted, every):
            if len(labels) == len(given):
                return dict(zip(in_order, labels, strict=True))
    is_sparse = not is_by_position and (are_known or not by_subscript.keys().isdisjoint(given))
    return by_subscript if is_sparse else None


def _in_the_handouts_order(returned: Returned, axes: Sequence[Axis]) -> Returned:
    """Put the subscripts in the handout's order, if their labels show which set each is from."""
    known = [set(axis.subscripts.values()) for axis in axes]
    for order in permutations(range(len(axes))) if len(axes) <= _MOST_TURNED else ():
        if all(
            key[k] in subscripts
            for key in returned
            for k, subscripts in zip(order, known, strict=True)
        ):
            return {tuple(key[k] for k in order): member for key, member in returned.items()}
    return returned


def members_of(
    name: str, returned: Returned, axes: Sequence[Axis], known: Sequence[Key], is_by_position: bool
) -> dict[Key, Linear]:
    """Key the returned members by the problem's labels. Raise `MisfitError` if nothing fits.

    `known` are the subscripts that the reference has.
    """
    wanted = list(product(*([a for a in axis.subscripts if a != axis.spare] for axis in axes)))
    wanted = wanted if is_by_position else list(known)
    if {len(key) for key in returned} - {len(axes)}:
        if len(returned) != len(wanted) or {len(key) for key in returned} != {1}:
            raise WrongCountError(name, len(returned), len(wanted))
        return dict(zip(wanted, returned.values(), strict=True))
    returned = returned if is_by_position else _in_the_handouts_order(returned, axes)
    labels = [
        _labels(list(dict.fromkeys(key[place] for key in returned)), axis, is_by_position)
        for place, axis in enumerate(axes)
    ]
    found: dict[Key, Linear] = {}
    for key, member in returned.items():
        labelled_key = tuple((by or {}).get(part, "") for by, part in zip(labels, key, strict=True))
        if all(labelled_key):
            found[labelled_key] = member
    if None in labels or (is_by_position and not found.keys() >= set(wanted)):
        raise WrongCountError(name, len(returned), len(wanted))
    return found
