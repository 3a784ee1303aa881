import pytest

from modgen.languages.mathprog.files.kinds import Text
from modgen.languages.mathprog.models.compiling import compile_with_each_data
from tests.grading.support import (
    KING_QUEEN,
    PLAIN,
    PRACTICE,
    compiled,
)


@pytest.mark.parametrize(
    ("text", "trouble", "runs"),
    [
        (PLAIN + KING_QUEEN, None, True),
        (PLAIN.replace("x[i] = 1;", "x[i] = 1") + KING_QUEEN, "syntax", True),
        (PLAIN.replace("sum", "summ", 1) + KING_QUEEN, "syntax", False),
        ("option solver cplex;\n" + PLAIN + KING_QUEEN, "dialect", True),
        (PLAIN + KING_QUEEN.replace("13.5", "27/2"), "data", False),
        (PLAIN + KING_QUEEN.replace("c3;", "c3 c4;"), "mismatch", False),
        (PLAIN, "no data", False),
        (PLAIN + "var w{w in R};" + KING_QUEEN, "syntax", False),
        (PLAIN + "set S := S; var w{S}; c9: sum{k in S} w[k] = 0;" + KING_QUEEN, "syntax", False),
    ],
)
def test_each_trouble_is_told_apart(text, trouble, runs):
    found = compiled(text)
    assert (found.trouble, found.program is not None) == (trouble, runs)


def test_data_that_gives_the_same_program_is_no_rival():
    files = [Text("copy.dat", KING_QUEEN), Text("practice.dat", PRACTICE)]
    versions = compile_with_each_data(Text("m.mod", PLAIN + KING_QUEEN), files)
    assert [one.data_file(0).name for one in versions] == ["m.mod", "practice.dat"]
