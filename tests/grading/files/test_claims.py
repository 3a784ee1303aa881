import pytest

from modgen.grading.files.claims import Claim, others_files
from modgen.languages.mathprog.files.sketches import sketches
from modgen.languages.mathprog.hand_in import MathProgHandIn
from modgen.problems import text_in
from tests.grading.support import MODEL, REPORT, RIGHT
from tests.support import collection_of

MINIMAX, DOMINANCE = (text_in(name, "reference.mod") for name in ("minimax", "dominance"))
CLAIMS = {name: Claim(name, text_in(name, "starter.mod")) for name in ("minimax", "dominance")}
CLAIMS["poker_game"] = Claim("poker_game", is_integer=True)
LIKE_MINIMAX = MINIMAX + "var b{S1} binary;"


def kept(files, claim, others=()):
    gone = others_files(
        list(sketches(collection_of(files))), claim, others, MathProgHandIn.names_in
    )
    return [name for name in files if name not in gone]


@pytest.mark.parametrize(
    ("files", "minimax", "dominance", "poker"),
    [
        (
            {"1.mod": DOMINANCE, "1.out": "", "2.mod": MINIMAX, "3.mod": MODEL},
            ["2.mod"],
            ["1.mod", "1.out"],
            ["3.mod"],
        ),
        (
            {"Poker Game-1.mod": LIKE_MINIMAX, "run.txt": REPORT},
            ["run.txt"],
            ["run.txt"],
            ["Poker Game-1.mod", "run.txt"],
        ),
        (
            {"a.mod": MODEL, "b.mod": MINIMAX, "run.txt": REPORT},
            ["b.mod"],
            [],
            ["a.mod", "run.txt"],
        ),
        ({"minimax.mod": DOMINANCE}, ["minimax.mod"], [], []),
        (
            {"dominance.mod": MINIMAX, "minimax/x.pdf": "?"},
            ["dominance.mod", "minimax/x.pdf"],
            [],
            [],
        ),
        ({"q.mod": LIKE_MINIMAX}, ["q.mod"], ["q.mod"], ["q.mod"]),
    ],
    ids=[
        "by content",
        "by name",
        "an output by its variables",
        "name first",
        "misnamed",
        "unclear",
    ],
)
def test_each_problem_of_a_homework_gets_its_own(files, minimax, dominance, poker):
    found = [kept(files, own, [c for c in CLAIMS.values() if c != own]) for own in CLAIMS.values()]
    assert found == [minimax, dominance, poker]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (
            {"poker_game.mod": MODEL, "minimax.mod": LIKE_MINIMAX, "minimax.out": ""},
            ["poker_game.mod"],
        ),
        ({"a.mod": MODEL, "b.mod": MINIMAX, "b.dat": "param A := ;"}, ["a.mod"]),
        (
            {"poker_game.mod": MODEL, "final.mod": MODEL + "var more;"},
            ["poker_game.mod", "final.mod"],
        ),
        ({"a.mod": MODEL, "b.mod": RIGHT}, ["a.mod", "b.mod"]),
    ],
)
def test_a_single_assignment_sets_aside_other_problems_but_not_other_versions(files, expected):
    claim = Claim("poker_game", is_integer=True, other_stems=("minimax",))
    assert kept(files, claim) == expected


def test_an_output_follows_its_model_when_two_problems_names_are_swapped():
    first, second = "set P; var p{P};", "set Q; var q{Q};"
    files = {"one.mod": second, "one.out": "q[a] = 1", "two.mod": first, "two.out": "p[a] = 1"}
    assert kept(files, Claim("one", first), [Claim("two", second)]) == ["two.mod", "two.out"]
