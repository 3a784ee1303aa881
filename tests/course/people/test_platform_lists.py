import pytest

from modgen.course.people.rosters import read_roster
from tests.course.support import CANVAS, moodle, roster


@pytest.mark.parametrize(
    ("text", "platform", "ids"),
    [
        (CANVAS + '"Student, Test",999,A,,\n', "canvas", {"canvas": "101"}),
        (moodle(), "moodle", {"moodle": "11"}),
        (roster(), "", {"id": "101", "email": "ann@example.edu"}),
    ],
    ids=["canvas", "moodle", "plain"],
)
def test_each_list_is_told_apart_and_holds_only_students(scratch, text, platform, ids):
    (scratch / "r.csv").write_text(text)
    found = read_roster(scratch / "r.csv")
    assert (found.platform, len(found.students), found.students[0].ids) == (platform, 4, ids)
