"""The conditions that the answers of several problems share."""

from collections.abc import Iterable, Iterator, Sequence

from modgen.grading.instances import Condition


def not_negative(names: Iterable[str]) -> Iterator[Condition]:
    for name in names:
        words = (f"The probability {name} is ", ", which is negative.")
        yield Condition("negative-probability", {name: 1}, 0, words)


def distribution(names: Sequence[str]) -> Iterator[Condition]:
    words = ("The probabilities add up to ", ", and not to 1.")
    yield Condition("no-sum-to-one", dict.fromkeys(names, 1), 1, words, is_equation=True)
    yield from not_negative(names)
