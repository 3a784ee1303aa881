from modgen.grading.findings import Finding, paragraphs, verdict
from tests.support import (
    codes,
)


def test_a_doubt_keeps_what_was_wrong_and_drops_what_was_right():
    doubted = [
        verdict(status, "first", "A.").doubted("second", "B.") for status in ("fail", "pass")
    ]
    assert [(one.status, codes(one)) for one in doubted] == [
        ("review", ["second", "first"]),
        ("review", ["second"]),
    ]


def test_prose_is_wrapped_and_code_is_not():
    text = paragraphs([Finding("", "word " * 30 + "\n " + "x " * 60, "Hint.")], hints=False)
    assert [len(line) > 96 for line in text.split("\n")] == [False, False, True]
