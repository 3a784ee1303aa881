import bz2
import gzip
import lzma
import sys
import tarfile
import tracemalloc
import zipfile
from pathlib import Path

import pytest

from modgen.grading.files.collection import MAX_FILE_MB, MAX_FILES, Collection, collect
from modgen.mathprog.translation import Translation, TranslationError
from tests.support import judge, judge_folder, sample, statuses, zipped

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
MODEL, REPORT = sample("s20"), sample("s20", "poker_game.out")


def with_statement(statement):
    return {"m.mod": MODEL.replace("data;", f"{statement}\ndata;"), "m.out": REPORT}


@pytest.mark.parametrize(
    "statement",
    [
        'printf "x" > "{}";',
        'solve; printf "x" >> "{}";',
        'param f symbolic := "{}"; for {{i in 1..2}} {{ printf "x" > f & ""; }}',
        'solve; table t {{i in 1..2}} OUT "CSV" "{}": i;',
        'set Z; table t IN "CSV" "{}": Z <- [secret]; display Z;',
        'set Z; table t IN "ODBC" "{}" "x": Z <- [secret];',
    ],
)
def test_a_model_can_neither_write_nor_read_a_file(scratch, statement):
    (victim := scratch / "victim.csv").write_text("secret\nhunter2\n")
    found = judge(with_statement(statement.format(victim.as_posix())))
    assert victim.read_text() == "secret\nhunter2\n"
    assert "hunter2" not in repr(found)
    assert statuses(found)[:2] == "pp"


@posix
def test_the_second_guard_holds_without_the_first(scratch):
    (victim := scratch / "victim").write_text("kept")
    with pytest.raises(TranslationError, match="unable to open"):
        Translation('printf "x" > "victim";\n', [])
    assert victim.read_text() == "kept"


@pytest.mark.parametrize(
    ("statement", "reason"),
    [
        ("param r{i in 1..1e7} := if i = 1 then 1 else r[i-1]; s.t. deep: 0 <= r[1e7];", "crashed"),
        (f"s.t. nested: 0 <= {'(' * 50000}1{')' * 50000};", "crashed"),
        ('printf "%5000d", 1;', "crashed"),
        pytest.param('printf{i in 1..1e4, j in 1..1e4} "%200d", i;', "printed more", marks=posix),
        pytest.param(
            "set H := setof{i in 1..3e4, j in 1..3e4} (i,j,i,j,i,j,i,j,i,j); check card(H) > 0;",
            "memory",
            marks=posix,
        ),
    ],
    ids=["recursion", "nesting", "wide-printf", "flood", "huge-set"],
)
def test_a_destructive_model_is_a_review_and_the_next_is_graded(statement, reason):
    found = judge(with_statement(statement))
    assert set(statuses(found)) <= set("pr")
    assert reason in found.parts["reproducible"].findings[0].message
    assert statuses(judge({"m.mod": MODEL, "m.out": REPORT})) == "pppp"


def test_an_endless_model_meets_the_time_limit():
    found = judge(with_statement("check sum{i in 1..1e6, j in 1..1e6} 1 > 0;"), seconds=1)
    assert (statuses(found), found.timed_out) == ("rrrr", True)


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


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_every_method_of_zip_is_read_and_checked(scratch, method):
    content = zipped({"m.mod": MODEL}, method)
    (scratch / "a.zip").write_bytes(content)
    assert [file.content for file in collect([scratch / "a.zip"]).files] == [MODEL.encode()]
    (scratch / "a.zip").write_bytes(content[:200] + b"?!" + content[202:])
    assert "damaged" in collect([scratch / "a.zip"]).skipped[0]


@pytest.mark.parametrize("library", [gzip, bz2, lzma])
def test_one_compressed_file_is_read(scratch, library):
    (scratch / "m.mod.z").write_bytes(library.compress(MODEL.encode()))
    assert [file.content for file in collect([scratch / "m.mod.z"]).files] == [MODEL.encode()]


def tar_with_a_long_name(size):
    header = tarfile.TarInfo("././@LongLink")
    header.type, header.size = tarfile.GNUTYPE_LONGNAME, size
    return bz2.compress(header.tobuf(tarfile.GNU_FORMAT) + bytes(size))


@pytest.mark.parametrize(
    "make",
    [
        lambda size: zipped({"log": bytes(size)}, zipfile.ZIP_BZIP2),
        lambda size: zipped({"log": bytes(size)}, zipfile.ZIP_LZMA),
        lambda size: bz2.compress(bytes(size)),
        tar_with_a_long_name,
    ],
    ids=["bzip2 in zip", "lzma in zip", "bzip2", "tar header"],
)
def test_no_archive_expands_far_past_the_limit(scratch, monkeypatch, make):
    monkeypatch.setattr("modgen.grading.files.collection.MAX_FILE_MB", 1)
    (scratch / "a").write_bytes(make(30 * 2**20))
    collection = Collection(_bytes_left=2**20)
    tracemalloc.start()
    collection.add_path(scratch / "a", "a")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (collection.files, len(collection.skipped)) == ([], 1) and peak < 15 * 2**20


@pytest.mark.skipif(sys.platform != "linux", reason="counts open files in /proc")
@pytest.mark.parametrize(("model", "data"), [("var x y;", []), ("param a;", ["data; param b;"])])
def test_a_refused_model_leaves_no_file_open(model, data):
    before = list(Path("/proc/self/fd").iterdir())
    with pytest.raises(TranslationError) as refusal:
        Translation(model + "\n", data)
    assert refusal.value.line == 1 and list(Path("/proc/self/fd").iterdir()) == before
