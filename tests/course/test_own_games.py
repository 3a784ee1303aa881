"""An instructor's own game, from a short file to grades."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

import modgen
from modgen.course.assignment import load_assignment
from modgen.course.platforms.autograder import run
from modgen.course.twists import idle_twists
from tests.course.support import MINIMAL, hand_in, pdf_text, results, roster, rows
from tests.support import ROOT


@pytest.fixture
def dealt(cli, scratch):
    def deal(name):
        shutil.copytree(ROOT / "examples", scratch, dirs_exist_ok=True)
        shutil.copy(Path(__file__).with_name("idle-twists.toml"), scratch)
        Path("r.csv").write_text(roster())
        assert cli("variants", name, "--roster", "r.csv", "--seed", "s").code == 0
        return load_assignment(name).manifest().variants

    return deal


@pytest.mark.thorough
def test_king_queen_with_a_raise_and_a_cap_from_ten_lines(cli, dealt, with_report):
    variants = dealt(name := "idle-twists.toml")
    assert len(Path(name).read_text().splitlines()) == 11  # with the line for its variants
    assert cli("generate", name, "-o", "materials").err.count("With and without") == 2
    assert list(idle_twists(load_assignment(ROOT / "examples/raise-and-cap.toml"))) == []
    own = variants["102"].options
    handout = pdf_text("materials/personal/102.pdf")
    assert f"an ante of {own['ante']} into" in handout and "never more than 3" in handout
    assert "player\u2019s" in handout and "raises by" in handout and "16 \u00d7 9" in handout
    answer = rows("materials/instructor/variants.csv")[1]["equilibrium"].split(", ")[0]
    assert answer in pdf_text("materials/instructor/keys/102.pdf")
    assert "bet large, raise, call 100 47, -50 -50, 47" in pdf_text(
        "materials/instructor/answer_key.pdf"
    )

    games = {
        "101": variants["101"].scenario(),
        "102": modgen.king_queen(**own | {"rake_cap": None}),
        "103": variants["101"].scenario(),
    }
    for key, game in games.items():
        hand_in(f"class/{key}", with_report(modgen.write_model(game)))
    cli("grade", name, "class", "-o", "out")
    graded = results()["submissions"]
    assert [graded[key]["score"] for key in games] == [100, 45, None]
    assert graded["103"]["parts"]["normal_form"]["status"] == "fail"
    [found] = graded["102"]["parts"]["normal_form"]["findings"]
    assert found["code"] == "no-rake-cap" and "leave out the cap on the rake" in found["message"]
    assert "Rake cap forgotten" in Path("out/report.html").read_text()


def test_a_python_game_through_handouts_and_gradescope(cli, dealt, scratch, with_report):
    variants = dealt(name := "inspection.toml")
    assert not cli("generate", name, "-o", "materials").err
    own, handout = variants["103"].options, pdf_text("materials/personal/103.pdf")
    assert f"a fine of {own['fine']}," in handout and f"{own['accuracy'] * 100}% of" in handout
    assert "Player 1 is Firm" in handout

    cli("gradescope", name)
    with zipfile.ZipFile("autograder.zip") as archive:
        archive.extractall("root/source")
    hand_in("root/submission", with_report(modgen.write_model(variants["103"].scenario())))
    metadata = {"users": [{"email": "cy@example.edu"}]}
    Path("root/submission_metadata.json").write_text(json.dumps(metadata))
    run(scratch / "root")
    assert json.loads(Path("root/results/results.json").read_text())["score"] == 100

    source = Path("inspection.py")
    source.write_text(source.read_text().replace('title="Inspection"', 'title="Renamed"'))
    assert load_assignment(name).manifest()
    source.write_text(source.read_text().replace("saving - fine", "-fine"))
    ran = cli("grade", name, "root/submission", "-o", "out")
    assert ran.code == 2 and "no longer gives 101 what they were dealt" in ran.err


def test_a_storys_mistakes(cli, dealt):
    dealt(name := "inspection.toml")
    text = Path(name).read_text()
    Path(name).write_text(text.replace("{saving}", "{savings}"))
    assert "line 6: `story`: {savings} has no value. Write {saving} or" in cli("generate", name).err
    for near_miss in ("{accuracy:.0%}", "{saving - fine}"):
        Path(name).write_text(text.replace("{saving}", near_miss))
        assert f"{near_miss} has no value" in cli("generate", name).err
    Path(name).write_text(text.replace("{fine}", r"\frac{a}{b} #x $y$"))
    assert "never uses {fine}" in cli("generate", name, "-o", "two").err
    assert r"\frac{a}{b} #x $y$" in pdf_text("two/personal/101.pdf")


def test_an_efg_files_comment_is_its_story_and_a_cut_tree_is_listed(cli):
    leaves = {f"way {k}": modgen.decision(2, "any", {"l": (k, 0), "r": (0, k)}) for k in range(20)}
    game = modgen.game_tree(
        modgen.decision(1, "start", leaves), story='Pick a "way".\n\nThen a side.'
    )
    Path("g.efg").write_text(modgen.write_game(game, "efg"))
    Path("a.toml").write_text(MINIMAL.replace('name = "king-queen"', 'file = "g.efg"'))
    cli("generate", "a.toml", "-o", "out")
    handout = pdf_text("out/student/handout.pdf")
    assert '1. Pick a "way". 2. Then a side.' in handout and "Player 1 is" not in handout
    assert "player 1 [start] way 19; player 2 [any] r 0, 19" in handout


@pytest.mark.parametrize("command", ["generate", "variants"])
def test_a_game_too_large_to_set_is_refused_with_its_size(cli, command):
    Path("a.toml").write_text(MINIMAL.replace('"king-queen"', '"one-card"\ncards = 3\nraises = 1'))
    Path("r.csv").write_text(roster())
    more = {"variants": ("--roster", "r.csv", "--seed", "s")}
    ran = cli(command, "a.toml", *more.get(command, ()))
    assert ran.code == 2 and "line 3: `game`: its normal form has 125 x 729" in ran.err


@pytest.mark.parametrize("command", [("gradescope",), ("grade", "class", "-o", "out")])
def test_work_on_a_large_deck_is_graded_up_to_the_limit_of_any_table(cli, command):
    Path("a.toml").write_text(text := MINIMAL.replace('"king-queen"', '"one-card"\ncards = 4'))
    assert load_assignment("a.toml").scenario_to_grade().normal_shape() == (81, 256)
    Path("a.toml").write_text(text.replace("cards = 4", "cards = 7"))
    hand_in("class/a", {"m.mod": "var x;"})
    ran = cli(command[0], "a.toml", *command[1:])
    assert ran.code == 2 and "line 3: `game`: its normal form has 2,187 x 16,384" in ran.err
    assert "4,000,000 cells" in ran.err


def test_a_function_with_random_payoffs_is_refused(cli):
    source = "import modgen, os\nN = int(os.urandom(8).hex(), 16)\n"
    Path("g.py").write_text(source + "def game(): return modgen.bimatrix([[N]], [[0]])")
    Path("a.toml").write_text(MINIMAL.replace('name = "king-queen"', 'file = "g.py"'))
    assert "gives other payoffs each time" in cli("generate", "a.toml", "-o", "out").err
