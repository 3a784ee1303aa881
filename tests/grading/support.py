"""A plain right model, from which tests make the ones that they need."""

import re

import modgen
from modgen.languages.mathprog.files.kinds import Text
from modgen.languages.mathprog.models.compiling import compile_model
from modgen.languages.mathprog.scratch_model import ScratchModel
from modgen.problems.game_data.given import GivenGame
from modgen.problems.nash.problem import PROBLEM
from tests.support import judge, sample

# None has an objective or a redundant constraint, so any edit of one does harm.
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
WITH_REGRETS = """var r{R} >= 0; var q{C} >= 0;
c1: sum{i in R} x[i] = 1;
c2: sum{j in C} y[j] = 1;
c3{i in R}: x[i] <= 1 - s[i];
c4{j in C}: y[j] <= 1 - t[j];
c5{i in R}: r[i] = u - sum{j in C} A[i,j]*y[j];
c6{j in C}: q[j] = v - sum{i in R} B[i,j]*x[i];
param M := (max{i in R, j in C} max(A[i,j], B[i,j])) - (min{i in R, j in C} min(A[i,j], B[i,j]));
c7{i in R}: r[i] <= M*s[i];
c8{j in C}: q[j] <= M*t[j];
"""
PAIRWISE = """c1: sum{i in R} x[i] = 1;
c2: sum{j in C} y[j] = 1;
c3{i in R}: x[i] + s[i] <= 1;
c4{j in C}: y[j] + t[j] <= 1;
c5{i in R, k in R}: sum{j in C} (A[k,j] - A[i,j])*y[j] <= 100*s[i];
c6{j in C, k in C}: sum{i in R} (B[i,k] - B[i,j])*x[i] <= 100*t[j];
"""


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
PLAIN = DECLARATIONS + WITH_SLACK
RIGHT = PLAIN + KING_QUEEN
MODEL, REPORT = sample("s20"), sample("s20", "poker_game.out")
FORMULATION, DATA = MODEL.split("data;")
PRACTICE = "data; set R := a b; set C := c d; param : A B := a c 1 0 a d 0 1 b c 0 1 b d 1 0; end;"


def edited(text, edits):
    for old, new in edits.items():
        assert old in text, old
        text = text.replace(old, new)
    return text


def compiled(text, *data_texts):
    return compile_model(Text("m.mod", text), [Text("m.dat", one) for one in data_texts])


def attempt(text, game=None):
    given = GivenGame(game or modgen.king_queen())
    submission = ScratchModel.read(compiled(text), PROBLEM.contract(given), given.game)
    return PROBLEM.attempt(given, submission)


def bound(text):
    return attempt(text).submission.found_tables


def repair_of(text, *data_texts, game=None):
    """The formulation's verdict, with whatever repair is found."""
    files = {"m.mod": text} | {f"m{k}.dat": one for k, one in enumerate(data_texts)}
    return judge(files, game, repairs=True).parts["formulation"]


def words(text):
    return re.findall(r"\w+|\S", text)


def assert_is_restored(right, edits):
    """A model that was broken by these edits is repaired to just what it was, as one mistake."""
    repair = repair_of(edited(right, edits)).repair
    assert repair and words(repair.text) == words(right)
    assert (repair.size, len(repair.causes)) == (1, 1)
