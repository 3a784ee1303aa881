import os
import sys

import pytest

from modgen import InputError
from modgen.core.files import OutputFolder, write_new


def test_own_files_are_replaced_but_edits_are_kept(scratch):
    OutputFolder(scratch).write("a.csv", "one")
    assert OutputFolder(scratch).write("a.csv", "two").read_text() == "two"
    (scratch / "a.csv").write_text("edited")
    folder = OutputFolder(scratch)
    assert folder.write("a.csv", "three") == scratch / "a.new.csv"
    folder.remove(scratch / "a.csv")
    assert (scratch / "a.csv").read_text() == "edited"
    OutputFolder(scratch, force=True).write("a.csv", "four")
    assert (scratch / "a.csv").read_text() == "four"


def test_a_named_file_is_not_replaced_unasked(scratch):
    write_new(scratch / "a", "one")
    with pytest.raises(InputError, match="--force"):
        write_new(scratch / "a", "two")
    assert [path.read_text() for path in scratch.iterdir()] == ["one"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs pipes and links")
def test_only_a_regular_file_is_ever_replaced(scratch):
    os.mkfifo(pipe := scratch / "pipe")
    (scratch / "to the pipe").symlink_to(pipe)
    for name in ("pipe", "to the pipe"):
        with pytest.raises(InputError, match="a pipe or a device"):
            write_new(scratch / name, "text", force=True)
        with pytest.raises(InputError, match="a pipe or a device"):
            OutputFolder(scratch, force=True).write(name, "text")
    assert pipe.is_fifo()
    (private := scratch / "private").touch(0o600)
    (link := scratch / "link").symlink_to(private)
    write_new(link, "text", force=True)
    assert link.is_symlink() and (private.read_text(), private.stat().st_mode % 512) == (
        "text",
        0o600,
    )
