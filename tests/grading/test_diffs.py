from modgen.grading.diffs import shown
from modgen.pages.html import _blocks


def test_changed_words_are_marked_and_new_lines_follow_the_students_own():
    rows = shown("a\nx <= 1 ;\nc", "a\nx >= 1 ;\nc\nd").split("\n")[1:]
    assert [row[4:] for row in rows] == [
        "   2 - x <= 1 ;",
        "     ?   ^^",
        "     + x >= 1 ;",
        "     ?   ^^",
        "   3 | c",
        "     + d",
    ]
    [block] = _blocks("\n".join(rows))
    assert block.lines[1].pieces == [(False, "x "), (True, ">="), (False, " 1 ;")]


def test_spaces_alone_are_no_change():
    assert shown("x  <= 1;", "  x <= 1;") == ""
