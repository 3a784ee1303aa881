"""Files as they arrive, outputs in every form, and other games."""

import random
import re
import tarfile

import pytest

import modgen
from modgen.course.documents.reference import Reference
from modgen.grading.files.collection import Collection, SubmittedFile
from modgen.grading.grader import judge_files
from tests.problems.nash.test_mutations import DECLARATIONS, KING_QUEEN, WITH_SLACK, data
from tests.support import codes, judge, judge_folder, sample, statuses

MODEL, REPORT = sample("s20"), sample("s20", "poker_game.out")
FORMULATION, DATA = MODEL.split("data;")
PLAIN = DECLARATIONS + WITH_SLACK
PRACTICE = "data; set R := a b; set C := c d; param : A B := a c 1 0 a d 0 1 b c 0 1 b d 1 0; end;"


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (
            {
                "a.txt": MODEL.encode("utf-16"),
                "b": REPORT.replace("\n", "\r\n").encode("utf-16-le"),
            },
            "pppp",
        ),
        (
            {
                "A.MOD": ("# \xe9t\xe9\n" + MODEL).replace("\n", "\r").encode("latin-1"),
                "A.OUT": REPORT,
            },
            "pppp",
        ),
        ({"m.mod": MODEL.replace(" -", " \u2212"), "m.out": REPORT}, "pppp"),
        (
            {
                "m.mod": FORMULATION,
                "numbers": DATA,
                "m.out": REPORT,
                "README": "Run it with glpsol 5.0",
            },
            "pppp",
        ),
        (
            {
                "m.mod": MODEL,
                "m.mod~": sample("s07"),
                "#m.mod#": sample("s12"),
                "m.out": REPORT,
                "x.pdf": b"%PDF",
            },
            "pppp",
        ),
        ({"m.mod": PLAIN, "practice.dat": PRACTICE, "poker.dat": KING_QUEEN}, "ppmm"),
        ({"m.mod": MODEL, "other.mod": sample("s07"), "m.out": REPORT}, "rrrr"),
        ({"m.mod": MODEL, "m.out": REPORT, "old.out": REPORT.replace("0.459459", "0.4")}, "pprr"),
        (
            {"m.mod": MODEL, "m.out": REPORT, "practice.out": sample("s23", "poker_game.out")},
            "pppp",
        ),
        (
            {
                "m.mod": MODEL,
                "m.out": REPORT,
                "notes.md": "I wrote\nvar x{S} >= 0;\nfor each player.",
            },
            "pppp",
        ),
        ({"m.mod": MODEL, "session.txt": f"$ cat m.mod\n{MODEL}$ cat m.out\n{REPORT}"}, "pppp"),
        ({"m.mod": MODEL + REPORT}, "pppp"),
        ({"homework.pdf": b"%PDF-1.7"}, "rrrr"),
        ({"m.mod": MODEL, "screenshot.png": b"\x89PNG"}, "pprr"),
        ({"m.mod": FORMULATION}, "mrmm"),
        ({"m.out": REPORT}, "mmpm"),
        ({}, "mmmm"),
        ({"m.mod": "", "m.out": " \n"}, "mmmm"),
        ({"nash.jl": "using JuMP\nx = [0.5, 0.5]", "m.out": REPORT}, "rrpr"),
        ({"nash.gms": "Variables x(i);\nrake = 0.05;"}, "rrmr"),
        ({"nash.py": f'MODEL = """\n{MODEL}"""'}, "rrmr"),
        ({"work.ipynb": '{"cells": []}'}, "rrrr"),
        ({"model.txt": "maximise u, with x and y adding up to 1", "m.out": REPORT}, "rrpr"),
        ({"poker.dat": DATA, "m.out": REPORT}, "rrpr"),
        ({"m.mod": FORMULATION, "payoffs.xlsx": b"PK\x03\x04"}, "rrrr"),
        ({"m.mod": MODEL, "m.run": "model m.mod;\nsolve;"}, "ppmm"),
        ({"m.mod": MODEL, "answer.bin": b"\0\0\0\0\1"}, "pprr"),
        ({"m.mod": MODEL, "answer.txt": "She always bets large with a King."}, "pprr"),
        ({"m.mod": ("# \u738b\u4e02\n" + MODEL).encode("gbk"), "m.out": REPORT}, "pppp"),
        ({"m.mod": "option solver cplex;\n" + MODEL, "m.out": REPORT}, "prpp"),
        (
            {
                "m.mod": PLAIN.replace("100*", "M*").replace("var u;", "param M = 100; var u;")
                + KING_QUEEN
            },
            "prmm",
        ),
        ({"m.mod": PLAIN.replace("x[i] <= s[i]", "x[i] * u <= s[i]") + KING_QUEEN}, "pfmm"),
        ({"m.mod": PLAIN + KING_QUEEN.replace("13.5", "27/2")}, "frmm"),
    ],
)
def test_files_as_they_arrive(files, expected):
    assert statuses(judge(files)) == expected


def test_a_tar_with_litter(scratch):
    for name, text in {
        "m.mod": MODEL,
        "m.out": REPORT,
        "._m.mod": sample("s07"),
        ".DS_Store": "x",
    }.items():
        (scratch / name).write_text(text)
    with tarfile.open(scratch / "work.tar.gz", "w:gz") as archive:
        archive.add(scratch, "hw")
    assert statuses(judge_folder(scratch / "work.tar.gz")) == "pppp"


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


def test_a_table_of_costs_is_read_as_the_model_reads_it(with_report):
    table = modgen.king_queen().normal_form()
    losses = modgen.bimatrix(
        table.payoffs[0], [[-cell for cell in row] for row in table.payoffs[1]]
    )
    assert (
        statuses(judge(with_report(PLAIN.replace("B[i,j]*", "-B[i,j]*") + data(losses)))) == "pppp"
    )
    assert statuses(judge({"m.mod": PLAIN + data(losses)}))[:2] == "fp"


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


@pytest.mark.parametrize(
    "game", [modgen.one_card(3), modgen.one_card(3, rake="5%"), modgen.king_queen(bets=(5, 10, 20))]
)
def test_the_reference_passes_on_larger_games(game):
    assert statuses(judge(Reference(game).files("poker_game"), game)) == "pppp"


@pytest.mark.parametrize("full", [False, True])
def test_a_typo_is_found_in_a_shuffled_rounded_kuhn_table(full):
    game, draw = modgen.one_card(3), random.Random(1)
    first, second = (
        [[round(float(cell), 4) for cell in row] for row in side]
        for side in game.normal_form(full=full).payoffs
    )
    rows, columns = draw.sample(range(len(first)), len(first)), draw.sample(range(64), 64)
    assert (
        statuses(
            judge({"m.mod": PLAIN + data(modgen.bimatrix(first, second), rows, columns)}, game)
        )[:2]
        == "pp"
    )
    second[5][9] += 1
    found = judge({"m.mod": PLAIN + data(modgen.bimatrix(first, second), rows, columns)}, game)
    assert statuses(found)[:2] == "fp"
    assert "One payoff is wrong.\nB[r5,c9] is" in found.parts["normal_form"].findings[0].message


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


def test_every_file_is_judged_or_named():
    files = {"m.mod": MODEL, "m.out": REPORT, "copy.mod": MODEL, "m.mod~": sample("s07")}
    files |= {"plot.py": "import numpy", "notes.txt": "Thanks!", "empty": "", "scan.pdf": "%PDF"}
    found = judge(files | {"practice.dat": PRACTICE})
    assert (statuses(found), found.files.models, found.files.outputs) == (
        "pppp",
        ("m.mod",),
        ("m.out",),
    )
    assert [note.message for note in found.files.notes] == [
        "scan.pdf is a PDF, which the grader cannot read.",
        "Handed in, but not judged: copy.mod, m.mod~, plot.py, notes.txt, empty (empty), "
        "practice.dat.",
    ]


@pytest.mark.parametrize(
    ("labels", "expected"), [("LS LL", "p"), ("SS SL", "r"), ("first second", "p")]
)
def test_a_solvers_numbers_do_not_pass_beside_the_games_other_strategies(labels, expected):
    first, second = labels.split()
    values = {f"p[{first}]": 17 / 37, f"p[{second}]": 20 / 37, "q[CC]": 29 / 39, "q[CF]": 10 / 39}
    output = "".join(f"{name}.val = {value:.15g}\n" for name, value in values.items())
    assert statuses(judge({"m.out": output}))[2] == expected


def test_a_search_that_does_not_finish_is_a_review_whatever_the_time_limit(monkeypatch):
    game = modgen.one_card(3)
    model = PLAIN + data(game.normal_form(full=True))
    collection = Collection(
        [
            SubmittedFile("m.mod", model.encode()),
            SubmittedFile("m.out", b"Status:     INTEGER UNDEFINED\n"),
        ]
    )
    monkeypatch.setattr("modgen.programs.glpk._MOST_STEPS", 20)
    parts = dict(event for event in judge_files(game, collection, "") if isinstance(event, tuple))
    assert [codes(parts[part])[0] for part in ("equilibrium", "reproducible")] == [
        "out-of-time",
        "rerun-inconclusive",
    ]
