import bz2
import gzip
import lzma
import tarfile
import tracemalloc
import zipfile

import pytest

from modgen.grading.files.collection import Collection, collect
from tests.grading.support import (
    MODEL,
)
from tests.support import (
    zipped,
)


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
