"""The handouts say enough to solve the assignment, and keep an instructor's edits."""

import random
import re

import pytest

import modgen
from modgen.course.assignment import load_assignment
from modgen.course.variants.manifest import read_manifest
from tests.course.support import (
    MINIMAL,
    glpsol,
    pdf_text,
)
from tests.grading.support import DECLARATIONS, WITH_REGRETS, WITH_SLACK, data
from tests.support import judge, needs_glpsol, statuses

CUTS = """c9: u + v <= sum{i in R} x[i] * max{j in C} (A[i,j] + B[i,j]);
c10: u + v <= sum{j in C} y[j] * max{i in R} (A[i,j] + B[i,j]);
"""


def handout(folder="out"):
    return pdf_text(f"{folder}/student/handout.pdf")


@needs_glpsol
@pytest.mark.parametrize("name", ["poker-game", "raked-deck"])
@pytest.mark.slow
@pytest.mark.sweep
def test_models_that_follow_the_handout_finish_and_pass(cli, scratch, name):
    assert cli("generate", name, "-o", "out").err == ""
    text, game = handout(), load_assignment(name).game()
    table = game.normal_form()
    assert "{} \u00d7 {} cells".format(*table.shape) in text and "decimal" in text
    assert ("Write a script" in text) == ("reduced" in text) == (name != "poker-game")
    factor = re.search(r"Multiply every payoff by (\d+)|$", text)[1] or 1
    typed = modgen.bimatrix(
        *([[cell * int(factor) for cell in row] for row in side] for side in table.payoffs)
    )
    for seed, constraints in enumerate((WITH_SLACK.replace("100", "1000"), WITH_REGRETS)):
        orders = (random.Random(seed).sample(range(size), size) for size in table.shape)
        model = DECLARATIONS + constraints + (CUTS if "(7)" in text else "") + data(typed, *orders)
        (scratch / "m.mod").write_text(model)
        assert statuses(judge({"m.mod": model, "m.out": glpsol("m.mod")}, game)) == "pppp"


def test_an_assignment_honours_the_flags_and_keeps_its_handout(cli, scratch):
    ran = cli("generate", "poker-game", "--form", "sequence", "-o", "out")
    assert "INFO1" in (scratch / "out/poker_game.mod").read_text() and "no objective" in handout()
    assert "instructor/solution" in ran.err
    solution = {path.name: path.read_text() for path in scratch.glob("out/instructor/solution/*")}
    assert statuses(judge(solution)) == "pppp"
    cli("generate", "poker-game", "--objective", "max-welfare", "-o", "other")
    assert "highest sum of payoffs" in handout("other") and "no objective" not in handout("other")
    assert "has no handout" in cli("generate", "kuhn", "--rake", "5%", "-o", "game").err


def test_documents_take_their_numbers_from_the_game_and_keep_edits(cli, scratch):
    title = '#panic("x") $a$ *b* <c> \\'
    (scratch / "a.toml").write_text(
        MINIMAL.replace('"T"', f"'{title}'") + 'king_probability = "1/3"'
    )
    assert cli("generate", "a.toml", "-o", "out").code == 0
    handout, key = pdf_text("out/student/handout.pdf"), pdf_text("out/instructor/answer_key.pdf")
    assert (
        title in handout
        and "a Queen with probability 2/3" in handout
        and "a payoff of 27" in handout
    )
    assert "27/37" in key and "-229/39" in key and "27/37" not in handout
    pdf, wheel, checks = sorted(path.name for path in (scratch / "out/student").iterdir())
    assert pdf == "handout.pdf" and f"pip install {wheel}" in handout and checks in handout

    source = scratch / "out/instructor/source/handout.typ"
    source.write_text(edited := source.read_text() + "\nOffice hours are on Monday.")
    assert "left alone" in cli("generate", "a.toml", "-o", "out").err
    assert source.read_text() == edited and "Office hours" in pdf_text("out/student/handout.pdf")


def test_each_student_gets_their_own_handout(cli, scratch):
    (scratch / "r.csv").write_text("id,name\n007,Élève Un\n../x,=Student #2\n", encoding="utf-8")
    cli("init", "a.toml")
    cli("variants", "a.toml", "--roster", "r.csv", "--seed", "secret")
    cli("generate", "a.toml", "-o", "out")
    variant = read_manifest(scratch / "a.variants.json").variants["007"]
    assert len(list((scratch / "out/personal").glob("*.pdf"))) == 2
    assert {path.suffix for path in (scratch / "out/student").iterdir()} == {".check", ".whl"}
    text = pdf_text("out/personal/007.pdf")
    assert (
        "Élève Un" in text
        and f"an ante of {variant.scenario().setting.antes[0]} " in text
        and f"keeps {variant.scenario().rake * 100}%" in text
    )
    assert ",'=Student #2," in (scratch / "out/instructor/variants.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (
            "poker-game",
            {"payoffs": "a payoff of 27", "formulation": "Regret is", "hints": "can be negative"},
        ),
        ("dominance", {"payoffs": "12, 8", "formulation": "Require margin", "hints": "Remember"}),
    ],
)
def test_the_assignment_says_what_the_handout_gives_away(cli, scratch, source, words):
    cli("init", "a.toml", "--from", source)
    text = (scratch / "a.toml").read_text()
    for withheld in words:
        (scratch / "a.toml").write_text(text.replace(f"{withheld} = true", f"{withheld} = false"))
        assert cli("generate", "a.toml", "-o", "out").err == ""
        assert [key for key, one in words.items() if one not in handout()] == [withheld]
        if source == "poker-game":
            tree = (scratch / "out/instructor/source/tree.svg").read_text()
            assert ("27, -30" in tree) == (withheld != "payoffs")


def test_payoffs_are_withheld_only_where_words_give_them(cli, scratch):
    (scratch / "g.csv").write_text(",L,R\nU,1,-1\nD,-1,2\n")
    game = MINIMAL.replace('name = "king-queen"', 'file = "g.csv"')
    (scratch / "a.toml").write_text(game + "[handout]\npayoffs = false")
    ran = cli("generate", "a.toml", "-o", "out")
    assert ran.code == 2 and "line 6: `handout.payoffs`" in ran.err and "story" in ran.err
