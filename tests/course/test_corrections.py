"""An assignment is corrected after it has gone out."""

import json
from pathlib import Path

import pytest

import modgen
from modgen.course.platforms import autograder
from modgen.course.variants.manifest import read_manifest
from modgen.equilibria.formulations.nash_models import nash_model
from tests.course.support import (
    MINIMAL,
    add_override,
    hand_in,
    pdf_text,
    posix,
    results,
    scores,
    unpack,
)

KNAPSACK = """set ITEMS; param worth{ITEMS} >= 0; param size{ITEMS} >= 0; param room >= 0;
var take{ITEMS} binary;
maximize total: sum{i in ITEMS} worth[i] * take[i];
s.t. fits: sum{i in ITEMS} size[i] * take[i] <= room;
data; param room := 10; param: ITEMS: worth size := a 10 5  b 7 4  c 6 3  d 2 2; end;
"""
OWN = 'format = 1\ntitle = "T"\n[problem]\nreference = "bag.mod"\nanswer = "take"\n'


def graded(cli):
    ran = cli("grade", "hw.toml", "class", "-o", "out")
    assert ran.code == 0, ran.err
    return scores()


@pytest.mark.slow
def test_variants_follow_a_correction_and_either_version_counts(cli, with_report):
    draws = "[variants]\nante = { from = 5, to = 30 }\n"
    Path("hw.toml").write_text(f'{MINIMAL}rake = "5%"\n{draws}')
    Path("r.csv").write_text("id\n1\n2\n3\n")
    cli("variants", "hw.toml", "--roster", "r.csv", "--seed", "s")
    dealt = Path("hw.variants.json").read_text()
    variants = read_manifest(Path("hw.variants.json")).variants
    games = {
        key: modgen.king_queen(ante=variants[key].options["ante"], rake=rake)
        for key, rake in (("1", "5%"), ("2", "8%"), ("3", "2%"))
    }
    for key, game in games.items():
        hand_in(f"class/{key}", with_report(nash_model(game).text))
    assert graded(cli) == [100, 45, 45]

    text = Path("hw.toml").read_text().replace("5%", "8%") + '[correction]\nwas = { rake = "5%" }\n'
    Path("hw.toml").write_text(text)
    assert graded(cli) == [100, 100, 45]
    assert ["before its correction" in str(own) for own in results()["submissions"].values()] == [
        True,
        False,
        False,
    ]
    assert "differs" not in cli("generate", "hw.toml", "-o", "made").err
    assert "8%" in pdf_text(next(Path("made/personal").rglob("2*.pdf")))
    share = max(modgen.solve(games["2"]).strategies[0].values())
    assert str(share) in next(Path("made").rglob("variants*.csv")).read_text()

    Path("hw.toml").write_text(f'{text}accept = "corrected"\n')
    assert graded(cli) == [45, 100, 45] and Path("hw.variants.json").read_text() == dealt

    Path("r.csv").write_text("id\n1\n2\n3\n4\n")
    assert cli("variants", "hw.toml", "--roster", "r.csv", "--seed", "s").code == 0
    assert graded(cli)[:3] == [45, 100, 45]
    cli("init", "next.toml", "--from", "hw.toml")
    assert Path("next.toml").read_text().endswith(draws)

    Path("hw.toml").write_text(text.replace('{ rake = "5%" }', "{ ante = 10 }"))
    assert "were dealt other values" in cli("grade", "hw.toml", "-o", "out").err


@posix
@pytest.mark.thorough
def test_a_corrected_reference_in_grade_and_on_gradescope(cli, scratch, with_report):
    Path("first").mkdir()
    Path("first/bag.mod").write_text(KNAPSACK)
    Path("bag.mod").write_text(KNAPSACK.replace("room := 10", "room := 12"))
    Path("hw.toml").write_text(f'{OWN}[correction]\nwas = {{ reference = "first/bag.mod" }}\n')
    for student, room in enumerate((10, 12, 5)):
        hand_in(f"class/{student}", with_report(KNAPSACK.replace(":= 10", f":= {room}")))
    assert graded(cli) == [100, 100, 45]
    cli("gradescope", "hw.toml")
    unpack(scratch)
    for file in Path("class/0").iterdir():
        file.rename(f"root/submission/{file.name}")
    autograder.run(Path("root"))
    assert json.loads(Path("root/results/results.json").read_text())["score"] == 100


def test_a_decision_holds_for_work_that_stays_on_the_first_version(cli, with_report):
    Path("hw.toml").write_text(MINIMAL)
    hand_in("class/1", with_report(nash_model(modgen.king_queen()).text))
    graded(cli)
    add_override("1", part="formulation", points=20)
    assert graded(cli) == [90]
    Path("hw.toml").write_text(f'{MINIMAL}rake = "8%"\n[correction]\nwas = {{ rake = "5%" }}\n')
    assert graded(cli) == [90]
    Path("hw.toml").write_text(Path("hw.toml").read_text() + 'accept = "corrected"\n')
    assert graded(cli) == [None]


@pytest.mark.parametrize(
    ("accept", "words"), [("either", "Work on either"), ("corrected", "Only work on this")]
)
def test_the_handout_tells_of_a_correction(cli, accept, words):
    correction = f'[correction]\nwas = {{ rake = "5%" }}\naccept = "{accept}"\n'
    Path("hw.toml").write_text(f'{MINIMAL}rake = "8%"\n{correction}')
    cli("generate", "hw.toml", "-o", "made")
    assert f"first went out. {words} version counts." in pdf_text(Path("made/student/handout.pdf"))


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("was = {}", "what has changed"),
        ('was = { target = "Up" }', "does not have"),
        ("was = { anti = 3 }", "anti"),
        ('was = { ante = 3 }\naccept = "both"', '"either" or "corrected"'),
    ],
)
def test_a_faulty_correction_is_refused(cli, lines, words):
    Path("hw.toml").write_text(f"{MINIMAL}[correction]\n{lines}\n")
    for command in (["generate"], ["gradescope"]):
        ran = cli(*command, "hw.toml")
        assert ran.code == 2 and words in ran.err and "hw.toml, line" in ran.err
