import pytest

from modgen.mathprog.outputs.reader import read_output
from tests.support import SAMPLES


@pytest.mark.parametrize("name", ["highs-plain", "highs-pretty", "highs-sparse", "gurobi"])
def test_the_primal_values_are_read_and_nothing_else(name):
    output = read_output((SAMPLES / "solution-files" / f"{name}.sol").read_text(encoding="utf-8"))
    values = {name: one.value for name, one in output.columns.items() if one.value}
    assert values == pytest.approx({"v": 2 / 3, "x(a)": 1 / 3, "x(b)": 2 / 3}, abs=1e-6)
