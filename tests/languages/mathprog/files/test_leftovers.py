from tests.grading.support import (
    MODEL,
    PRACTICE,
    REPORT,
)
from tests.support import (
    judge,
    sample,
    statuses,
)


def test_every_file_is_judged_or_named():
    files = {"m.mod": MODEL, "m.out": REPORT, "copy.mod": MODEL, "m.mod~": sample("s07")}
    files |= {"plot.py": "import numpy", "notes.txt": "Thanks!", "empty": "", "scan.pdf": "%PDF"}
    found = judge(files | {"practice.dat": PRACTICE})
    assert (statuses(found), found.files.models, found.files.outputs) == (
        "pppp",
        ("m.mod",),
        ("m.out",),
    )
    assert [note.message for note in found.files.notes] == [
        "scan.pdf is a PDF, which the grader cannot read.",
        "Handed in, but not judged: copy.mod, m.mod~, plot.py, notes.txt, empty (empty), "
        "practice.dat.",
    ]
