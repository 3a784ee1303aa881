import pytest

from tests.grading.support import (
    KING_QUEEN,
    PLAIN,
    compiled,
)


@pytest.mark.parametrize(("word", "is_rewritten"), [("default", False), (":=", True)])
def test_a_table_that_is_a_formula_can_be_opened_to_data(word, is_rewritten):
    text = PLAIN.replace(
        "param B{R,C};", f"param B{{R,C}}; param D{{i in R, j in C}} {word} -B[i,j];"
    )
    original = compiled(text.replace("B[i,j]*", "D[i,j]*") + KING_QUEEN)
    plain, opened = list(original.model.openings())[:2]
    assert ("D" in plain.data.params, opened.data.params["D"]["SS", "c3"]) == (False, 10)
    assert (opened.program(opened.data), opened.is_rewritten) == (original.program, is_rewritten)


def test_what_a_name_depends_on():
    model = compiled(PLAIN + "param M := max{i in R} A[i,'c0'];" + KING_QUEEN).model
    assert (model.depends_on(["M"]), model.depends_on(["x"])) == ({"A", "R", "C"}, {"R"})
