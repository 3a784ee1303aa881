"""Several right models of each problem, in parts that a test can change one at a time."""

import re
from typing import NamedTuple

from modgen.equilibria.formulations.data_sections import declarations
from tests.grading.support import KING_QUEEN
from tests.problems.game_data.support import graded, reference
from tests.support import judge


class Constraint(NamedTuple):
    domain: str
    left: str
    relation: str
    right: str

    @property
    def subscripts(self):
        dummies = re.findall(r"(\w+) in ", self.domain.partition(":")[0])
        return f"[{','.join(dummies)}]" if dummies else ""

    def __str__(self):
        return f"{self.domain}: {self.left} {self.relation} {self.right}"


class Model(NamedTuple):
    problem: str
    declarations: str
    """Those that follow the problem's data."""
    objective: str
    constraints: tuple[Constraint, ...]

    @property
    def text(self):
        rows = [f"s.t. row{k}{one};" for k, one in enumerate(self.constraints)]
        return "\n".join([_HEADS[self.problem], self.declarations, self.objective, *rows, ""])

    def edited(self, old, new):
        assert old in self.text, old
        rows = (Constraint(*(part.replace(old, new) for part in row)) for row in self.constraints)
        parts = (part.replace(old, new) for part in (self.declarations, self.objective))
        return Model(self.problem, *parts, tuple(rows))

    def formulation(self, *, same_labels=False):
        """The grader's verdict. With `same_labels`, Nash models with mixed-up subscripts run."""
        if self.problem == "nash":
            game = _NUMBERED_GAME if same_labels else KING_QUEEN
            return judge({"m.mod": self.text + game}).parts["formulation"]
        data = "data;" + reference(self.problem).partition("\ndata;")[2]
        return graded(self.problem, {"m.mod": self.text + data}).parts["formulation"]


_NUMBERED_GAME = re.sub(r"\b[rc](\d)\b", r"\1", KING_QUEEN.replace("SS", "r0"))
_TABLE = "set S1; set S2; param A{S1, S2};"
_HEADS = {
    "nash": "set R; set C; param A{R, C}; param B{R, C};",
    "minimax": _TABLE,
    "dominance": f"{_TABLE} param target symbolic in S1;",
    "correlated": f"{_TABLE} param B{{S1, S2}};",
    "sequence": declarations(),
}


def constraint(line):
    """The relation stands between double spaces, after the domain if there is one."""
    return Constraint(*re.fullmatch(r"(?:(\{.*?\})  )?(.*)  (<=|>=|=)  (.*)", line).groups(""))


def _model(problem, declared, objective, *lines):
    return Model(problem, declared, objective, tuple(map(constraint, lines)))


_MIXES = "var x{R} >= 0; var y{C} >= 0; var s{R} binary; var t{C} binary;"
_TOTALS = ("sum{i in R} x[i]  =  1", "sum{j in C} y[j]  =  1")
_RANGES = """
param hi1 := max{i in R, j in C} A[i,j]; param lo1 := min{i in R, j in C} A[i,j];
param hi2 := max{i in R, j in C} B[i,j]; param lo2 := min{i in R, j in C} B[i,j];"""
_OTHERS = "{i in S1 diff {target}}"

RIGHT = [
    _model(
        "nash",
        f"{_RANGES} {_MIXES} var u; var v;",
        "",
        *_TOTALS,
        "{i in R}  x[i]  <=  s[i]",
        "{j in C}  y[j]  <=  t[j]",
        "{i in R}  sum{j in C} A[i,j] * y[j]  <=  u",
        "{j in C}  sum{i in R} B[i,j] * x[i]  <=  v",
        "{i in R}  u - sum{j in C} A[i,j] * y[j]  <=  (hi1 - lo1) * (1 - s[i])",
        "{j in C}  v - sum{i in R} B[i,j] * x[i]  <=  (hi2 - lo2) * (1 - t[j])",
    ),
    _model(
        "nash",
        f"param M := 100; {_MIXES} var u; var v; var r{{R}} >= 0; var q{{C}} >= 0;",
        "maximize welfare: u + v;",
        *_TOTALS,
        "{i in R}  r[i]  =  u - sum{j in C} A[i,j] * y[j]",
        "{j in C}  q[j]  =  v - sum{i in R} B[i,j] * x[i]",
        "{i in R}  x[i]  <=  1 - s[i]",
        "{j in C}  y[j]  <=  1 - t[j]",
        "{i in R}  r[i]  <=  M * s[i]",
        "{j in C}  q[j]  <=  M * t[j]",
    ),
    _model(
        "nash",
        f"param M := 2 * max{{i in R, j in C}} max(abs(A[i,j]), abs(B[i,j])); {_MIXES}",
        "",
        *_TOTALS,
        "{i in R}  x[i]  <=  s[i]",
        "{j in C}  y[j]  <=  t[j]",
        "{i in R, k in R}  sum{j in C} (A[k,j] - A[i,j]) * y[j]  <=  M * (1 - s[i])",
        "{j in C, k in C}  sum{i in R} (B[i,k] - B[i,j]) * x[i]  <=  M * (1 - t[j])",
    ),
    _model(
        "minimax",
        "var x{S1} >= 0; var v;",
        "maximize value: v;",
        "sum{i in S1} x[i]  =  1",
        "{j in S2}  sum{i in S1} A[i,j] * x[i]  >=  v",
    ),
    _model(
        "minimax",
        "param K := 1 - min{i in S1, j in S2} A[i,j]; var x{S1} >= 0; var v >= 0;",
        "maximize value: v - K;",
        "sum{i in S1} x[i]  <=  1",
        "{j in S2}  v  <=  sum{i in S1} (A[i,j] + K) * x[i]",
    ),
    _model(
        "minimax",
        "param top := max{i in S1, j in S2} A[i,j]; var x{S1}; var w; var gap{S2} >= 0;",
        "minimize loss: w;",
        "sum{i in S1} x[i]  =  1",
        "{i in S1}  x[i]  >=  0",
        "w + top  >=  0",
        "{j in S2}  w + sum{i in S1} A[i,j] * x[i]  =  gap[j]",
    ),
    _model(
        "dominance",
        "var x{S1 diff {target}} >= 0; var margin;",
        "maximize advantage: margin;",
        f"sum{_OTHERS} x[i]  =  1",
        f"{{j in S2}}  sum{_OTHERS} A[i,j] * x[i]  >=  A[target,j] + margin",
    ),
    _model(
        "dominance",
        "param D{i in S1, j in S2} := A[i,j] - A[target,j]; var x{S1 diff {target}} >= 0;"
        "var margin; var up >= 0; var down >= 0;",
        "minimize shortfall: down - up;",
        f"sum{_OTHERS} x[i]  =  1",
        "margin  =  up - down",
        f"{{j in S2}}  margin  <=  sum{_OTHERS} D[i,j] * x[i]",
    ),
    _model(
        "correlated",
        "var p{S1, S2} >= 0;",
        "maximize welfare: sum{i in S1, j in S2} (A[i,j] + B[i,j]) * p[i,j];",
        "sum{i in S1, j in S2} p[i,j]  =  1",
        "{i in S1, k in S1}  sum{j in S2} (A[i,j] - A[k,j]) * p[i,j]  >=  0",
        "{j in S2, k in S2}  sum{i in S1} (B[i,j] - B[i,k]) * p[i,j]  >=  0",
    ),
    _model(
        "correlated",
        "var p{S1, S2} >= 0; var u; var v;",
        "maximize welfare: u + v;",
        "sum{i in S1, j in S2} p[i,j]  =  1",
        "u  =  sum{i in S1, j in S2} A[i,j] * p[i,j]",
        "v  <=  sum{i in S1, j in S2} B[i,j] * p[i,j]",
        "{i in S1, k in S1: k <> i}  sum{j in S2} A[i,j] * p[i,j]  >=  "
        "sum{j in S2} A[k,j] * p[i,j]",
        "{j in S2, k in S2: k <> j}  sum{i in S1} B[i,j] * p[i,j]  >=  "
        "sum{i in S1} B[i,k] * p[i,j]",
    ),
    _model(
        "sequence",
        "var x{SEQ1} >= 0; var u; var v{INFO2};",
        "maximize value: u;",
        "x[0]  =  1",
        "{h in INFO1}  sum{s in SEQ1: at1[s] = h} x[s]  =  x[parent1[h]]",
        "{t in SEQ2}  (if t = 0 then u else v[at2[t]])  <=  "
        "sum{(s,t) in ENDS} A[s,t] / scale * x[s] + sum{g in INFO2: parent2[g] = t} v[g]",
    ),
    _model(
        "sequence",
        "var x{SEQ1} >= 0; var v{INFO2}; var earned{SEQ2};",
        "maximize value: earned[0];",
        "x[0]  =  1",
        "{h in INFO1}  x[parent1[h]] - sum{s in SEQ1: at1[s] = h} x[s]  =  0",
        "{t in SEQ2}  earned[t]  =  "
        "sum{(s,t) in ENDS} A[s,t] * x[s] + sum{g in INFO2: parent2[g] = t} v[g]",
        "{t in SEQ2: t > 0}  earned[t]  >=  v[at2[t]]",
    ),
]
PROBLEMS = list(dict.fromkeys(model.problem for model in RIGHT))


def right_models(problem):
    return [model for model in RIGHT if model.problem == problem]
