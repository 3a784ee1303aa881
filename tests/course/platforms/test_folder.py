import re

import pytest

from modgen.course.people.students import Directory, Student
from modgen.course.platforms.downloads import open_download
from tests.course.support import (
    contents,
    saved,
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


def test_folders_that_hold_only_students_folders_are_sections_under_any_name(scratch):
    names = ["Mon/ann/m.mod", "Mon/bo/m.mod", "Mon/cy.zip", "Tue/di/m.mod"]
    with open_download(saved(scratch, names, packed=False)) as download:
        senders = [submission.sender.name for submission in download.submissions]
    assert senders == ["ann", "bo", "cy", "di"]


def test_an_unknown_folder_of_folders_beside_a_student_is_flagged(scratch):
    names = [*dated("Mon/{name}/m.mod"), "di/m.mod"]
    with open_download(saved(scratch, names, packed=False)) as download:
        assert "though it holds ann, bo, cy" in download.submissions[0].remarks[0]


def test_a_folder_that_may_be_a_section_is_settled_by_the_roster_or_flagged(scratch):
    source = saved(scratch, ["Mon/ann/m.mod", "Mon/bo/m.mod", "Tue/cy/m.mod"], packed=False)
    with open_download(source) as download:
        assert "though it holds ann, bo" in download.submissions[0].remarks[0]
    students = [Student(name, "", {"login": name}) for name in ("ann", "bo", "cy")]
    with open_download(source, directory=Directory(students)) as download:
        assert list(contents(download)) == ["ann", "bo", "cy"]


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["model/m.mod", "Output/m.out"], {"in": ["m.mod", "m.out"]}),
        (
            [f"{kind}s/{name}.{kind}" for kind in ("mod", "out") for name in "abc"],
            {name: [f"{name}.mod", f"{name}.out"] for name in "abc"},
        ),
        (["ann/m.mod", "bo/m.out"], {"ann": ["m.mod"], "bo": ["m.out"]}),
    ],
)
def test_folders_for_kinds_of_file_are_no_students(scratch, names, expected):
    with open_download(saved(scratch, names, packed=False)) as download:
        assert contents(download) == expected


def test_a_model_and_an_output_from_two_folders_are_one_students(scratch):
    source = saved(scratch, ["a/m.mod", "b/m.out", "b/m.mod"], packed=False)
    with open_download(source / "b/m.out", source / "a/m.mod") as download:
        assert list(contents(download).values()) == [["m.mod", "m.out"]]
    with open_download(*sorted(source.glob("*/*"))) as download:
        assert len(download.submissions) == 2
