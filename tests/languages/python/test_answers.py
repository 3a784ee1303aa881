import pytest

from modgen.grading.signature import Axis, MisfitError
from modgen.languages.python.answers import members_of

ROWS = {"a": 0, "b": 1, "c": 2}


def tied(keys, axes, known=(), is_by_position=True):
    returned = {key if isinstance(key, tuple) else (key,): key for key in keys}
    found = members_of("x", returned, axes, known, is_by_position)
    return {"".join(labels): key for labels, key in found.items()}


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ([0, 1, 2], {"a": 0, "b": 1, "c": 2}),
        ([0, 2], {"a": 0, "c": 2}),
        ([0, 1], {"a": 0, "c": 1}),
        ([3, 1], {"a": 1, "c": 3}),
        (["up", "down"], {"a": "up", "c": "down"}),
    ],
)
def test_a_mix_with_or_without_the_target(keys, expected):
    assert tied(keys, [Axis(ROWS, "b")]) == expected


def test_a_flat_list_goes_row_by_row_and_a_wrong_count_is_refused():
    axes = [Axis({"a": 0, "b": 1}), Axis(ROWS)]
    assert tied(range(6), axes)["ba"] == 3
    with pytest.raises(MisfitError, match="returns 5 members of `x`, where the data calls for 6"):
        tied(range(5), axes)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [([0, 1, 2, 3], [1, 2, 3]), ([0, 1, 2], [0, 1, 2]), ([1, 3], [1, None, 3])],
)
def test_periods_by_their_labels_as_a_list_or_only_in_part(keys, expected):
    found = tied(keys, [Axis({"1": 1, "2": 2, "3": 3})], [("1",), ("2",), ("3",)], False)
    assert [found.get(label) for label in "123"] == expected


def test_subscripts_in_another_order_are_known_by_their_labels():
    axes, known = [Axis({"p": "p", "q": "q"}), Axis({"1": 1})], [("p", "1"), ("q", "1")]
    assert tied([(1, "p"), (1, "q")], axes, known, False) == {"p1": (1, "p"), "q1": (1, "q")}
