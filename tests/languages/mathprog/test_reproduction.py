import pytest

import modgen
from tests.grading.support import (
    KING_QUEEN,
    PLAIN,
    data,
)
from tests.support import (
    judge,
    statuses,
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1.0 0.0\n0.0 1.0", "r"),
        ("1.0 0.0\n1.0 0.0", "p"),
        ("0.0 1.0\n0.0 1.0", "p"),
        ("0.5 0.5\n0.5 0.5", "p"),
        ("0.4 0.6\n0.5 0.5", "f"),
    ],
)
def test_printed_text_may_come_from_any_optimum(text, expected):
    game = modgen.bimatrix([[1, 0], [0, 1]], [[1, 0], [0, 1]])
    printing = (
        'solve; printf{i in R} "%.1f ", x[i]; printf "\\n"; printf{j in C} "%.1f ", y[j]; printf '
        '"\\n";\n'
    )
    assert (
        statuses(judge({"m.mod": PLAIN + printing + data(game), "m.out": text}, game))[3]
        == expected
    )


@pytest.mark.parametrize("prefix", ["z_", "C000000"])
def test_columns_that_an_exported_file_renumbered(translate, prefix):
    values = translate(PLAIN + KING_QUEEN).problem.solve(5).values
    lines = (f" {j} {prefix}{j + 1} {value:.8g} 0" for j, value in enumerate(values))
    output = "\n".join(["Optimal - objective value 0", *lines])
    assert statuses(judge({"m.mod": PLAIN + KING_QUEEN, "m.out": output})) == "pppp"


def test_one_decimal_and_no_last_line_feed():
    printing = 'solve; printf{i in R} "%.1f,", x[i]; printf{j in C} "%.1f,", y[j];\n'
    output = "0.0,0.0,0.5,0.5,0.7,0.3,0.0,0.0,Model has been successfully processed\n"
    assert statuses(judge({"m.mod": PLAIN + printing + KING_QUEEN, "m.out": output})) == "pppp"


@pytest.mark.parametrize(("columns", "expected"), [(18, "p"), (1, "r")])
def test_a_log_without_a_solution_must_be_of_a_program_of_this_size(columns, expected):
    log = f"26 rows, {columns} columns, 9 non-zeros\nPROBLEM HAS NO INTEGER FEASIBLE SOLUTION\n"
    model = PLAIN.replace("var v;", "var v >= 0;") + KING_QUEEN
    assert statuses(judge({"m.mod": model, "m.out": log}))[3] == expected
