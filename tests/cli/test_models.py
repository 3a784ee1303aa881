import highspy
import pytest

from tests.grading.support import RIGHT
from tests.support import ENDLESS, SAMPLES, judge, sample, statuses

SHOP = """set GOODS; param price{GOODS}; var buy{GOODS} integer >= 0;
maximize spent: sum{g in GOODS} price[g] * buy[g];
s.t. budget: sum{g in GOODS} price[g] * buy[g] <= 12;
solve; printf "spent %d\\n", spent > "receipt.txt";
"""


@pytest.mark.parametrize("solver", ["cbc", "highs", "glpk"])
@pytest.mark.sweep
def test_the_generated_model_solves(cli, solver):
    cli("generate", "poker-game", "-o", "key")
    found = cli(
        "solve", "key/poker_game_model.mod", "key/poker_game.dat", "--solver", solver, "--json"
    ).json
    assert (found["status"], found["solver"]) == ("optimal", solver)
    assert found["variables"]["p1[LS]"] == pytest.approx(17 / 37)


def test_a_model_prints_to_the_screen_and_reads_tables_beside_it(cli, scratch):
    (scratch / "goods.csv").write_text("name,price\ntea,5\njam,9\n")
    table = 'table t IN "CSV" "goods.csv": GOODS <- [name], price; var'
    (scratch / "shop.mod").write_text(SHOP.replace("var", table))
    assert cli("solve", "shop.mod", "--json").json["printed"] == "spent 10\n"
    assert not (scratch / "receipt.txt").exists()
    (scratch / "inner").mkdir()
    (scratch / "inner/shop.mod").write_text(SHOP.replace("var", table.replace("goods", "../goods")))
    assert "lies in the model's folder" in cli("solve", "inner/shop.mod").err


def test_errors_name_the_file_and_line(cli, scratch):
    (scratch / "shop.mod").write_text(SHOP)
    (scratch / "shop.dat").write_text("set GOODS := tea;\nparam price := tea five;\n")
    ran = cli("solve", "shop.mod", "shop.dat")
    assert ran.code == 2 and "shop.dat, line 2: price requires numeric data" in ran.err


def test_no_answer_is_exit_1(cli, scratch):
    (scratch / "m.mod").write_text(sample("s10"))
    ran = cli("solve", "m.mod", "--json")
    assert (ran.code, ran.json["status"], ran.json["variables"]) == (1, "infeasible", {})
    (scratch / "hard.mod").write_text(ENDLESS)
    ran = cli("solve", "hard.mod", "--time-limit", 1)
    assert ran.code == 1 and "The limit was 1 s" in ran.out


def test_a_student_can_solve_and_check_without_glpsol(cli, scratch):
    (scratch / "m.mod").write_text(sample("s04"))  # its payoffs are wrong, which check must not say
    cli("solve", "m.mod", "-o", "m.out")
    ran = cli("check", "poker-game", "m.mod", "m.out")
    assert ran.code == 0 and "rake" not in ran.out


def test_check_finds_a_fault_and_saves_its_game(cli, scratch):
    (scratch / "m.mod").write_text(sample("s38"))
    ran = cli("check", "poker-game", "m.mod", "-o", "small.dat", "--json")
    found = {name: check["status"] for name, check in ran.json["checks"].items()}
    assert (ran.code, found) == (
        1,
        {"format": "fail", "compile": "pass", "formulation": "fail", "reproducible": "missing"},
    )
    assert "set Row_Strategies := SS SL" in (scratch / "small.dat").read_text()


def test_a_report_never_replaces_the_model(cli, scratch):
    (scratch / "m.mod").write_text(sample("s20"))
    assert cli("solve", "m.mod", "-o", "m.mod", "--force").code == 2
    assert (scratch / "m.mod").read_text() == sample("s20")


LP = "Maximize\n gain: 5 a + 4 b\nSubject To\n room: 2 a + 3 b <= 7\nGeneral\n a\n b\nEnd\n"
MPS = """NAME          SHOP
{sense}ROWS
 N  gain
 L  {room}
COLUMNS
    a         gain      5              {room:<8}  2
RHS
    RHS       {room:<8}  7
ENDATA
"""


@pytest.mark.parametrize(
    ("name", "text", "objective"),
    [
        ("m.lp", LP, 15),
        ("m.lp", LP.replace("4 b", "4 b - 2.5 \\ + 9"), 12.5),
        ("m.lp", LP.replace("5 a", "1e+1 + 5e+0 a +\n 7"), 32),
        ("m.lp", LP.replace("gain: 5 a", "2e+1 + 5 a"), 35),
        ("m.lp", LP.replace("Subject", "\\* constant term = -10 *\\\nSubject"), 5),
        ("m.lp", LP.replace(" b", " b_2"), 15),
        ("M.LP", LP.replace("\n", "\r\n").encode("utf-16"), 15),
        ("m.mps", MPS.format(sense="OBJSENSE\n    MAX\n", room="room"), 17.5),
        ("m.mps", MPS.format(sense="*SENSE:Maximize\n", room="the room"), 17.5),
        ("m.mps", MPS.format(sense="", room="room"), 0),
    ],
)
def test_lp_and_mps_files(cli, scratch, name, text, objective):
    (scratch / name).write_bytes(text.encode() if isinstance(text, str) else text)
    found = cli("solve", name, "--json").json
    assert (found["status"], found["objective"]) == ("optimal", objective)
    assert any("minimised" in note for note in found["notes"]) == (objective == 0)


@pytest.mark.parametrize("name", ["m.lp", "m.mps"])
def test_a_constant_in_a_file_that_highs_wrote(cli, name):
    highs = highspy.Highs()
    highs.setOptionValue("threads", 1)  # a process keeps its first count, and other tests ask for 1
    x, y = highs.addVariable(), highs.addVariable()
    highs.addConstr(x + y <= 4)
    highs.maximize(3 * x + 2 * y + 7)
    highs.writeModel(name)
    found = cli("solve", name, "--json").json
    assert found["objective"] == highs.getObjectiveValue() == 19
    assert any("glpsol would add" in note for note in found["notes"]) == (name == "m.mps")


def test_the_lp_file_on_which_cbc_is_wrong(cli):
    found = cli("solve", SAMPLES / "cbc-wrong-optimum.lp", "--json").json
    assert found["objective"] == pytest.approx(0, abs=1e-7)


def test_a_model_in_the_wrong_place_is_named_as_one(cli, scratch):
    (scratch / "m.lp").write_text(LP.replace("<=", "is at most"))
    assert "m.lp, line 4: missing constraint sense" in cli("solve", "m.lp").err
    (scratch / "m.lp").write_text(LP.replace("5 a", "a 5"))
    assert "m.lp, line 2" in cli("solve", "m.lp").err
    assert "takes no data" in cli("solve", "m.lp", "m.dat").err
    assert "m.lp is a model, not a game" in cli("convert", "m.lp").err


@pytest.mark.parametrize("solver", ["cbc", "glpk"])
def test_free_integers_do_not_keep_a_solver_going(cli, scratch, monkeypatch, solver):
    monkeypatch.setattr("modgen.programs.checked._SECOND_OPINION_SECONDS", 1)
    (scratch / "m.mod").write_text("var a integer; var b integer; s.t. c: 4*a + 4*b = 6;")
    assert cli("solve", "m.mod", "--solver", solver, "--json").json["status"] == "infeasible"


@pytest.mark.parametrize(
    ("old", "new"), [("var v;", "var v >= 0;"), ("var v;", "var v; var w; maximize o: w;")]
)
def test_a_run_without_a_solution_leaves_an_honest_output(cli, scratch, old, new):
    (scratch / "m.mod").write_text(model := RIGHT.replace(old, new))
    assert cli("solve", "m.mod", "-o", "m.out").code == 1
    assert statuses(judge({"m.mod": model, "m.out": (scratch / "m.out").read_text()})) == "pffp"
