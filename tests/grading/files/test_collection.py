import sys
import tarfile
import zipfile

import pytest

from modgen.grading.files.collection import MAX_FILE_MB, MAX_FILES, collect
from tests.grading.support import (
    MODEL,
    REPORT,
)
from tests.support import (
    judge_folder,
    sample,
    statuses,
    zipped,
)

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")


def test_archive_paths_that_climb_out_are_only_names(scratch):
    (folder := scratch / "class" / "a").mkdir(parents=True)
    (folder / "a.zip").write_bytes(zipped({"../../m.mod": MODEL, "/m.out": REPORT}))
    before = sorted(scratch.rglob("*"))
    assert statuses(judge_folder(folder)) == "pppp"
    assert sorted(scratch.rglob("*")) == before


@posix
def test_links_are_not_followed(scratch):
    (scratch / "key.mod").write_text(MODEL)
    (folder := scratch / "a").mkdir()
    (folder / "m.mod").symlink_to(scratch / "key.mod")
    (folder / "up").symlink_to(scratch)
    with tarfile.open(folder / "a.tgz", "w:gz") as archive:
        archive.add(folder / "m.mod", "m.mod")
    link = zipfile.ZipInfo("m.mod")
    link.external_attr = 0o120777 << 16
    (folder / "a.zip").write_bytes(zipped({link: str(scratch / "key.mod")}))
    collection = collect([folder])
    assert (collection.files, len(collection.skipped)) == ([], 4)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: zipped({"big": bytes(MAX_FILE_MB * 2**20 + 1)}), "MB a file"),
        (lambda: zipped({f"{k}": "x" for k in range(MAX_FILES + 5)}), "files"),
        (lambda: zipped({"b": zipped({"c": zipped({"d": zipped({"m.mod": MODEL})})})}), "nested"),
        (lambda: zipped({"m.mod": MODEL})[:-30], "damaged"),
    ],
)
def test_archives_past_a_limit_are_a_review_that_says_why(scratch, make, reason):
    (scratch / "a.zip").write_bytes(make())
    verdict = judge_folder(scratch / "a.zip").parts["formulation"]
    assert verdict.status == "review" and reason in verdict.findings[0].message


def test_a_tar_with_litter(scratch):
    for name, text in {
        "m.mod": MODEL,
        "m.out": REPORT,
        "._m.mod": sample("s07"),
        ".DS_Store": "x",
    }.items():
        (scratch / name).write_text(text)
    with tarfile.open(scratch / "work.tar.gz", "w:gz") as archive:
        archive.add(scratch, "hw")
    assert statuses(judge_folder(scratch / "work.tar.gz")) == "pppp"
