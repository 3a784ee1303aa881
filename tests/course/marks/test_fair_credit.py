"""Repairs and fair credit, from the assignment file to the student's folder."""

from pathlib import Path

import pytest

import modgen
from tests.course.support import asked, results, scores
from tests.grading.support import PLAIN, RIGHT, data, edited
from tests.support import KING_QUEEN_TABLES

NOT_BINARY = edited(RIGHT, {" binary": " >= 0, <= 1"})
TYPO = RIGHT.replace("-5.5", "-6.5")
TINY = PLAIN + data(
    modgen.bimatrix(*([row[:2] for row in table[:2]] for table in KING_QUEEN_TABLES))
)


@pytest.fixture
def graded(cli, with_report):
    def run(model, ran=None, assignment="hw.toml", flags=()):
        Path("ann").mkdir(exist_ok=True)
        for name, text in (with_report(ran or model) | {"poker_game.mod": model}).items():
            Path("ann", name).write_text(text)
        assert cli("init", "hw.toml").code == 0
        cli("grade", assignment, "ann", "-o", "out", *flags)
        return [part["points"] for part in results()["submissions"]["ann"]["parts"].values()]

    return run


@pytest.mark.parametrize(
    ("model", "ran", "points"),
    [
        (NOT_BINARY, None, [30, 21, 25, 15]),
        (NOT_BINARY.replace("var v;", "var v >= 0;"), None, [30, 15, 0, 15]),
        (NOT_BINARY, RIGHT.replace("-5.5", "-9"), [30, 21, 0, 0]),
        (RIGHT.replace("var u;", "var u"), RIGHT, [30, 21, 25, 15]),
        (RIGHT.replace("B[i,j]*", "(-A[i,j])*"), None, [30, 21, 25, 15]),
        (TYPO, None, [0, 30, 25, 15]),
        (TYPO, RIGHT.replace("-5.5", "-9"), [0, 30, 0, 0]),
        (TINY, None, [0, 30, 0, 15]),
    ],
    ids=["slip", "two slips", "other output", "edited later", "zero-sum", "typo", "stale", "tiny"],
)
def test_one_mistake_is_paid_for_once(graded, model, ran, points):
    assert graded(model, ran) == points


def test_the_feedback_shows_the_sum_and_the_repair_is_a_file(graded):
    graded(NOT_BINARY)
    repair = results()["submissions"]["ann"]["parts"]["formulation"]["repair"]
    assert (repair["lines"], Path("out", repair["file"]).read_text()) == ([4], RIGHT)
    text = Path("out/feedback/ann/feedback.txt").read_text()
    assert "30 + 21 + 25 + 15 = 91" in text and "This earns 70%" in text
    assert "Indicators not binary" in Path("out/report.html").read_text()


def test_the_shipped_assignment_is_all_or_nothing(graded):
    assert graded(NOT_BINARY, assignment="poker-game") == [30, 0, 0, 15]


def test_hints_give_the_line_and_the_credit_but_not_the_fix(graded):
    graded(NOT_BINARY)
    assert graded(NOT_BINARY, flags=["--hints"]) == [30, 21, 25, 15]
    shown = "".join(path.read_text() for path in Path("out/feedback/ann").iterdir())
    assert "Look again at line 4" in shown and "binary" not in shown


def test_skipping_the_search_is_never_a_silent_loss(graded):
    graded(NOT_BINARY)
    assert graded(NOT_BINARY, flags=["--no-repair"]) == [30, 0, 0, 15]
    assert (scores(), asked()) == ([None], {"credit-unknown": ["ann"]})
    assert not Path("out/feedback/ann/repaired.mod").exists()


def test_shares_that_rise_are_refused_with_their_line(cli):
    cli("init", "hw.toml")
    Path("hw.toml").write_text(Path("hw.toml").read_text().replace('"50%", "30%"', '"90%"'))
    ran = cli("generate", "hw.toml", "-o", "out")
    line = Path("hw.toml").read_text().partition("\nrepair")[0].count("\n") + 2
    assert ran.code == 2 and f"line {line}: `fair_credit.repair`: a larger repair" in ran.err
