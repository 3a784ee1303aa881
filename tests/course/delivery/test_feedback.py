import re

from tests.course.support import (
    make_class,
    snapshot,
)


def test_hints_replace_the_full_feedback_and_students_files_stay(cli, scratch):
    make_class(a="s31", b="s38")
    before = snapshot("class")
    cli("grade", "poker-game", "class", "-o", "out")
    assert (
        b"payoff there is 9" in b"".join(snapshot("out/feedback").values())
        and (scratch / "out/feedback/b/counterexample.dat").exists()
    )
    cli("grade", "poker-game", "class", "-o", "out", "--hints")
    assert (
        b"payoff there" not in b"".join(snapshot("out/feedback").values())
        and not (scratch / "out/feedback/b/counterexample.dat").exists()
    )
    assert (
        cli("grade", "poker-game", "class", "-o", "class/a").code == 2
        and snapshot("class") == before
    )


def test_the_page_marks_the_students_own_lines_and_cells_with_hints_too(cli, scratch):
    make_class(a="s31", b="s38")

    def marked(student):
        page = (scratch / f"out/feedback/{student}/feedback.html").read_text()
        return re.findall(r'class="marked" id="file1-(\d+)"', page)

    cli("grade", "poker-game", "class", "-o", "out")
    text = (scratch / "out/feedback/a/feedback.txt").read_text()
    assert (marked("a"), marked("b")) == (["21", "22", "23", "24"], ["8"]) and "\u2192" in text
    cli("grade", "poker-game", "class", "-o", "out", "--hints")
    assert (marked("a"), marked("b")) == (["21", "22", "23", "24"], ["8"])
    page = (scratch / "out/feedback/a/feedback.html").read_text()
    assert "<mark>" in page and "\u2192" not in page
    assert "download=" not in (scratch / "out/feedback/b/feedback.html").read_text()
