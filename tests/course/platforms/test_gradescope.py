import pytest

from modgen.course.platforms.downloads import open_download
from tests.course.support import (
    DUE,
    MODEL,
    asked,
    grade,
    results,
    scores,
    work,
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


def export(stored):
    record = "submission_{0}:\n  :submitters:\n  - :sid: '{0}'\n  :created_at: {1}\n"
    records = record.format(1, "2021-02-01 17:00:00.000000000 Z") + "...\n"
    records += record.format(2, "2021-02-04 17:00:00.000000000 Z") + stored
    files = work("submission_1/") | work("submission_2/")
    return files | {"submission_metadata.yml": f"---\n{records}"}


@pytest.mark.parametrize(
    ("stored", "late", "score"),
    [
        ("", "", None),
        ("  :results:\n    extra_data:\n      days_late: 0\n", "", 100),
        ("  :results:\n    extra_data:\n      days_late:\n", "", None),
        ("  :results:\n    extra_data:\n      days_late: 3\n", "id,due\n2,2021-02-03", 90),
        ("", "id,due\n1,2021-02-03", 70),
    ],
)
def test_the_export_shows_no_extension_so_the_autograder_or_a_list_has_to(cli, stored, late, score):
    grade(cli, export(stored), settings=DUE, **({"late": late} if late else {}))
    assert (scores(), asked()) == ([100, score], {} if score else {"how-late": ["2"]})


@pytest.mark.parametrize(("key", "absent"), [("due", 0), ("class_due", None)])
def test_a_later_deadline_on_gradescope_holds_back_the_fixes_or_the_zeros(cli, key, absent):
    dates = {"days_late": "0", "due": "'2091-01-01T00:00:00-08:00'"}
    stored = "".join(
        f"      {name}: {value}\n" for name, value in (dates | {key: dates["due"]}).items()
    )
    grade(
        cli, export(f"  :results:\n    extra_data:\n{stored}"), settings=DUE, roster="id\n1\n2\n3"
    )
    assert scores() == [100, 100, absent] and results()["hints"]
