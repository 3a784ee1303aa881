from tests.course.support import (
    CANVAS,
    grade,
    make_class,
    rows,
    snapshot,
    uploaded,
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


def test_a_partial_download_takes_no_grade_away(cli, scratch):
    make_class(A1="s04")
    heading = "Student,ID,SIS User ID,Section,HW (5)\n"
    (scratch / "s.csv").write_text(heading + "One,1,A1,x,10\nTwo,2,A2,x,88\nThree,3,A3,x,\n")
    (scratch / "out").mkdir()
    late = 'format = 1\n[[override]]\nstudent = "1"\ndays_late = 0\ncomment = "Extension."'
    (scratch / "out/overrides.toml").write_text(late)
    ran = cli("grade", "poker-game", "class", "--sheet", "s.csv", "--column", "HW", "-o", "out")
    assert [row["HW (5)"] for row in rows("out/canvas.csv")] == ["45", "88", "0"]
    assert (
        "A1 (was 10)" in ran.err and "no new one: A2" in ran.err and "without variants" in ran.out
    )
    assert b"Extension." in b"".join(snapshot("out/feedback").values())
    assert "out of date" in cli("grade", "poker-game", "class", "-o", "out").err
    assert not (scratch / "out/canvas.csv").exists()
