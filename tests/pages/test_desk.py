"""The review desk as a TA uses it: the real command, and a real browser."""

import contextlib
import re
import signal
import subprocess
import sys

from playwright.sync_api import expect

from tests.course.support import CANVAS, WITH_REVIEWS, grade, posix, unzipped, uploaded_grades, work
from tests.pages.support import MARKUP, PHONE


@contextlib.contextmanager
def review():
    command = [sys.executable, "-m", "modgen", "review", "out", "--no-browser", "--as", "Tam"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.kill()


@posix
def test_from_an_open_review_to_the_changed_sheet(cli, browser):
    grade(cli, WITH_REVIEWS, sheet=CANVAS)
    page, other_tab, problems = browser.new_page(), browser.new_page(**PHONE), []
    page.on("console", lambda message: problems.append(message.text))
    page.on("pageerror", problems.append)

    def press(key):
        with page.expect_navigation():
            page.keyboard.press(key)

    with review() as (_, address):
        # By keyboard alone, through both reviews.
        page.goto(address)
        press("n")
        other_tab.goto(page.url)
        assert "Cruz, Cy" in page.inner_text("h1") and page.locator(":checked").count() == 0
        page.keyboard.type(f"pShifted.\nBut fine. {MARKUP}")
        press("Control+Enter")
        assert "Dunn, Di" in page.inner_text("h1") and uploaded_grades() == [100, 70, 100, None]
        page.keyboard.type("s7,5")
        press("Control+Enter")
        assert "0 parts are under review" in page.inner_text("main")
        press("Shift+U")
        expect(page.locator(".notice")).to_contain_text("Undid the decision for Dunn, Di")

        # A tab from before is refused, and keeps what was typed.
        other_tab.locator("#normal_form [value=fail]").check()
        other_tab.fill("#normal_form textarea", "Mine.")
        other_tab.get_by_role("button", name="Save and go on").click()
        expect(other_tab.get_by_role("alert")).to_contain_text("Nothing was saved")
        assert other_tab.input_value("#normal_form textarea") == "Mine."
        assert other_tab.inner_text(".decided .comment") == f"Shifted.\nBut fine. {MARKUP}"
        assert other_tab.evaluate("document.documentElement.scrollWidth") <= 360

    # The desk was killed. The next one has it all.
    with review() as (process, address):
        page.goto(address)
        page.get_by_role("link", name="Payoffs shifted by a constant").click()
        page.get_by_role("button", name="Tick all").click()
        expect(page.locator("#ticked")).to_have_text("1 of 2 ticked")
        page.locator(".member [name=target]").first.check()
        page.fill("[name=points]", "50%")
        page.keyboard.press("Enter")
        expect(page.locator(".changes")).to_contain_text("It replaces Tam's decision (pass)")
        press("Enter")
        assert uploaded_grades() == [100, 70, 85, 85]

        # An appeal, of a part that was never under review.
        page.goto(address.replace("report.html", "report_files/students/103.html"))
        assert "Earlier: pass by Tam, replaced" in page.inner_text("#normal_form")
        press("k")
        page.keyboard.type("3fA draft.")
        page.keyboard.press("Escape")
        page.keyboard.type("2pOn appeal.")
        press("Control+Enter")
        expect(page.locator("h1")).to_contain_text("100 of 100")
        assert page.input_value("#equilibrium textarea") == "A draft."
        assert page.locator(":checked").input_value() == "fail"
        process.send_signal(signal.SIGINT)
        assert "0 students are waiting" in process.communicate()[0] and process.returncode == 0
    assert uploaded_grades() == [100, 100, 85, 85] and problems == []
    assert b"On appeal." in unzipped("out/canvas-feedback.zip")["bellbo_102_9011_poker_game.out"]
    for tab in (page, other_tab):
        tab.context.close()


@posix
def test_questions_are_answered_together_and_one_by_one(cli, browser):
    senders = ("amesann_LATE_101_{}_", "bellbo_LATE_102_{}_", "cruzcy_LATE_103_{}_")
    grade(cli, {n: text for one in senders for n, text in work(one).items()}, sheet=CANVAS)
    page, problems = browser.new_page(**PHONE), []
    page.on("pageerror", problems.append)
    with review() as (_, address):
        page.goto(address)
        page.get_by_role("link", name="Start the review").click()
        page.get_by_label("Number of days late").fill("3")
        page.reload()
        assert page.locator("#late-on-canvas :checked").input_value() == "days"
        page.get_by_role("button", name="Save and go on").click()
        expect(page.locator("h1")).to_contain_text("Bell, Bo")
        assert uploaded_grades() == [70, None, None, 0]

        page.get_by_role("link", name="Everyone with this question").click()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        page.get_by_role("button", name="Tick all").click()
        page.get_by_label("leave the penalty to Canvas").check()
        page.get_by_role("button", name="Save for those ticked").click()
        expect(page.locator(".changes")).to_contain_text("Bell, Bo: open \u2192 100")
        page.get_by_role("button", name="Save for those ticked").click()
        expect(page.locator("main")).to_contain_text("Nobody is waiting")
        assert uploaded_grades() == [70, 100, 100, 0]
        page.get_by_role("button", name="Undo").click()
        expect(page.locator("main")).to_contain_text("2 scores are open")
    assert uploaded_grades() == [70, None, None, 0] and problems == []
    page.context.close()
