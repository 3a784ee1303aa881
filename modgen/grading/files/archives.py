"""Expand compressed bytes, never past a stated size, whatever the archive claims."""

import bz2
import copy
import gzip
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable
from typing import Any

ARCHIVE_ERRORS = (
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    lzma.LZMAError,
    OSError,
    EOFError,
    RuntimeError,
    ValueError,
    OverflowError,
    MemoryError,  # an LZMA header may ask for a dictionary of gigabytes
)
_OPENERS: dict[bytes, Callable[..., Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
_UTF8_NAME = 0x800


def is_compressed(content: bytes) -> bool:
    return content.startswith(tuple(_OPENERS))


def expand(content: bytes, at_most: int) -> bytes:
    """The first bytes of a gzip, bzip2 or xz stream."""
    opener = next(opener for magic, opener in _OPENERS.items() if content.startswith(magic))
    with opener(io.BytesIO(content)) as stream:
        return bytes(stream.read(at_most))


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, at_most: int) -> bytes:
    """The first bytes of a member. `zipfile` bounds its own work only for deflate."""
    if member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        with archive.open(member) as stream:
            return stream.read(at_most)
    as_stored = copy.copy(member)
    as_stored.compress_type, as_stored.file_size = zipfile.ZIP_STORED, member.compress_size
    del as_stored.CRC  # it is that of the expanded bytes
    with archive.open(as_stored) as stream:
        packed = stream.read(2 * at_most + 2**20)  # bzip2 needs a whole block
    wanted = min(at_most, member.file_size)
    if member.compress_type == zipfile.ZIP_BZIP2:
        content = bz2.BZ2Decompressor().decompress(packed, wanted)
    elif member.compress_type == zipfile.ZIP_LZMA:
        # As an .lzma file: five bytes of settings, an unknown size, and the stream.
        alone = packed[4:9] + b"\xff" * 8 + packed[9:]
        content = lzma.LZMADecompressor(lzma.FORMAT_ALONE).decompress(alone, wanted)
    else:
        raise zipfile.BadZipFile("an unknown method of compression")
    if len(content) < at_most and zlib.crc32(content) != member.CRC:
        raise zipfile.BadZipFile("a wrong checksum")
    return content


def member_name(member: zipfile.ZipInfo, encoding: str | None = None) -> str | None:
    """Return the member's name with `/` between folders, or None if it cannot be decoded.

    Many zip tools write UTF-8 without saying so, and others the machine's own code page.
    """
    if member.flag_bits & _UTF8_NAME:
        return member.orig_filename.replace("\\", "/")
    for candidate in ("utf-8", encoding or "utf-8"):
        try:
            return member.orig_filename.encode("cp437").decode(candidate).replace("\\", "/")
        except UnicodeError:
            continue
    return None
