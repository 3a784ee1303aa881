import re

from tests.grading.support import (
    KING_QUEEN,
    PLAIN,
)
from tests.support import (
    codes,
    judge,
    statuses,
)


def test_tables_with_room_for_only_so_many_payoffs():
    model = PLAIN.replace("A{R,C}", "A{1..10,1..10}").replace("B{R,C}", "B{1..10,1..10}")
    numbered = re.sub(r"\b[rc](\d)\b", lambda m: str(int(m[1]) + 1), KING_QUEEN).replace("SS", "1")
    found = judge({"m.mod": model + numbered})
    assert (statuses(found)[:2], codes(found.parts["formulation"])) == ("pf", ["hard-coded-size"])
