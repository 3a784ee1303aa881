"""A model that is written out in Python has the optimum that GLPK finds for it."""

import pytest

from modgen.problems.own.brief import Brief
from modgen.problems.own.script import of_a_reference

DECLARED = "set I; param c{I}; param n; set E within I cross I; set N{I}; var x{I} >= 0, <= 9;"
DATA = """data; set I := a 'b c' lambda; param c := a 2, 'b c' 3, lambda 7; param n := 4;
set E := (a,'b c') (a,lambda); set N[a] := lambda; set N['b c'] := ; set N[lambda] := a 'b c';"""


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize(
    "statements",
    [
        "r{i in I}: sum{(i,j) in E} x[j] / 2 + x[i] <= n - -1;",
        "r{i in I diff {'a'}: card(N[i]) > 0 or not c[i] <> 3}: 1 <= x[i] <= c[i] mod 4;",
        "param f{k in 0..n} := if k = 0 then 1 else k * f[k-1]; r: sum{i in I} x[i] <= f[n] div 5;",
        "set T := setof{(i,j) in E} j union {'a'}; r{t in T inter N['a']}: 2^2 * x[t] <= 7 less 2;",
        "var from{E, 1..n by 2} binary; r{(i,j) in E}: x[j] = sum{k in 1..n by 2} k * from[i,j,k];",
        "r{i in I: forall{j in N[i]} c[j] < c[i]}: x[i] <= min(ceil(c[i] / 2), max{j in I} c[j]);",
        "var y integer, <= 2; r{(i,j) in I cross I: (i,j) not in E and i < j}: x[i] - x[j] >= -y;",
    ],
)
def test_the_script_has_the_models_optimum(statements):
    model = f"{DECLARED} maximize z: 1 + sum{{i in I}} c[i] * x[i]; {statements} {DATA}"
    assert not isinstance(found := of_a_reference(Brief(model, "", ("x",), False)), str), found


def test_what_cannot_be_written_is_named():
    model = f"{DECLARED} maximize z: x['a'];\nr: x[substr('ab', 1, 1)] <= 1; {DATA}"
    assert "line 2 has `substr`" in of_a_reference(Brief(model, "", ("x",), False))
