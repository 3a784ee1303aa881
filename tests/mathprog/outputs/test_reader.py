import pytest

from modgen.core.printed import by_their_digits, numbers_in
from modgen.formats.text import decode
from modgen.mathprog.outputs.reader import read_output
from tests.support import SAMPLE_CLASS

AMPL = """cbc 2.10.12: optimal solution; objective -2.375
p [*] :=
LL 0.540541   LS 0.459459
'big bet' 0
;

:       q      r     :=
CC   0.74359   0
CF   .         6.4
;

A [*,*] (tr)
:    a    b    :=
x    1    2
;

y :=
1 CC  0.25
;

u = 7
"""


@pytest.mark.parametrize(
    ("student", "outcome", "name", "value"),
    [
        ("s07", "optimal", "support1[SL]", 0),
        ("s07", "optimal", "prob2[FF]", 0.935676),
        ("s08", "optimal", "col_unused[SL]", 1),
        ("s10", "infeasible", "u1", 0),
        ("s14", "optimal", "X[BigBig]", 0.540540540540541),
        ("s27", "optimal", "#11", 0.459459459459459),
        ("s29", "optimal", "row(LS)", 0.45945946),
    ],
)
def test_solver_formats(student, outcome, name, value):
    (path,) = (SAMPLE_CLASS / student).glob("*.out")
    output = read_output(decode(path.read_bytes()).text)
    assert (output.outcome, output.columns[name].value) == (outcome, value)


def test_cbc_rows_before_columns_and_starred_lines():
    text = "Optimal - objective value 1\n 0 c1 1 0\n 1 c2 1 0\n 0 x(a) 0.5 0\n** 3 x(b~c) 2 0\n"
    assert {name: p.value for name, p in read_output(text).columns.items()} == {
        "x(a)": 0.5,
        "x(b~c)": 2,
    }


def test_ampl_display():
    assert {name: printed.value for name, printed in read_output(AMPL).assigned.items()} == {
        "p[LL]": 0.540541,
        "p[LS]": 0.459459,
        "p['big bet']": 0,
        "q[CC]": 0.74359,
        "r[CC]": 0,
        "r[CF]": 6.4,
        "A[a,x]": 1,
        "A[b,x]": 2,
        "y[1,CC]": 0.25,
        "u": 7,
    }


@pytest.mark.parametrize(
    ("texts", "tolerance"),
    [
        (["0.46", "0.54"], 5e-3),
        (["0.500", "0.459"], 5e-4),
        (["0.5", "0.459459"], 5e-7),
        (["1", "0"], 5e-6),
    ],
)
def test_tolerance_follows_the_digits(texts, tolerance):
    assert by_their_digits(texts)[0].tolerance == pytest.approx(tolerance)


def test_fractions_and_percentages_in_prose():
    assert [
        n.value for n in numbers_in("P1 plays K20Q10 17/37, or 54.1% of the time.")
    ] == pytest.approx([17 / 37, 0.541])
