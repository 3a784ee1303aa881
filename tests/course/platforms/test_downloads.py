import re
from datetime import UTC, datetime

import pytest

from modgen.course.people.students import Directory, Student
from modgen.course.platforms.downloads import open_download
from tests.support import zipped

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
        {"11": ["a-1.mod", "a.mod"], "12": ["my_2_3_b.mod"], "xY3": ["c.out"]},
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
        one.sender.key: [file.name for file in one.work.collect().files]
        for one in download.submissions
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


def dated(pattern):
    return [pattern.format(name=name, k=k) for k, name in enumerate(("ann", "bo", "cy"), 11)]


@pytest.mark.parametrize(
    "names",
    [
        dated("{name}_2027_02_hw3.zip"),
        dated("{name}_2027_{k}_hw3.zip"),
        dated("hw_2027_{k}_{name}.zip"),
        dated("hw_{k}_2027_{name}.zip"),
        dated("{name}_296_3_hw.mod") + dated("{name}_296_3_hw.out"),
        dated("Section {k}/{name}/m.mod"),
        ["Lab A/ann/m.mod", "Lab A/bo.zip", "Lab B/cy/hw/m.mod"],
        [*dated("hw3/Mon/{name}/m.mod"), "hw3/README"],
        ["ann/m.mod", "bo/m.mod", "late/cy/m.mod"],
        dated("{name}/v1/m.mod") + dated("{name}/v2/m.mod"),
        dated("{name}/kuhn/m.mod") + dated("{name}/poker/m.mod"),
        ["ann/m.mod", "bo/m.mod", "cy/one/m.mod", "cy/two/m.mod"],
        ["ann/m.mod", "bo/m.mod", "Cy_13_assignsubmission_file/m.mod"],
        ["ann/m.mod", "bo/m.mod", "cy/m.mod", "cy/results.json", "cy/.modgen/written"],
        ["A/ann_101_901_m.mod", "A/bo_102_902_m.mod", "B/Cy_13_assignsubmission_file/m.mod"],
    ],
)
@pytest.mark.parametrize("packed", [True, False])
def test_three_students_stay_three(scratch, names, packed):
    with open_download(saved(scratch, names, packed)) as download:
        senders = [one.sender.name.lower() for one in download.submissions]
    assert sorted(re.search("ann|bo|cy", sender)[0] for sender in senders) == ["ann", "bo", "cy"]


@pytest.mark.parametrize("listed", [True, False])
def test_canvas_names_and_files_that_hold_numbers(scratch, listed):
    names = ["team_1_101_900_a.mod", "team_2_102_901_a.mod", "cy_LATE_103_902_2027_12_a.mod"]
    students = [Student(key, "", {"canvas": key}) for key in ("101", "102", "103") if listed]
    with open_download(saved(scratch, names, True), directory=Directory(students)) as download:
        assert contents(download) == {"101": ["a.mod"], "102": ["a.mod"], "103": ["2027_12_a.mod"]}


def test_names_in_a_zip_from_another_code_page(scratch):
    names = ["能登太郎", "能田花子"]  # the second byte of 能 is a backslash
    content = zipped({f"{k}2345678/m.mod": MODEL for k in (0, 1)})
    for k, name in enumerate(names):
        content = content.replace(f"{k}2345678".encode(), name.encode("cp932"))
    (scratch / "in.zip").write_bytes(content)
    with open_download(scratch / "in.zip") as download:
        assert len(download.submissions) == 2 and "--encoding" in download.warnings[0]
    with open_download(scratch / "in.zip", encoding="cp932") as download:
        assert (sorted(contents(download)), download.warnings) == (sorted(names), [])


def test_gradescope_accounts_that_share_an_id_or_lack_a_folder(scratch):
    records = "".join(
        f"submission_{k}:\n  :submitters:\n  - {{':sid': 0, ':email': {k}@example.edu}}\n"
        for k in (1, 2)
    )
    files = {"submission_metadata.yml": records, "submission_1/m.mod": MODEL}
    (scratch / "in.zip").write_bytes(zipped(files))
    with open_download(scratch / "in.zip") as download:
        first, second = (one.work.collect() for one in download.submissions)
    assert len(first.files) == 1 and "does not hold it" in second.skipped[0]


def test_a_folder_that_may_be_a_section_is_settled_by_the_roster_or_flagged(scratch):
    source = saved(scratch, ["Mon/ann/m.mod", "Mon/bo/m.mod", "Tue/cy/m.mod"], packed=False)
    with open_download(source) as download:
        assert "though it holds ann, bo" in download.submissions[0].warnings[0]
    students = [Student(name, "", {"login": name}) for name in ("ann", "bo", "cy")]
    with open_download(source, directory=Directory(students)) as download:
        assert list(contents(download)) == ["ann", "bo", "cy"]
