"""Files as they arrive, outputs in every form, and other games."""

import pytest

import modgen
from modgen.grading.files.collection import Collection, SubmittedFile
from modgen.grading.grader import grade
from modgen.problems.nash.reference_files import ReferenceSolution
from tests.grading.support import (
    DATA,
    FORMULATION,
    KING_QUEEN,
    MODEL,
    PLAIN,
    PRACTICE,
    REPORT,
    data,
)
from tests.support import codes, judge, nash, sample, statuses


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (
            {
                "a.txt": MODEL.encode("utf-16"),
                "b": REPORT.replace("\n", "\r\n").encode("utf-16"),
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
        ({"m.mod": MODEL, "m.out": REPORT.encode("utf-16-le")}, "pprr"),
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


@pytest.mark.parametrize(
    "game", [modgen.one_card(3), modgen.one_card(3, rake="5%"), modgen.king_queen(bets=(5, 10, 20))]
)
@pytest.mark.sweep
def test_the_reference_passes_on_larger_games(game):
    assert statuses(judge(ReferenceSolution(game).files("poker_game"), game)) == "pppp"


@pytest.mark.slow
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
    parts = dict(grade(nash(game), collection))
    assert [codes(parts[part])[0] for part in ("equilibrium", "reproducible")] == [
        "out-of-time",
        "rerun-inconclusive",
    ]
