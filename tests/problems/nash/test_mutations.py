"""Harmless rewrites never change a verdict, and harmful edits never pass."""

import json
import random
import re
import subprocess

import pytest

import modgen
from modgen.mathprog.source import parse, render
from tests.support import SAMPLE_CLASS, judge, needs_glpsol, sample, statuses

# Neither has an objective or a redundant constraint, so every edit below does harm.
DECLARATIONS = """set R; set C;
param A{R,C}; param B{R,C};
var x{R} >= 0; var y{C} >= 0;
var s{R} binary; var t{C} binary;
var u; var v;
"""
WITH_SLACK = """c1: sum{i in R} x[i] = 1;
c2: sum{j in C} y[j] = 1;
c3{i in R}: x[i] <= s[i];
c4{j in C}: y[j] <= t[j];
c5{i in R}: sum{j in C} A[i,j]*y[j] <= u;
c6{j in C}: sum{i in R} B[i,j]*x[i] <= v;
c7{i in R}: sum{j in C} A[i,j]*y[j] >= u - 100*(1 - s[i]);
c8{j in C}: sum{i in R} B[i,j]*x[i] >= v - 100*(1 - t[j]);
"""
PAIRWISE = """c1: sum{i in R} x[i] = 1;
c2: sum{j in C} y[j] = 1;
c3{i in R}: x[i] + s[i] <= 1;
c4{j in C}: y[j] + t[j] <= 1;
c5{i in R, k in R}: sum{j in C} (A[k,j] - A[i,j])*y[j] <= 100*s[i];
c6{j in C, k in C}: sum{i in R} (B[i,k] - B[i,j])*x[i] <= 100*t[j];
"""
EDITS = [
    (r"(?m)^c\d.*\n", ""),
    (r"<=", ">="),
    (r">= (?=[uv])", "<= "),
    (r"<= (?=[uv];)", "= "),
    (r" = 1", " <= 1"),
    (r" = 1", " >= 1"),
    (r" = 1", " = 2"),
    (r" binary", " >= 0, <= 1"),
    (r" >= 0", ""),
    (r" >= 0", " binary"),
    (r"100\*", "2*"),
    (r"A\[i,j\]", "B[i,j]"),
    (r"1 - (?=[st])", ""),
    (r"(?<=c3\{i in R)\}", ": i <> 'SS'}"),
]


def data(table, rows=None, columns=None):
    rows, columns = rows or range(table.shape[0]), columns or range(table.shape[1])
    cells = "".join(
        f" r{i} c{j} {float(table.payoff(i, j)[0])} {float(table.payoff(i, j)[1])}\n"
        for i in rows
        for j in columns
    )
    sets = (
        f"set R := {' '.join(f'r{i}' for i in rows)}; set C := "
        f"{' '.join(f'c{j}' for j in columns)};"
    )
    return f"data;\n{sets}\nparam : A B :=\n{cells};\nend;\n".replace("r0", "SS")


KING_QUEEN = data(modgen.king_queen().normal_form())
MUTANTS = [
    model[: match.start()] + replacement + model[match.end() :]
    for model in (DECLARATIONS + WITH_SLACK, DECLARATIONS + PAIRWISE)
    for pattern, replacement in EDITS
    for match in re.finditer(pattern, model)
] + [
    DECLARATIONS.replace("var u;", f"var u {bound};") + WITH_SLACK
    for bound in (">= 0", "<= 0", "integer")
]


@pytest.mark.parametrize("constraints", [WITH_SLACK, PAIRWISE])
def test_the_originals_pass(with_report, constraints):
    assert statuses(judge(with_report(DECLARATIONS + constraints + KING_QUEEN))) == "pppp"


def test_no_harmful_edit_passes_and_nearly_all_fail():
    found = {
        model: judge({"m.mod": model + KING_QUEEN}).parts["formulation"].status for model in MUTANTS
    }
    assert [model for model, status in found.items() if status == "pass"] == []
    assert len(found) > 60 and list(found.values()).count("review") <= len(found) / 20


def renamed_and_shuffled(model, draw):
    source = parse(model)
    declared = [s.name for s in source.statements if s.name]
    names = dict(
        zip(
            declared,
            draw.sample(
                [f"{stem}_{k}" for stem in ("p", "u", "M", "prob") for k in range(20)],
                len(declared),
            ),
            strict=True,
        )
    )
    statements = source.before_solve()
    constraints = [s for s in statements if s.kind in ("constraint", "objective")]
    variables = [s for s in statements if s.kind == "var"]
    ordered = [s for s in statements if s not in constraints + variables]
    ordered += draw.sample(variables, len(variables)) + draw.sample(constraints, len(constraints))
    text = "".join(render([s]).lstrip("\n") for s in ordered) + "data;" + source.data
    text = re.sub(
        r"(set \w+ :=)([\w ]+);",
        lambda m: f"{m[1]} {' '.join(draw.sample(m[2].split(), len(m[2].split())))};",
        text,
    )
    return re.sub(r"(?<![\w.'])[A-Za-z_]\w*(?![\w.'])", lambda m: names.get(m[0], m[0]), text)


@pytest.mark.parametrize(
    "student",
    [
        "s01",
        "s04",
        "s06",
        "s07",
        "s10",
        "s11",
        "s12",
        "s20",
        "s22",
        "s28",
        "s34",
        "s36",
        "s37",
        "s38",
    ],
)
def test_renaming_and_reordering_change_nothing(with_report, student):
    labels = json.loads((SAMPLE_CLASS / "labels.json").read_text(encoding="utf-8"))[student][
        "parts"
    ]
    found = judge(with_report(renamed_and_shuffled(sample(student), random.Random(student))))
    assert {part: found.parts[part].status for part in labels} == labels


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
