from pathlib import Path

import pytest

from tests.course.support import add_override, make_class
from tests.pages.support import MARKUP, PHONE

COMMAND = ("grade", "poker-game", "class", "--roster", "r.csv", "-o", "out")


def grade_five(cli):
    make_class(a="b4", b="s04", c="s38", d="s20", e="s13")
    model = Path("class/a/poker_game.mod")
    model.write_text(f"# {MARKUP}\n{model.read_text()}")
    Path("class/a/page.html").write_text(MARKUP)
    Path("r.csv").write_text(f"id,name\na,{MARKUP}\nb,Bé\nc,C\nd,D\ne,E\nf,F\n", "utf-8")
    cli(*COMMAND)


def shown(page):
    return "".join(page.locator("#students tbody tr:visible th .soft").all_inner_texts())


@pytest.mark.thorough
def test_the_report_leads_to_the_students_and_their_files(cli, scratch, visit):
    grade_five(cli)
    page = visit(scratch / "out/report.html")
    assert "5 of 6 students handed in. 1 part is under review" in page.inner_text("main")
    assert "Mean 68.75, median 65" in page.inner_text("#distribution")

    page.get_by_role("button", name="Score").click()
    assert shown(page) == "afbced"
    page.select_option("#filter", "equilibrium")
    assert shown(page) == "fbc"
    page.keyboard.press("Escape")
    page.keyboard.type("/be")
    assert shown(page) == "b"

    page.get_by_role("link", name="A missing lower bound").click()
    page.get_by_role("link", name="C", exact=True).click()
    assert page.locator("#files .marked b").all_inner_texts() == ["8"]
    assert "17/37" in page.inner_text("#equilibrium .exhibits")
    assert page.locator("form, textarea").count() == 0

    page.keyboard.press("c")
    page.get_by_role("link", name="Compare the files").click()
    copier, author = (one.bounding_box() for one in page.locator(".side-by-side > *").all())
    assert copier["y"] == author["y"] and copier["x"] < author["x"]

    page.go_back()
    page.get_by_role("link", name="Start the review").click()
    assert MARKUP in page.inner_text("h1") and MARKUP in page.inner_text("#files")
    assert page.locator("img").count() == 0
    with (scratch / "out/overrides.toml").open("a") as overrides:
        overrides.write(page.locator("#normal_form details pre").text_content())
    assert "Parts under review: 0." in cli(*COMMAND).out
    page.goto(page.get_by_role("link", name="Open page.html").evaluate("link => link.href"))
    assert page.inner_text("body") == MARKUP


@pytest.mark.thorough
def test_feedback_travels_alone_and_every_page_fits_a_phone(cli, scratch, visit):
    grade_five(cli)
    add_override("c", part="equilibrium", points=5, comment=f"One.\nTwo. {MARKUP}")
    cli(*COMMAND)
    alone = scratch / "alone.html"
    alone.write_bytes((scratch / "out/feedback/c/feedback.html").read_bytes())
    page = visit(alone, **PHONE)
    assert "50 of 100" in page.inner_text(".score")
    assert page.inner_text(".comment") == f"One.\nTwo. {MARKUP}"
    assert page.locator("p code").count() > 0 and page.locator("script, img").count() == 0
    for name in ("repaired.mod", "counterexample.dat"):
        with page.expect_download() as download:
            page.get_by_role("link", name=f"Download {name}").click()
        assert download.value.suggested_filename == name
        assert download.value.path().read_bytes() == Path("out/feedback/c", name).read_bytes()
    pages = (scratch / "out").rglob("*.html")
    for path in (one for one in pages if not {"b", "d", "f"} & {one.stem, one.parent.name}):
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path.name
        assert "`" not in page.inner_text("main"), path.name
