import io
from pathlib import Path

from tests.course.support import MINIMAL, pdf_text, rows, unzipped

WORKSHEET = """Identifier,Full name,Email address,Status,Grade,Maximum grade
Participant {},Ann Ames,ann@example.edu,,,100.00
Participant {},=Bo Bell,bo@example.edu,,,100.00
"""


def deal(cli, roster):
    Path("hw.toml").write_text(MINIMAL)
    Path("roster.csv").write_text(roster)
    cli("variants", "hw.toml", "--roster", "roster.csv", "--seed", "s")
    return cli("generate", "hw.toml", "-o", "out")


def test_each_handout_goes_to_its_own_student_by_the_newest_numbers(cli):
    deal(cli, WORKSHEET.format(1, 2))
    deal(cli, WORKSHEET.format(11, 12))
    merge = rows("out/delivery/mail-merge.csv")
    assert list(merge[0]) == ["email", "name", "student", "file", "attachment"]
    assert (merge[1]["email"], merge[1]["name"]) == ("bo@example.edu", "'=Bo Bell")
    assert "Bo Bell" in pdf_text(merge[1]["attachment"])
    zipped = unzipped("out/delivery/moodle-handouts.zip")
    assert [name.split("_")[1] for name in zipped] == ["11", "12"]
    text = pdf_text(io.BytesIO(zipped["Ann Ames_11_assignsubmission_file_/handout.pdf"]))
    assert "Ann Ames" in text and "Bell" not in text


def test_those_without_an_address_are_named(cli):
    ran = deal(cli, "id,email\n1,ann@example.edu\n2,\n")
    assert "Not in mail-merge.csv, having no address: 2." in ran.err
    assert [path.name for path in Path("out/delivery").iterdir()] == ["mail-merge.csv"]


def test_no_zip_is_addressed_by_numbers_that_moodle_would_take_for_teams(cli):
    deal(cli, WORKSHEET.format(11, 12))
    in_teams = WORKSHEET.replace("Status", "Group").replace(".edu,,", ".edu,Red,")
    deal(cli, in_teams.format(11, 12))
    assert [path.name for path in Path("out/delivery").iterdir()] == ["mail-merge.csv"]


def test_a_student_who_has_left_the_worksheet_keeps_no_number(cli):
    deal(cli, WORKSHEET.format(11, 12))
    ran = deal(cli, WORKSHEET.format(12, 13).rpartition("Participant")[0])
    assert list(unzipped("out/delivery/moodle-handouts.zip")) == [
        "Ann Ames_12_assignsubmission_file_/handout.pdf"
    ]
    assert "Not in moodle-handouts.zip" in ran.err
