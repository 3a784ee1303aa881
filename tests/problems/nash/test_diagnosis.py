import re
import subprocess

import pytest

from modgen.mathprog.source import parse, render
from tests.grading.support import edited
from tests.support import (
    judge,
    needs_glpsol,
    sample,
)


@needs_glpsol
@pytest.mark.parametrize(
    ("student", "outcome"),
    [("s07", "OPTIMAL"), ("s12", "INTEGER EMPTY"), ("s38", "INTEGER OPTIMAL")],
)
def test_glpsol_reproduces_the_counterexample(scratch, student, outcome):
    witness = judge({"m.mod": sample(student)}).parts["formulation"].findings[0].witness
    pins = "\n".join(re.findall(r"(?m)^# (s\.t\. .*)", witness))
    assert pins
    (scratch / "m.mod").write_text(
        render(parse(sample(student)).before_solve()) + pins + "\nend;\n"
    )
    (scratch / "w.dat").write_text(witness)
    subprocess.run(
        ["glpsol", "-m", "m.mod", "-d", "w.dat", "-o", "w.out"], check=True, capture_output=True
    )
    assert f"Status:     {outcome}\n" in (scratch / "w.out").read_text()


@pytest.mark.parametrize("repairs", [False, True])
def test_integers_without_bounds_get_a_verdict(repairs):
    model = edited(
        sample("s24", "hw3.mod"), {"var r{i in N, S[i]} >= 0;": "var r{i in N, S[i]} integer;"}
    )
    found = judge({"m.mod": model}, repairs=repairs)
    assert found.parts["formulation"].status == "fail" and not found.is_interrupted
    assert bool(found.parts["formulation"].repair) == repairs
