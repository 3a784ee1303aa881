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
