import pytest

from tests.grading.support import (
    KING_QUEEN,
    PLAIN,
    assert_is_restored,
    edited,
    repair_of,
)
from tests.support import judge

NUMBERED = KING_QUEEN.replace("SS", "r0").replace("set R := r0 r1 r2 r3; set C := c0 c1 c2 c3;", "")
NUMBERED = edited(NUMBERED, {f"{prefix}{k}": str(k + 1) for prefix in "rc" for k in range(4)})


def sized(declarations, rows, columns):
    return edited(
        PLAIN,
        {
            "set R; set C;": declarations,
            "{R,C}": f"{{{rows},{columns}}}",
            "R}": f"{rows}}}",
            "C}": f"{columns}}}",
        },
    )


@pytest.mark.parametrize(
    ("model", "is_separate"),
    [
        (sized("", "1..4", "1..4"), False),
        (sized("param n := 4;", "1..n", "1..n"), True),
        (sized("param m := 4; param n := 4; set R := 1..m; set C := 1..n;", "R", "C"), False),
        (sized("set R := 1..4; set C := {1, 2, 3, 4};", "R", "C"), True),
        (sized("set S := 1..4;", "S", "S"), False),
    ],
    ids=lambda given: str(given).partition("\n")[0],
)
def test_the_size_moves_to_the_data(model, is_separate):
    given = {"m.dat": NUMBERED} if is_separate else {}
    repair = repair_of(model + ("" if given else NUMBERED), *given.values()).repair
    assert (repair.causes, repair.size) == (("Size fixed in the model",), 1)
    again = judge({"m.mod": repair.text} | given).parts
    assert (again["normal_form"].status, again["formulation"].status) == ("pass", "pass")


@pytest.mark.parametrize(
    ("right", "edits"),
    [
        (sized("param m >= 1; param n >= 1;", "1..m", "1..n"), {"m >= 1": "m >= 1, <= 5"}),
        (sized("param m; param n;", "1..m", "1..n"), {"c8{j in 1..n}": "c8{j in 1..4}"}),
        (sized("param m; param n;", "1..m", "1..n"), {"c2: sum{j in 1..n}": "c2: sum{j in 1..m}"}),
    ],
)
def test_a_cap_or_one_wrong_range(right, edits):
    assert_is_restored(
        right + NUMBERED.replace("data;", "data; param m := 4; param n := 4;"), edits
    )
