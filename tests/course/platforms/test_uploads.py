import pytest

from tests.course.support import CANVAS, grade, moodle, uploaded, work

ANN = work("amesann_101_{}_")
ANN_ON_MOODLE = work("Ann Ames_11_assignsubmission_file/")


def test_canvas_gets_identities_and_this_assignment_alone(cli):
    sheet = (
        "LastName,FirstName,ID,SIS User ID,Section,Notes,Poker (7),Exam (8),Final Score\n"
        ",,,,,,,Manual Posting,\n"
        "  Points Possible,,,,,,100.00,50,(read only)\n"
        "Ames,Ann,101,01,A,keen,,40,80\n"
        "Bell,Bo,102,02,A,,N/A,41,82\n"
        "Cruz,Cy,103,03,A,,,42,84\n"
        "Student,Test,999,,A,,,,\n"
    )
    grade(cli, ANN, sheet=sheet)
    assert list(map(",".join, uploaded())) == [
        "LastName,FirstName,ID,SIS User ID,Section,Poker (7)",
        "Points Possible,,,,,100.00",
        "Ames,Ann,101,01,A,100",
        "Bell,Bo,102,02,A,N/A",
        "Cruz,Cy,103,03,A,0",
        "Student,Test,999,,A,",
    ]


def test_an_anonymous_canvas_sheet_says_why_it_cannot_be_filled(cli):
    ran = grade(cli, ANN, sheet=CANVAS.replace("40,\n", "40,N/A\n"))
    assert ran.code == 2 and "anonymous and unposted" in ran.err


def test_a_name_in_another_encoding_reaches_the_upload_whole(cli, scratch):
    grade(cli, work("_101_{}_"))
    (scratch / "gbk.csv").write_bytes(CANVAS.replace("Ames, Ann", "王, 伟").encode("gbk"))
    command = ("grade", "hw.toml", "0.zip", "--sheet", "gbk.csv", "-o", "out")
    assert "--encoding" in cli(*command).err and not (scratch / "out/canvas.csv").exists()
    assert "no encoding 'gkb'" in cli(*command, "--encoding", "gkb").err
    cli(*command, "--encoding", "gbk")
    assert uploaded()[2] == ["王, 伟", "101", "A", "100"]


@pytest.mark.parametrize(
    ("heading", "row", "folder"),
    [
        ("标识,全名,状态,成绩,最高分,修改", "参与者{k},{name},已提交,,100.00,-", "王伟_11"),
        ("Tunniste,Nimi,Tila,Arvosana,Enintään,Muokattu", "Os {k},{name},x,,100.00,-", "王伟_11"),
        (
            "Identifier,Status,Modified,Grade,Maximum grade,Changeable",
            "Participant {k},Submitted,-,,100.00,Yes",
            "Participant_11",
        ),
    ],
)
def test_moodle_in_any_language_or_anonymous(cli, heading, row, folder):
    rows = [row.format(k=k, name=name) for k, name in ((11, "王伟"), (12, "李娜"))]
    grade(cli, work(f"{folder}_assignsubmission_file/"), sheet="\n".join([heading, *rows]))
    assert [cells[3] for cells in uploaded()[1:]] == ["100", "0"]


def test_a_tas_comment_stays_and_a_draft_is_flagged(cli):
    ran = grade(cli, ANN_ON_MOODLE, sheet=moodle("Draft (not submitted)", comment="- see me"))
    assert uploaded()[1][-3:] == ["100", "100.00", "- see me"]
    assert "11: Moodle has this as a draft" in ran.err
