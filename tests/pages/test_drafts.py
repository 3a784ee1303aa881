"""The desk loses nothing that was typed, and reports each decision truly, in a real browser."""

import contextlib
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from modgen.course.review.desk import Desk
from modgen.course.review.server import listen
from tests.course.support import grade, results, scores, work

ROSTER = """id,name,section,group
101,Joanna Lee,Tue,
102,Ann Lee,Tue,
103,Łukasz O'Brien,Wed,
104,Di Dunn,Tue,
105,Ed Eng,Wed,Pair
106,Flo Fox,Wed,Pair
"""
SAVE, COMMENT = "#normal_form button[value=save]", "#normal_form textarea"
GO_ON = "#normal_form button[value=next]"


@contextlib.contextmanager
def serving(staff_member):
    with contextlib.closing(Desk(Path("out"), staff_member)) as desk:
        server, address = listen(desk)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        with server:
            yield address.removesuffix("report.html")
            server.shutdown()


@pytest.fixture
def tab(cli, browser):
    """The normal forms of 103, 104 and the pair are under review. Tabs share one browser."""
    files = work("101/") | work("102/", 70)
    for student in range(103, 107):
        files |= work(f"{student}/", None)
    assert grade(cli, files, roster=ROSTER).code == 0
    context, problems = browser.new_context(), []
    context.set_default_timeout(10_000)

    def open_tab(root, student=None):
        page = context.new_page()
        page.on("pageerror", problems.append)
        page.goto(root + (f"report_files/students/{student}.html" if student else "report.html"))
        return page

    yield open_tab
    context.close()
    assert problems == []


def click_and_leave(page, selector):
    with page.expect_navigation():
        page.click(selector)


def type_in(page, comment, decision="pass"):
    page.check(f"#normal_form [value={decision}]")
    page.fill(COMMENT, comment)


def test_typed_text_outlives_a_refusal_leaving_other_tabs_and_a_restart(tab):
    with serving("Tam") as root:
        page = tab(root, 103)
        type_in(page, "Mine.")
        page.fill("#normal_form [name=points]", "99")
        page.click(SAVE)
        alert = page.get_by_role("alert")
        expect(alert).to_contain_text("is worth 30 points")
        assert alert.bounding_box()["y"] > page.locator("h1").bounding_box()["y"] + 50
        page.get_by_role("link", name="The class").click()
        expect(page.locator("#other-drafts")).to_contain_text("Mine.")
        page.go_back()
        expect(page.locator(COMMENT)).to_have_value("Mine.")

        other = tab(root, 103)
        page.fill(COMMENT, "Mine, and more.")
        type_in(other, "Theirs.", "fail")
        click_and_leave(other, SAVE)
        page.reload()
        expect(page.locator(".decided")).to_contain_text("Theirs.")
        expect(page.locator(COMMENT)).to_have_value("Mine, and more.")
        type_in(page, "Mine at last.")

    page.click(SAVE)
    expect(page.get_by_role("alert")).to_contain_text("this desk has been closed")
    with serving("Tam") as root:
        page.reload()
        expect(page.locator("body")).to_contain_text("Open the whole one")
        page = tab(root, 103)
        expect(page.locator(COMMENT)).to_have_value("Mine at last.")
        page.locator("#normal_form .discard").click()
        page.reload()
        assert page.input_value(COMMENT) == "Theirs."


def test_a_double_click_is_one_decision_and_undo_returns_to_its_student(tab):
    with serving("Tam") as root:
        page = tab(root, 103)
        type_in(page, "Fine.")
        with page.expect_navigation():
            page.dblclick(GO_ON)
        expect(page.locator("h1")).to_contain_text("Di Dunn")
        expect(page.locator(".notice")).to_contain_text("Saved the decision for Łukasz")
        assert Path("out/overrides.toml").read_text("utf-8").count('comment = "Fine."') == 1
        assert results()["submissions"]["103"]["parts"]["normal_form"]["override"]["by"] == "Tam"
        assert "Tam" not in Path("out/feedback/103/feedback.html").read_text("utf-8")

        page.fill(COMMENT, "For Di.")
        page.keyboard.press("Escape")
        page.keyboard.press("Shift+U")
        expect(page.locator("h1")).to_contain_text("Łukasz")
        expect(page.locator(COMMENT)).to_have_value("Fine.")
        assert scores()[2:4] == [None, None]
        page.go_back()
        expect(page.locator("h1")).to_contain_text("Di Dunn")
        expect(page.locator(COMMENT)).to_have_value("For Di.")
        expect(page.locator(".notice")).to_have_count(0)


def test_days_late_for_partners_survive_the_saving_of_a_part(tab):
    with serving("Tam") as root:
        page = tab(root, 105)
        page.click("#days_late summary")
        page.fill("#days_late [name=days_late]", "2")
        page.fill("#days_late textarea", "Both late.")
        page.locator("#days_late").get_by_label("Also for Flo Fox").check()
        type_in(page, "Fine.")
        page.locator("#normal_form").get_by_label("Also for Flo Fox").check()
        click_and_leave(page, SAVE)
        expect(page.locator("#days_late textarea")).to_have_value("Both late.")
        page.click("#days_late button[value=save]")
        expect(page.locator("#days_late .changes")).to_contain_text("Flo Fox: 100 \u2192 80, lower")
        click_and_leave(page, "#days_late button[value=save]")
        assert scores()[4:] == [80, 80]


def test_deciding_together_shows_what_will_change_and_replaces_nothing_unseen(tab):
    with serving("Tam") as root, serving("Uma") as other_root:
        page = tab(root)
        page.get_by_role("link", name="Payoffs shifted by a constant").click()
        page.get_by_role("button", name="Tick all").click()
        page.locator(".member [name=target]").last.uncheck()
        page.check("[value=fail]")
        page.get_by_role("link", name="Di Dunn").click()
        page.go_back()
        expect(page.locator("#ticked")).to_have_text("3 of 4 ticked")
        page.dblclick("button.main")
        expect(page.locator(".changes li")).to_have_count(4)
        assert scores()[2:] == [None] * 4

        other = tab(other_root, 104)
        type_in(other, "Uma's.")
        click_and_leave(other, SAVE)
        click_and_leave(page, "button.main")
        expect(page.get_by_role("alert")).to_contain_text("Di Dunn changed")
        page.click("button.main")
        expect(page.locator(".changes .fail")).to_have_text(
            "Di Dunn: 100 \u2192 70, lower. It replaces Uma's decision (pass)."
        )
        assert scores()[2:] == [None, 100, None, None]


@pytest.mark.thorough
def test_search_order_and_a_section_of_the_queue(tab):
    with serving("Tam") as root:
        page = tab(root, 104)
        for typed, name in (("lukasz", "Łukasz"), ("obrien", "Łukasz"), ("Ann Lee", "Ann Lee")):
            page.keyboard.press("/")
            expect(page.locator("#search")).to_be_focused()
            page.keyboard.type(typed)
            with page.expect_navigation():
                page.keyboard.press("Enter")
            assert page.inner_text("h1").startswith(name)
        page.keyboard.press("c")
        heading = page.locator("#students thead th").first
        heading.click()
        heading.click()
        page.reload()
        expect(page.locator("#students tbody tr").first).to_contain_text("Łukasz")

        with page.expect_navigation():
            page.select_option("#my-section", "Wed")
        page.get_by_role("link", name="Start the review").click()
        type_in(page, "Fine.")
        click_and_leave(page, GO_ON)
        assert page.inner_text("h1").startswith("Ed Eng")
