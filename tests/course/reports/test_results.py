from tests.course.support import grade, results, roster, rows, work


def test_the_gradebook_and_the_results_agree(cli):
    grade(cli, work("101/") | work("102/", 70), roster=roster().replace("Cy Cruz", "=Cy"))
    book = rows("out/gradebook.csv")
    assert [row["score"] for row in book] == ["100", "70", "0", "0"]
    assert [one["score"] for one in results()["submissions"].values()] == [100, 70, 0, 0]
    assert (book[2]["name"], book[2]["flags"]) == ("'=Cy", "Nothing handed in.")


def test_the_results_say_what_compiled_and_what_was_inferred(cli):
    grade(cli, work("ann/"))
    [ann] = results()["submissions"].values()
    assert ann["compiles"] == "pass"
    assert "is player 1's payoff" in ann["parts"]["normal_form"]["inferred"]
