import math
from fractions import Fraction as F

import pytest

import modgen
from modgen.formats.strategy_files import read_strategies
from modgen.pages.curves import betting_curves, model_play
from tests.pages.support import PHONE, figure
from tests.support import walk

EVERY_LINE = """() => game.deals.flatMap((_, deal) => {
  const lines = (actions) => {
    const hand = new Hand(deal);
    actions.forEach((action) => hand.play(action));
    if (hand.turn) return hand.turn.actions.flatMap((_, action) => lines([...actions, action]));
    const names = hand.moves.map((move) => game.infosets[move.infoset].actions[move.action]);
    return [[hand.cards, names, hand.pot, hand.payoffs]];
  };
  return lines([]);
})"""
FREQUENCIES = """() => {
  const random = seededRandom(1);
  const counts = game.infosets.map(() => [0, 0]);
  for (let k = 0; k < 60000; k++) {
    const hand = Hand.dealt(random);
    hand.letComputerPlay(null, random);
    for (const { infoset, action } of hand.moves) counts[infoset][action]++;
  }
  return counts.map((own, k) => [game.infosets[k].player, game.infosets[k].name, ...own]);
}"""


@pytest.mark.parametrize(
    ("arguments", "ante", "rake", "count"),
    [
        ((), 1, 0, 780),
        (("kuhn", "--ante", 2, "--bets", 3, "--rake", "10%"), 2, 0.1, 30),
        (("king-queen",), 10, 0.05, 8),
    ],
)
def test_every_line_of_betting_pays_the_right_amount(play, arguments, ante, rake, count):
    lines = play(*arguments).evaluate(EVERY_LINE)
    assert len(lines) == count
    for cards, actions, pot, payoffs in lines:
        bet = {"bet": 3 if rake else 1, "bet small": 10, "bet large": 20}.get(
            next((a for a in actions if "bet" in a), ""), 0
        )
        if actions[-1] == "fold":
            winner, matched = len(actions) % 2, ante
        else:
            ranks = ["23456789TJQKA".index(card[0]) if card else 10.5 for card in cards]
            winner, matched = ranks[1] > ranks[0], ante + bet
        assert pot == 2 * matched
        assert (payoffs[winner], payoffs[1 - winner]) == pytest.approx(
            (2 * matched * (1 - rake) - matched, -matched)
        )


def test_the_computer_plays_its_table(play):
    behavior = modgen.solve(modgen.one_card(13), undominated=True).behavior
    mixed = 0
    for player, name, first, second in play().evaluate(FREQUENCIES):
        share, visits = float(next(iter(behavior[player][name].values()))), first + second
        assert abs(first - share * visits) <= 4 * math.sqrt(visits * share * (1 - share))
        mixed += 0 < share < 1 and visits > 500
    assert mixed >= 3


def test_hands_by_keyboard_in_either_seat(play):
    page, totals = play(), [0, 0]
    for seat in (0, 0, 1, 1):
        page.get_by_label(f"Player {seat + 1}", exact=True).check()
        page.keyboard.press("d")
        assert page.get_attribute("#their-card", "aria-label").endswith(
            "face down"
        ) and not page.inner_text("#their-card")
        while page.inner_text("#status") == "Your turn.":
            page.keyboard.press("c")
        _, outcome, amount = page.inner_text("#status").rstrip(".").split()
        totals[seat] += float(amount) * (1 if outcome == "win" else -1)
        assert figure(page, "#total") == totals[seat] and page.inner_text("#their-card")
    assert (figure(page, "#hands"), figure(page, "#expected")) == (2, 0.13)
    assert len(page.get_attribute("polyline.actual", "points").split()) == 3


def test_a_review_by_touch_on_a_phone(play):
    page = play("king-queen", "--rake", 0, color_scheme="dark", **PHONE)
    page.get_by_role("button", name="Deal").tap()
    card = page.inner_text("#your-card")
    page.get_by_role("button", name="Bet small").tap()
    page.get_by_role("button", name="worth").tap()
    # A small bet is always called, and a large one three times in four.
    small, large, verdict = {
        "King": ("+20.000", "+25.000", "cost 5.000"),
        "Queen": ("\u221220.000", "\u221220.000", "nothing away"),
    }[card]
    assert page.locator("#review li").all_inner_texts() == [
        f"bet small 10: {small} (your choice)",
        f"bet large 20: {large}",
    ]
    assert verdict in page.inner_text("#review")
    assert "calling and folding" in page.inner_text("#review")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize(
    ("arguments", "game", "seat"),
    [
        ((), modgen.one_card(13), 0),
        (("king-queen", "--bets", "5,10,20"), modgen.king_queen(bets=(5, 10, 20)), 1),
    ],
)
def test_the_lab_agrees_with_python_on_the_file_that_it_saves(play, scratch, arguments, game, seat):
    page = play(*arguments)
    page.get_by_label(f"Player {seat + 1}", exact=True).check()
    page.get_by_role("button", name="Coin flips").click()
    inputs = page.locator("#lab-table input")
    inputs.nth(0).fill("120")
    assert page.is_disabled("#download") and page.is_visible("#lab-error")
    inputs.nth(0).fill("12,5")
    inputs.nth(2).fill("31")
    with page.expect_download() as download:
        page.click("#download")
    download.value.save_as(scratch / "mine.csv")

    mine = read_strategies(scratch / "mine.csv", game)[seat]
    response = modgen.best_response(game, mine, player=seat + 1)
    behavior = game.behavior_of_tables(mine) if "p1_bet" in mine or "p2_bet" in mine else mine
    assert float(next(iter(next(iter(behavior.values())).values()))) == pytest.approx(1 / 8)
    for name, opponent in (
        ("#lab-equilibrium", model_play(game).behavior[1 - seat]),
        ("#lab-exploited", response.behavior),
    ):
        pair = (opponent, behavior) if seat else (behavior, opponent)
        assert figure(page, name) == pytest.approx(float(walk(game.root, pair)[seat]), abs=5.1e-5)
    assert figure(page, "#lab-response") == pytest.approx(float(response.value), abs=5.1e-5)


def test_bluffs_are_pointed_out():
    game = modgen.one_card(3)
    p2_bets = betting_curves(game, model_play(game))[2]
    assert [(point.share, point.remark) for point in p2_bets.points] == [
        (F(1, 3), "bluff"),
        (0, ""),
        (1, ""),
    ]


def test_play_opens_what_it_wrote(cli, scratch, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    cli("play", "kuhn")
    assert opened == [(scratch / "modgen-play.html").as_uri()]


@pytest.mark.parametrize(
    ("kind", "start"), [("svg", b"<?xml"), ("png", b"\x89PNG"), ("pdf", b"%PDF")]
)
def test_plot_saves_both_figures(cli, scratch, kind, start):
    cli("plot", "king-queen", "-o", "figures", "--format", kind)
    assert [
        (scratch / f"figures/{name}.{kind}").read_bytes()[: len(start)]
        for name in ("betting", "tree")
    ] == [start] * 2


@pytest.mark.parametrize("face_up", [None, "Q"])
def test_any_poker_can_be_played_and_its_lab_read_back(cli, play, face_up):
    flags = ["--deck", "J,Q,Q", "--bets", "1,3", "--raises", "1", "--rake", "5%", "--ante", "1,2"]
    flags += ["--face-up", face_up] if face_up else ["--no-may-check"]
    page = play("poker", *flags, **PHONE)
    for _, actions, pot, payoffs in page.evaluate(EVERY_LINE):
        size = sum({"bet small": 1, "bet large": 3}.get(action, 0) for action in actions)
        uncalled = 2 * size * ("fold" in actions)
        assert pot == 3 + size * (2 + 2 * actions.count("raise")) - uncalled
        assert sum(payoffs) == pytest.approx(-0.05 * pot)
    page.keyboard.press("d")
    assert page.inner_text("#their-card") == (face_up or "")
    for seat in (1, 2):
        page.get_by_label(f"Player {seat}", exact=True).check()
        page.get_by_role("button", name="Coin flips").click()
        page.locator("#lab-table input").last.fill("10")
        with page.expect_download() as download:
            page.click("#download")
        download.value.save_as("mine.csv")
        value = cli("best-response", "poker", *flags, "--against", "mine.csv", "--json").json[
            "value"
        ]
        assert figure(page, "#lab-response") == pytest.approx(F(value), abs=1e-4)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
