from pathlib import Path

import pytest

from modgen.course.reports.record import load_record, record_path, save_record
from tests.course.support import ANN, CANVAS, grade

OUT = Path("out")


def test_it_comes_back_whole_and_holds_no_other_assignments_grades(cli):
    grade(cli, ANN, sheet=CANVAS.replace(",40,", ",41.25,"))
    saved = record_path(OUT).read_bytes()
    save_record(OUT, load_record(OUT))
    assert record_path(OUT).read_bytes() == saved and b"41.25" not in saved


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "lacks the students' work"),
        ('{"format": 1}', "is damaged"),
        ("[", "is damaged"),
    ],
)
def test_without_it_the_desk_says_to_grade_again(cli, content, words):
    assert "holds no grades" in cli("review", "out").err and not OUT.exists()
    grade(cli, ANN)
    record_path(OUT).unlink()
    if content:
        record_path(OUT).write_text(content)
    ran = cli("review", "out")
    assert ran.code == 2 and words in ran.err and "keeps your decisions" in ran.err


def test_a_newer_record_is_neither_read_nor_replaced(cli):
    grade(cli, ANN)
    record_path(OUT).write_text('{"format": 3}')
    assert "Upgrade modgen" in cli("review", "out").err and "Upgrade modgen" in grade(cli, ANN).err
    assert record_path(OUT).read_text() == '{"format": 3}'
