import pytest

from tests.support import sample

SHOP = """set GOODS; param price{GOODS}; var buy{GOODS} integer >= 0;
maximize spent: sum{g in GOODS} price[g] * buy[g];
s.t. budget: sum{g in GOODS} price[g] * buy[g] <= 12;
solve; printf "spent %d\\n", spent > "receipt.txt";
"""


@pytest.mark.parametrize("solver", ["cbc", "highs", "glpk"])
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
    cli("generate", "one-card", "--cards", 4, "-o", "key")
    assert cli("solve", "key/poker_game.mod", "--time-limit", 2).code == 1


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
