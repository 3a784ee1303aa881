from datetime import UTC, datetime

import pytest

from modgen.course.platforms.downloads import open_download
from tests.course.support import (
    MODEL,
    contents,
    saved,
)
from tests.support import zipped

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
