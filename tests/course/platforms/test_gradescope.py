from modgen.course.platforms.downloads import open_download
from tests.course.support import (
    MODEL,
)
from tests.support import zipped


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
