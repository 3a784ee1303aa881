import re
from dataclasses import replace

import numpy as np
import pytest

import modgen
from tests.grading.support import (
    PLAIN,
    bound,
    data,
    edited,
)
from tests.support import (
    judge,
    random_table,
    sample,
    statuses,
)


@pytest.mark.parametrize(
    "cut", ["", "k: u + v <= sum{i in R} x[i] * max{j in C} (A[i,j] + B[i,j]);"]
)
def test_one_table_over_both_players_strategies(with_report, cut):
    table = modgen.king_queen().normal_form()
    model = (PLAIN + cut).replace(
        "param A{R,C}; param B{R,C};", "param U{R union C, R union C} default 0;"
    )
    cells = re.sub(
        r"(?m)^ (\w+) (c\d) (\S+) (\S+)\n", r" \1 \2 \3 \2 \1 \4\n", data(table)
    ).replace(": A B", "U")
    assert (
        statuses(
            judge(
                with_report(model.replace("A[i,j]", "U[i,j]").replace("B[i,j]", "U[j,i]") + cells)
            )
        )
        == "pppp"
    )


def tuples(pattern):
    table = modgen.king_queen().normal_form()
    cells = ((i, j, *map(float, table.payoff(i, j))) for i in range(4) for j in range(4))
    return f"set G := {' '.join(pattern.format(*cell) for cell in cells)};"


TUPLE_STYLES = {
    "one set": (
        {
            "set R; set C;": "set G dimen 4; set R := setof{(i,j,a,b) in G} i;"
            "set C := setof{(i,j,a,b) in G} j;"
        },
        "sum{(i,j,a,b) in G} a",
        "sum{(i,j,a,b) in G} b",
        tuples("(r{0},c{1},{2},{3})"),
    ),
    "beside sets in another order": (
        {"set R; set C;": "set R; set C; set G dimen 4;"},
        "sum{(i,j,a,b) in G} a",
        "sum{(i,j,a,b) in G} b",
        "set R := r3 r1 r2 r0; set C := c1 c0 c3 c2;" + tuples("(r{0},c{1},{2},{3})"),
    ),
    "numbered, by player": (
        {"set R; set C;": "param m; param n; set R := 0..m-1; set C := 0..n-1; set G dimen 4;"},
        "sum{(1,i,j,a) in G} a",
        "sum{(2,i,j,b) in G} b",
        "param m := 4; param n := 4;" + tuples("(1,{0},{1},{2}) (2,{0},{1},{3})"),
    ),
}


@pytest.mark.parametrize("style", TUPLE_STYLES)
def test_payoffs_in_a_set_of_tuples(with_report, translate, style):
    sets, first, second, given = TUPLE_STYLES[style]
    edits = {
        "param A{R,C}; param B{R,C};": "",
        "sum{j in C} A[i,j]": first,
        "sum{i in R} B[i,j]": second,
    }
    model = edited(PLAIN, sets | edits)
    assert statuses(judge(with_report(f"{model}data; {given}"))) == "pppp"
    typo = judge({"m.mod": f"{model}data; {given.replace('13.5', '13')}"}).parts
    assert "in G is 13, but" in typo["normal_form"].findings[0].message
    signed = model.replace("var v;", "var v >= 0;")
    [fault] = judge({"m.mod": f"{signed}data; {given}"}).parts["formulation"].findings
    assert translate(signed + fault.witness).problem.solve(5).status == "infeasible"


def test_a_game_that_is_written_in_reads_back():
    layout, game = bound(sample("s37")).layout, random_table(1, 4, 4)
    read = replace(layout, data=layout.holding(np.array(game.payoffs, float))).tables().payoffs
    assert np.allclose(read, np.array(game.payoffs, dtype=float))
