from tests.course.support import (
    make_class,
)


def test_a_copied_output_is_pointed_out_but_correct_work_is_not(cli):
    make_class(copier="s13", author="s20", other="s16", similar="b2")
    found = cli("grade", "poker-game", "class", "-o", "out", "--json").json["shared_work"]
    assert [(one["kind"], one["students"]) for one in found] == [
        ("identical-output", ["copier", "author"])
    ]
