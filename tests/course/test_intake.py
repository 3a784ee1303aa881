from datetime import UTC, datetime

import pytest

import modgen
from modgen.course.class_grading import seat_students
from modgen.course.intake import open_download
from modgen.course.rosters import Student, read_roster
from modgen.course.submissions import Submission
from tests.grading.test_containment import zipped

MODEL = "var x;"
METADATA = """submission_1:
  :submitters:
  - {':name': Student One, ':sid': 007, ':email': one@example.edu}
  - {':name': Student Two, ':email': two@example.edu}
  :created_at: 2027-02-01 12:00:00.123456000 -05:00
"""
LAYOUTS = {
    "Canvas": (
        [
            "onestudent_LATE_11_900_a.mod",
            "onestudent_LATE_11_901_a-1.mod",
            "latestudent_12_902_my_2_3_b.mod",
            "anon_xY3_903_c.out",
            "README",
        ],
        {"11": ["a-1.mod"], "12": ["my_2_3_b.mod"], "xY3": ["c.out"]},
    ),
    "Moodle": (
        [
            "Élève Un_5_assignsubmission_file_/a.mod",
            "Élève Un_6_assignsubmission_file_b.mod",
            "x_y_7_assignsubmission_file/d/c.mod",
            "README",
        ],
        {"5": ["a.mod"], "6": ["b.mod"], "7": ["d/c.mod"]},
    ),
    "Gradescope": (
        ["submission_1/a.mod", "submission_2/b.mod", "submission_metadata.yml", "README"],
        {"007": ["a.mod"], "two@example.edu": ["a.mod"], "submission_2": ["b.mod"]},
    ),
    "a folder": (
        ["a/m.mod", "b/x/m.mod", "__MACOSX/a/._m.mod", "README"],
        {"a": ["m.mod"], "b": ["x/m.mod"]},
    ),
}


def saved(scratch, names, packed, wrapper=""):
    files = {
        wrapper + name: METADATA if name.endswith(".yml") else MODEL * name.endswith(".mod")
        for name in names
    }
    if packed:
        (scratch / "in.zip").write_bytes(zipped(files))
        return scratch / "in.zip"
    for name, text in files.items():
        (scratch / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        (scratch / "in" / name).write_text(text)
    return scratch / "in"


def contents(download):
    return {
        one.sender.key: [file.name for file in one.collect().files] for one in download.submissions
    }


@pytest.mark.parametrize(("packed", "wrapper"), [(True, ""), (True, "export/"), (False, "")])
@pytest.mark.parametrize("platform", LAYOUTS)
def test_each_layout_is_recognised(scratch, platform, packed, wrapper):
    names, expected = LAYOUTS[platform]
    with open_download(saved(scratch, names, packed, wrapper)) as download:
        assert (download.platform, contents(download), download.strays) == (
            platform,
            expected,
            ["README"],
        )
        by_key = {one.sender.key: one for one in download.submissions}
    assert [key for key, one in by_key.items() if one.marked_late] == ["11"] * (
        platform == "Canvas"
    )
    assert platform != "Gradescope" or by_key["007"].handed_in == datetime(
        2027, 2, 1, 17, 0, 0, 123456, UTC
    )


@pytest.mark.parametrize(
    ("names", "keys"),
    [
        (["m.mod", "m.out", "old/m.mod"], ["in"]),
        (["a/m.mod"], ["a"]),
        ([f"{name}.{end}" for name in "abc" for end in ("mod", "out")], ["a", "b", "c"]),
    ],
)
def test_one_student_or_many(scratch, names, keys):
    with open_download(saved(scratch, names, packed=False)) as download:
        assert list(contents(download)) == keys


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("id,name\n007,Élève Un\n8,Student Two\n", "utf-8"),
        (
            'Class list 2027;;\r\n\r\nNachname;Vorname;Matrikelnummer\r\nUn;Élève;="007"\r\n'
            "Two;Student;8,0\r\n;;\r\n",
            "cp1252",
        ),
        ("Student ID\tFull Name\tSection\n'007\t Élève  Un\tA\n8\tStudent Two\tB\n", "utf-16"),
        (
            "Student,ID,SIS User ID,Section\n    Points Possible,,,\nÉlève Un,51,007,A\nStudent "
            "Two,52,8,A\n",
            "utf-8-sig",
        ),
    ],
)
def test_rosters_as_spreadsheets_save_them(scratch, text, encoding):
    (scratch / "r.csv").write_bytes(text.encode(encoding))
    assert [(s.key, s.name) for s in read_roster(scratch / "r.csv").students] == [
        ("007", "Élève Un"),
        ("8", "Student Two"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,name\n1,A\n1,B\n", "line 3: 1 is also on line 2"),
        ("id,name\n1,A\n,B\n", "line 3: B has no id"),
        ("id,name\n1.23E+11,A\n", "rounded this id"),
        ("1,A\n2,B\n", "no column is headed"),
    ],
)
def test_a_roster_that_would_lose_someone_is_refused(scratch, text, message):
    (scratch / "r.csv").write_text(text)
    with pytest.raises(modgen.InputError, match=message):
        read_roster(scratch / "r.csv")


def test_nobody_is_merged_or_dropped():
    roster = [
        Student(key, name, {"id": key})
        for key, name in (
            ("007", "Élève Un"),
            ("12", "Same Name"),
            ("13", "Same Name"),
            ("14", "Other, One"),
        )
    ]
    senders = [
        Student("7", "7", {"any": "7"}),  # a spreadsheet ate the zeros
        Student("5", "Same Name", {"moodle": "5"}),  # which of the two?
        Student("12", "otherone", {"canvas": "12"}),  # Canvas's 12 is not the roster's
    ]
    seats = seat_students(roster, [Submission(sender, []) for sender in senders])
    assert {seat.student.key: seat.submission and seat.submission.sender.key for seat in seats} == {
        "007": "7",
        "12": None,
        "13": None,
        "14": "12",
        "5": "5",
    }
    assert [seat.student.key for seat in seats if seat.flags] == ["14", "5"]
