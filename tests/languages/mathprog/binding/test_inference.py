import modgen
from tests.grading.support import (
    MODEL,
    PLAIN,
    bound,
    data,
)
from tests.support import (
    KING_QUEEN_TABLES,
    SAMPLES,
    judge,
    sample,
    statuses,
)


def test_a_table_of_costs_is_read_as_the_model_reads_it(with_report):
    table = modgen.king_queen().normal_form()
    losses = modgen.bimatrix(
        table.payoffs[0], [[-cell for cell in row] for row in table.payoffs[1]]
    )
    assert (
        statuses(judge(with_report(PLAIN.replace("B[i,j]*", "-B[i,j]*") + data(losses)))) == "pppp"
    )
    assert statuses(judge({"m.mod": PLAIN + data(losses)}))[:2] == "fp"


def test_each_verdict_says_how_the_submission_was_read(with_report):
    first, second = KING_QUEEN_TABLES
    turned = modgen.bimatrix(*(list(zip(*table, strict=True)) for table in (second, first)))
    parts = judge(with_report(PLAIN + data(turned))).parts
    reading = (
        "For example, B[SS,c3] is player 1's payoff, and A[SS,c3] player 2's, when player 1 plays "
        "y[c3] and player 2 plays x[SS]. Found by nudging the data and watching the constraints."
    )
    assert [part.inferred for part in parts.values()] == [
        reading,
        f"{reading} The size is set by R and C.",
        "The output has player 1 play c2 0.459459, c3 0.540541, "
        "and player 2 play SS 0.74359, r1 0.25641.",
        "The output gives 18 of the model's 18 variables.",
    ]


def test_the_fallback_is_used_only_where_nudging_fails():
    hard_coded, correlated = sample("s03"), (SAMPLES / "subtle/t13/poker_game.mod").read_text()
    sources = [bound(text).source for text in (MODEL, hard_coded, correlated)]
    assert sources == ["nudging", "coefficients", "typing"]
