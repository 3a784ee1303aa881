"""The playable page under a real person's hands: reloads, Back, double clicks and small screens."""

import shlex
from fractions import Fraction as F
from pathlib import Path

import pytest

from tests.pages.support import PHONE, figure

SMALL_PHONE = PHONE | {"viewport": {"width": 375, "height": 620}}
SHOWN = "#felt, #hands, #total, #lab-results, #command"


def sit(page, player):
    page.get_by_label(f"Player {player}", exact=True).check()


def play_hands(page, count):
    seen = []
    for _ in range(count):
        page.keyboard.press("d")
        while page.inner_text("#status") == "Your turn.":
            page.keyboard.press("c")
        seen.append(page.inner_text("#felt"))
    return seen


def downloaded(page):
    with page.expect_download() as download:
        page.click("#download")
    download.value.save_as(download.value.suggested_filename)
    return Path(download.value.suggested_filename).read_text()


def state(page):
    values = page.eval_on_selector_all("input", "all => all.map((one) => [one.value, one.checked])")
    texts = page.locator(SHOWN).all_inner_texts()
    return values, [text.replace(page.inner_text("#announcer"), "") for text in texts]


@pytest.mark.parametrize(
    "arguments",
    ["raked-deck", "poker --deck J,Q,K --no-may-check"],
)
def test_the_labs_command_gives_the_pages_figure(cli, play, arguments):
    page = play(*arguments.split())
    sit(page, 2)
    page.locator("#lab-table input").first.fill("7/12")
    assert page.is_hidden("#lab-error") and "7/12" in (text := downloaded(page))
    assert ("5/12" in text or "p2_bet" in text) and "." not in text
    command = shlex.split(page.inner_text("#command"))[1:]
    found = cli(*command, "--json").json
    for shown, key in (
        ("response", "value"),
        ("equilibrium", "against_equilibrium"),
        ("exploited", "against_best_response"),
    ):
        assert figure(page, f"#lab-{shown}") == pytest.approx(F(found[key]), abs=5.1e-5)
    page.locator("#lab-table input").first.fill("12.5")
    assert "1/8" in downloaded(page) and Path(command[-1]).read_text() == text


def test_back_and_reload_keep_everything_and_reset_clears_the_hands(play, scratch):
    page = play("kuhn")
    sit(page, 2)
    play_hands(page, 2)
    page.keyboard.press("d")
    page.locator("#lab-table input").first.fill("12.5")
    before, file = state(page), downloaded(page)
    (scratch / "other.html").write_text("Elsewhere")
    page.goto((scratch / "other.html").as_uri())
    page.go_back()
    assert (state(page), downloaded(page)) == (before, file)
    page.reload()
    assert state(page) == before and page.inner_text("#status") == "Your turn."
    page.click("#reset")
    page.reload()
    assert figure(page, "#hands") == 0 and downloaded(page) == file


def test_one_gesture_makes_one_decision(play):
    page = play("kuhn")
    box = page.get_by_role("button", name="Deal").bounding_box()
    page.mouse.dblclick(box["x"] + 10, box["y"] + 10)
    assert page.inner_text("#status") == "Your turn." and not page.inner_text("#history")
    page.get_by_role("button", name="Bet").focus()
    for _ in range(9):
        page.keyboard.down("Enter")
    assert figure(page, "#hands") == 1 and page.inner_text("#status") != "Your turn."


def test_a_seed_in_the_address_applies_at_once(play):
    page, runs = play("kuhn"), []
    for seed in ("week3", 8, "week3"):
        page.evaluate(f"location.hash = 'seed={seed}'")
        page.wait_for_function(f"seed === '{seed}'")
        assert figure(page, "#hands") == 4 * (len(runs) == 2)
        page.click("#reset")
        runs.append(play_hands(page, 4))
    assert runs[0] == runs[2] != runs[1] and len(set(runs[0])) > 1


def test_two_tabs_share_their_tables(play, browser):
    address = play("kuhn").url
    with browser.new_context() as context:
        first, second = context.new_page(), context.new_page()
        for page in (first, second):
            page.goto(address)
        sit(second, 2)
        first.locator("#lab-table input").first.fill("11")
        first.wait_for_timeout(100)
        second.locator("#lab-table input").first.fill("22")
        second.wait_for_timeout(100)
        for page, typed in ((first, "11"), (second, "22")):
            page.reload()
            assert page.locator("#lab-table input").first.input_value() == typed


def test_a_change_of_seat_applies_at_once_and_the_hand_waits(play):
    page = play("kuhn")
    page.keyboard.press("d")
    card = page.inner_text("#your-card")
    sit(page, 2)
    assert page.inner_text("#status") == "You are player 2."
    play_hands(page, 3)
    assert figure(page, "#hands") == 3
    sit(page, 1)
    assert (page.inner_text("#your-card"), figure(page, "#hands")) == (card, 0)
    page.click("#reset")
    sit(page, 2)
    assert figure(page, "#hands") == 3


@pytest.mark.thorough
def test_the_words_are_plain(play):
    page = play("kuhn", "--rake", "10%", "--ante", 5, "--bets", 5)
    [hand] = play_hands(page, 1)
    assert f"The rake is {figure(page, '#pot') / 10:g}." in hand and "low to high: J, Q, K" in hand
    assert "the rest: bet large" in play("king-queen").inner_text("#lab-table")
    assert any("It is a tie" in own for own in play_hands(play("poker", "--deck", "J,J,J,Q"), 5))
    cells = play().locator("td:has(em.slow)").all_inner_texts()
    assert cells and all(
        cell.replace("\n", " ") == "never always checks: slow play"
        or " else checks" in cell.replace("\n", " ")
        for cell in cells
    )


def test_results_are_in_view_on_a_small_phone(play):
    page = play(**SMALL_PHONE)

    def is_in_view(selector):
        box = page.locator(selector).bounding_box()
        return box["y"] >= -1 and box["y"] + box["height"] <= 621

    assert is_in_view("#actions")
    play_hands(page, 1)
    page.get_by_role("button", name="worth").tap()
    assert is_in_view("#review")
    last = page.locator("#lab-table input").last
    last.tap()
    last.fill("many")
    assert is_in_view("#lab-error") and is_in_view("#lab-table tr:last-child td:last-child")
    last.fill("40")
    results, heading = (page.locator(one).bounding_box() for one in ("#lab-results", "#lab thead"))
    assert is_in_view("#lab-results") and heading["y"] >= results["y"] + results["height"] - 1
