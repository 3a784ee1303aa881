import pytest

from tests.grading.support import (
    KING_QUEEN,
    PLAIN,
)
from tests.support import (
    judge,
    statuses,
)


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        (
            ": x :=\nSS 0\nr1 0\nr2 0.459459\nr3 0.540541\n;\ny [*] :=\nc0 0.74359 c1 0.25641\nc2 "
            "0 c3 0\n;\n",
            "pp",
        ),
        (
            ": x :=\nSS 0\nr1 0\nr2 0.540541\nr3 0.459459\n;\ny [*] :=\nc0 0.74359 c1 0.25641\nc2 "
            "0 c3 0\n;\n",
            "ff",
        ),
        (
            "Optimal - objective value 0\n 2 x(r2) 0.45945946 0\n 3 x(r3) 0.54054054 0\n 4 y(c0) "
            "0.74358974 0\n 5 y(c1) 0.25641026 0\n",
            "pf",
        ),
        ("I play r2 with 17/37 and r3 with 20/37.\nShe plays c0 with 29/39, c1 with 10/39.", "pr"),
        ("I play r2 with 20/37 and r3 with 17/37.\nShe plays c0 with 29/39, c1 with 10/39.", "fr"),
        (
            "Optimal - objective value 0\n 2 x(r2) 0.45945946 0\n 3 x(r3) 0.54054054 0\n"
            " 4 other(c0) 1 0\n 5 q_5 0.74358974 0\n 6 q_6 0.25641026 0\n",
            "pf",
        ),
        ("INTEGER OPTIMAL SOLUTION FOUND\nTime used: 0.0 secs\n", "mr"),
        ("PROBLEM HAS NO INTEGER FEASIBLE SOLUTION\n", "ff"),
        ("Status:     INTEGER UNDEFINED\n", "ff"),
        ("TIME LIMIT EXCEEDED; SEARCH TERMINATED\nStatus:     INTEGER UNDEFINED\n", "rr"),
        ("She bluffs 0.459459 and not 0.540541; he folds 0.74359, calls 0.25641.", "rr"),
        ("INTEGER OPTIMAL SOLUTION FOUND\nbluff 0.459459 0.540541 fold 0.74359 0.25641", "rr"),
        ("She mixes 0.5 and 0.5, and he mixes 0.75 and 0.25.", "rr"),
    ],
)
def test_outputs(output, expected):
    assert statuses(judge({"m.mod": PLAIN + KING_QUEEN, "m.out": output}))[2:] == expected
