from tests.course.support import make_class
from tests.pages.support import PHONE

MARKUP = "<img src=x onerror=alert(1)></pre><script>alert(2)</script>"


def test_the_class_report_and_a_feedback_page(cli, scratch, visit):
    make_class(a="b4", b="s04", c="s38", d="s20")
    model = scratch / "class/a/poker_game.mod"
    model.write_text(f"# {MARKUP}\n{model.read_text()}")
    (scratch / "r.csv").write_text(f"id,name\na,{MARKUP}\nb,B\nc,C\nd,D\ne,E\n")
    command = ("grade", "poker-game", "class", "--roster", "r.csv", "-o", "out")
    cli(*command)

    page = visit(scratch / "out/report.html")
    assert "4 of 5 students handed in. 1 part is under review" in page.inner_text("main")
    assert "Mean 63.33, median 45" in page.inner_text("#distribution")
    assert page.locator("#mistakes tbody tr").first.inner_text().split("\t") == [
        "The output is no equilibrium",
        "Equilibrium",
        "2",
    ]
    assert MARKUP in page.inner_text("#queue pre.file") and MARKUP in page.inner_text("#students")
    assert page.locator("img, script").count() == 0

    with (scratch / "out/overrides.toml").open("a") as overrides:
        overrides.write(page.locator("#queue details pre").first.text_content())
    assert "Parts under review: 0." in cli(*command).out

    page.get_by_role("link", name="c", exact=True).click()
    assert "45 of 100" in page.inner_text(".score") and "Nothing else keeps" in page.inner_text(
        "main"
    )
    assert "`" not in page.inner_text("main") and page.locator("p code").count() > 0
    for name in ("report.html", "feedback/c/feedback.html"):
        assert (
            visit(scratch / "out" / name, **PHONE).evaluate("document.documentElement.scrollWidth")
            <= 360
        )
