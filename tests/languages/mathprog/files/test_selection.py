import pytest

from modgen.languages.mathprog.files.kinds import sort_files
from modgen.languages.mathprog.files.selection import select_models, select_outputs
from tests.grading.support import (
    MODEL,
    REPORT,
)
from tests.support import (
    collection_of,
    sample,
)


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"log": "INTEGER OPTIMAL SOLUTION FOUND", "report": REPORT}, ["report"]),
        (
            {"log": "INTEGER OPTIMAL SOLUTION FOUND", "p1": "0.4 0.6", "p2": "0.7 0.3"},
            ["p1 and p2"],
        ),
        ({"log": "INTEGER OPTIMAL SOLUTION FOUND", "notes": "Thanks!"}, ["log"]),
    ],
)
def test_the_most_telling_output_is_meant(files, expected):
    assert list(select_outputs(sort_files(collection_of(files)))) == expected


def test_a_write_up_is_a_rival_only_if_it_is_a_model():
    files = {
        "m.mod": MODEL,
        "notes.md": "I wrote\nvar x{S} >= 0;\nfor each.",
        "b.txt": sample("s07"),
    }
    assert [one.name for one in select_models(sort_files(collection_of(files)))] == [
        "m.mod",
        "b.txt",
    ]
