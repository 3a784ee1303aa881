import pytest

from modgen.languages.mathprog.files.kinds import sort_files
from tests.grading.support import (
    DATA,
    FORMULATION,
    REPORT,
)
from tests.support import (
    collection_of,
)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"%PDF-1.7", "a PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0", "a picture"),
        (b"{\\rtf1\\ansi x = 0.5}", "a file of type RTF"),
        (b"Rar!\x1a\x07\0\0", "a file of type RAR"),
        (b"\0\0\0\0\1", "a binary file"),
    ],
)
def test_a_file_that_only_a_person_can_read_is_named_for_what_it_is(content, words):
    files = sort_files(collection_of({"work": content}))
    assert (files.unread, files.readable) == (
        [f"work is {words}, which the grader cannot read."],
        [],
    )


@pytest.mark.parametrize("start", ["BM", "MZ", "GIF", "ID3"])
def test_text_that_begins_like_another_format_is_text(start):
    files = sort_files(collection_of({"answer": f"{start} plays 0.5 and 0.5"}))
    assert ([note.name for note in files.notes], files.unread) == (["answer"], [])


def test_kinds_go_by_content():
    files = sort_files(collection_of({"a.out": FORMULATION, "b.mod": REPORT, "c.txt": DATA}))
    assert [kind[0].name for kind in (files.models, files.outputs, files.data)] == [
        "a.out",
        "b.mod",
        "c.txt",
    ]
