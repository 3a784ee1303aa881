import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")


@pytest.fixture(scope="module")
def browser():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        pytest.skip("no browser: put Chromium on PATH, or its path in CHROMIUM, to test the pages")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser):
    """Opens a file, and fails the test on any console error or any request beyond the file."""
    problems, pages = [], []

    def open_page(path, fragment="", **options):
        pages.append(page := browser.new_page(**options))
        page.on(
            "console",
            lambda message: message.type in ("error", "warning") and problems.append(message.text),
        )
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on(
            "request",
            lambda request: request.is_navigation_request() or problems.append(request.url),
        )
        page.goto(path.resolve().as_uri() + fragment)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert problems == []


@pytest.fixture
def play(cli, scratch, visit):
    def start(*arguments, **options):
        assert cli("play", *arguments, "-o", "play.html", "--force").code == 0
        return visit(scratch / "play.html", "#seed=3", **options)

    return start
