"""The places in which a student's data differs from the assignment's, in the student's labels."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from modgen.mathprog.data import written
from modgen.problems.own.matching import UNPAIRED, LabelledData, Renaming
from modgen.programs.data import Value
from modgen.programs.names import Key, join_name


class Slip(NamedTuple):
    message: str
    hint: str
    cell: str = ""
    """If one value is wrong, this names it."""


def _is_same(first: Value, second: Value) -> bool:
    if isinstance(first, str) or isinstance(second, str):
        return first == second
    return math.isclose(first, second, rel_tol=1e-12)


def _of_a_set(name: str, member: Key, *, is_extra: bool) -> Slip:
    shown = member[0] if len(member) == 1 else f"({','.join(member)})"
    message = f"`{name}` {'should not have' if is_extra else 'lacks'} {shown}."
    return Slip(message, f"`{name}` has other members than it should.")


def slips_in(typed: LabelledData, true: LabelledData, renaming: Renaming) -> Iterator[Slip]:
    """A label too many or too few is one slip, with all the cells and pairs that it is in."""
    back = {theirs: mine for mine, theirs in renaming.items()}
    extra = [label for label in typed.labels if label not in renaming]
    for label in extra:
        yield _of_a_set(label.base, (label.text,), is_extra=True)
    for label in true.labels:
        if label not in back:
            yield _of_a_set(label.base, (label.text,), is_extra=False)

    wanted, extra_texts = true.renamed(back), {label.text for label in extra}
    for name, family in typed.data.sets.items():
        for key in [key for key in family if key in wanted.sets[name]]:
            has, needs = family[key], wanted.sets[name][key]
            for member in (*has, *needs):
                is_counted = any(text in extra_texts or UNPAIRED in text for text in member)
                if (member in has) != (member in needs) and not is_counted:
                    yield _of_a_set(join_name(name, key), member, is_extra=member in has)
    # A cell that is absent along with its label or its pair is no slip of its own.
    has_other_members = any(
        sorted(members) != sorted(wanted.sets[name].get(key, ()))
        for name, family in typed.data.sets.items()
        for key, members in family.items()
    ) or any(typed.data.params[name] != wanted.params[name] for name in typed.origins.sizes)
    for name, cells in typed.data.params.items():
        for key, value in cells.items():
            right, cell = wanted.params[name].get(key), join_name(name, key)
            if right is not None and not _is_same(value, right):
                message = f"`{cell}` is {written(value)}, but should be {written(right)}."
                yield Slip(message, f"`{cell}` is wrong.", cell)
        for key, right in wanted.params[name].items():
            cell = join_name(name, key)
            if (
                key not in cells
                and not any(UNPAIRED in text for text in key)
                and not has_other_members
            ):
                message = f"`{cell}` has no value, but should be {written(right)}."
                yield Slip(message, f"`{cell}` has no value.")
