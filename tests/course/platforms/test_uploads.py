import os

import pytest

from tests.course.support import (
    ANN,
    CANVAS,
    add_override,
    answer,
    asked,
    export_again,
    grade,
    regrade,
    scores,
    uploaded,
    uploaded_grades,
    work,
)


def test_a_name_in_another_encoding_reaches_the_upload_whole(cli, scratch):
    grade(cli, work("_101_{}_"))
    (scratch / "gbk.csv").write_bytes(CANVAS.replace("Ames, Ann", "王, 伟").encode("gbk"))
    command = ("grade", "hw.toml", "0.zip", "--sheet", "gbk.csv", "-o", "out")
    assert "--encoding" in cli(*command).err and not (scratch / "out/canvas.csv").exists()
    assert "no encoding 'gkb'" in cli(*command, "--encoding", "gkb").err
    cli(*command, "--encoding", "gbk")
    assert uploaded()[2] == ["王, 伟", "101", "A", "100"]


def with_grades(*cells):
    head, maxima, *lines = CANVAS.splitlines()
    return "\n".join(
        [head, maxima, *(line + cell for line, cell in zip(lines, cells, strict=True))]
    )


BOTH = ANN | work("bellbo_102_{}_", 70)


def test_a_grade_that_a_person_typed_is_replaced_only_by_an_answer(cli):
    grade(cli, BOTH, sheet=with_grades("100.00", "95", "88", "EX"))
    assert (uploaded_grades(), asked()) == ([None] * 4, {"typed-grade": ["102", "103"]})
    answer("typed-grade", "replace", "102")
    answer("typed-grade", "keep", "103")
    regrade(cli)
    assert (uploaded_grades(), scores(), asked()) == (
        [None, 70, None, None],
        [100, 70, None, None],
        {},
    )
    grade(cli, BOTH, sheet=with_grades("100.00", "96", "88", "EX"))
    assert asked() == {"typed-grade": ["102"]}


def test_its_own_earlier_grade_is_replaced_until_a_person_brings_it_back(cli):
    grade(cli, BOTH, sheet=CANVAS)
    export_again()
    add_override("102", part="formulation", points=5)
    regrade(cli)
    assert (uploaded_grades(), asked()) == ([None, 75, None, None], {})
    export_again()
    regrade(cli)
    grade(cli, BOTH, sheet=with_grades("100", "70", "0", "0"))
    assert asked() == {"typed-grade": ["102"]}


def test_a_score_that_returns_to_the_exported_one_is_uploaded_again(cli, scratch):
    grade(cli, BOTH, sheet=CANVAS)
    export_again()
    add_override("102", part="formulation", points=5)
    regrade(cli)
    (scratch / "out/overrides.toml").write_text("format = 1")
    for _ in range(2):
        regrade(cli)
        assert uploaded_grades() == [None, 70, None, None]


@pytest.mark.parametrize(
    ("maximum", "expected"), [("10", [10, 7, 0, 0]), ("2.50", [2.5, 1.75, 0, 0])]
)
def test_scores_are_put_on_the_columns_scale(cli, maximum, expected):
    ran = grade(cli, BOTH, sheet=CANVAS.replace("50,100", f"50,{maximum}"))
    assert uploaded_grades() == expected and scores()[:2] == [100, 70] and "scaled" in ran.err
    export_again()
    regrade(cli)
    assert (uploaded_grades(), asked()) == ([None] * 4, {})


def test_a_column_without_points_is_refused(cli):
    ran = grade(cli, BOTH, sheet=CANVAS.replace("50,100", "50,0"))
    assert ran.code == 2 and "cannot be scaled" in ran.err


def test_an_upload_goes_with_its_sheet(cli, scratch):
    grade(cli, BOTH, sheet=CANVAS)
    assert "out of date" in regrade(cli, "--drop", "sheet").err
    assert not (scratch / "out/canvas.csv").exists()


def test_an_answer_to_replace_a_grade_is_spent_once_that_has_happened(cli):
    grade(cli, BOTH, sheet=with_grades("", "0", "", ""))
    answer("typed-grade", "replace", "102")
    regrade(cli)
    export_again()
    regrade(cli)
    grade(cli, BOTH, sheet=with_grades("100", "0", "0", "0"))
    assert asked() == {"typed-grade": ["102"]}


def test_an_older_export_cannot_hide_a_typed_grade(cli, scratch):
    grade(cli, BOTH, sheet=with_grades("", "95", "", ""))
    (scratch / "old.csv").write_text(CANVAS)
    os.utime("old.csv", (0, 0))
    ran = regrade(cli, "--sheet", "old.csv")
    assert ran.code == 2 and "old.csv is older than sheet.csv" in ran.err


def test_a_student_who_has_left_keeps_their_work_and_decisions_and_troubles_nobody(cli):
    grade(cli, BOTH, sheet=CANVAS)
    add_override("102", part="formulation", points=5)
    for _ in range(2):
        grade(cli, BOTH, sheet=CANVAS.replace('"Bell, Bo",102,A,40,\n', ""))
        assert (uploaded_grades(), scores()[1], asked()) == ([100, None, 0, 0], 75, {})
