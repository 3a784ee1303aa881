import pytest

from tests.grading.support import (
    KING_QUEEN,
    PLAIN,
)
from tests.support import (
    judge,
)


@pytest.mark.parametrize(("slack", "status"), [("0.001", "review"), ("0.05", "fail")])
def test_only_a_tiny_regret_may_be_deliberate(slack, status):
    model = PLAIN.replace("(1 - s[i])", f"(1 - s[i]) - {slack}")
    assert judge({"m.mod": model + KING_QUEEN}).parts["formulation"].status == status
