import pytest

from tests.grading.support import (
    KING_QUEEN,
    PLAIN,
    REPORT,
)
from tests.support import (
    codes,
    judge,
)


@pytest.mark.parametrize(
    ("files", "status", "code"),
    [
        ({"m.mod": PLAIN.replace(" binary", "") + KING_QUEEN}, "pass", "compiles"),
        ({"m.mod": PLAIN.replace("var u;", "var u") + KING_QUEEN}, "fail", "syntax-error"),
        (
            {"m.mod": PLAIN + "printf '%g', A['no','such'];" + KING_QUEEN},
            "fail",
            "model-does-not-run",
        ),
        ({"m.out": REPORT}, "missing", "no-model"),
    ],
)
def test_compiling_is_a_result_of_its_own(files, status, code):
    found = judge(files).compiles
    assert (found.status, codes(found)) == (status, [code])
