import random

import pytest

import modgen
from modgen.formats.text import decode, plural, read_decoded

WESTERN = ["Élève Un", "José Núñez", "Müller", "Åsa Öberg", "Zoë", "O\u2019Brien", "Šimon", "€ ½"]
OTHERS = ["王伟", "Иванов", "Nguyễn", "≤ 0.5", "\U0001f600"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_any_list_of_names_comes_back_as_it_was(encoding):
    draw, names = random.Random(encoding), WESTERN if encoding == "cp1252" else WESTERN + OTHERS
    for _ in range(100):
        rows = enumerate(draw.sample(names, draw.randint(1, 4)), 5001)
        text = "id,name,email\n" + "".join(f"{k},{name},{k}@example.edu\n" for k, name in rows)
        found = decode(text.replace("\n", draw.choice(["\n", "\r\n", "\r"])).encode(encoding))
        assert (found.text, found.is_guess) == (text, encoding == "cp1252")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["id,name\n1,Ann\n", "id,name\n1,Zoë 王伟\n"])
def test_utf_16_needs_its_byte_order_mark(scratch, encoding, text):
    assert decode(f"\ufeff{text}".encode(encoding)) == (text, False, True)
    (scratch / "a").write_bytes(text.encode(encoding))
    with pytest.raises(modgen.InputError, match="UTF-16 without a byte-order mark"):
        read_decoded(scratch / "a")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_empty_file_is_empty_text(caplog, encoding):
    assert (decode("".encode(encoding)).text, caplog.text) == ("", "")


def test_a_named_encoding_serves_only_files_that_are_not_unicode(scratch):
    for encoding in ("gbk", "utf-8", "utf-16"):
        (scratch / "a").write_bytes("1,王伟\n".encode(encoding))
        assert read_decoded(scratch / "a", encoding="gbk")[:2] == ("1,王伟\n", False)
    (scratch / "a").write_bytes("1,Zoë,x\n".encode("cp1252"))
    with pytest.raises(modgen.InputError, match="is not in the encoding gbk"):
        read_decoded(scratch / "a", encoding="gbk")


def test_plurals():
    assert [plural(count, "day") for count in (0, 1, 1200)] == ["0 days", "1 day", "1,200 days"]
    assert plural(2, "vertex", "vertices") == "2 vertices"
