"""Ways of writing a model or its output that are easy to misjudge, each with its verdict."""

import pytest

from modgen.mathprog.translation import Translation
from tests.grading.support import KING_QUEEN, PLAIN, WITH_REGRETS, edited
from tests.problems.game_data.support import graded, reference
from tests.support import codes, judge, statuses
from tests.verdicts.models import right_models

MINIMAX = reference("minimax")


def formulation(model):
    return judge({"m.mod": model + KING_QUEEN}).parts["formulation"]


@pytest.mark.parametrize(
    "edits",
    [
        {"\ndata;": "\nsolve;\ns.t. late: v <= 100;\ndata;"},
        {"\ndata;": "\nsolve\ndisplay v;\ndata;"},
        {"\ndata;": "\n"},
        {"var v;": "var v free;"},
    ],
    ids=["a constraint after solve", "no semicolon", "no word data", "a stray word"],
)
def test_a_file_that_glpsol_refuses_fails_and_keeps_its_table(edits):
    found = graded("minimax", {"m.mod": edited(MINIMAX, edits)})
    assert statuses(found)[:2] == "pf"
    assert found.compiles.status == "fail"


def test_a_defined_variable_is_ampl_and_gets_no_repair():
    model = edited(MINIMAX, {"var v;": "var v; var mass = sum{i in S1} x[i];"})
    verdict = graded("minimax", {"m.mod": model}, repairs=True).parts["formulation"]
    assert (verdict.status, codes(verdict)[0], verdict.repair) == ("review", "ampl-syntax", None)


def test_a_loop_with_a_colon_does_not_swallow_the_data():
    loop = 'solve; for {i in R}: { printf "%g\\n", x[i]; }\n'
    assert statuses(judge({"m.mod": PLAIN + loop + KING_QUEEN}))[:2] == "pp"


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("100 + 0 * max{i in R, k in R: i <> k} 1", "over empty set"),
        ("100 + 1 / ((max{i in R, j in C} A[i,j]) - (min{i in R, j in C} A[i,j]))", "zero divide"),
    ],
)
def test_a_formula_without_a_value_on_a_simple_game_fails_with_its_line(formula, cause):
    verdict = formulation(edited(PLAIN, {"var v;": f"var v;\nparam M := {formula};", "100*": "M*"}))
    assert (verdict.status, codes(verdict)) == ("fail", ["breaks-on-other-sizes"])
    assert "GLPK stops at line 13" in verdict.findings[0].hint
    assert cause in verdict.findings[0].hint


def test_a_computed_m_gets_no_warning_about_a_constant():
    declarations = PLAIN.partition("c1:")[0]
    model = edited(declarations + WITH_REGRETS, {"param M := ": "param M := 1 + "})
    assert codes(formulation(model)) == ["formulation-holds"]


def test_a_sum_that_is_held_through_a_helper_variable_counts():
    edits = {"c1: sum{i in R} x[i] = 1;": "var a; a1: a = sum{i in R} x[i]; a2: a = 1;"}
    edits["c2: sum{j in C} y[j] = 1;"] = "var b; b1: b = sum{j in C} y[j]; b2: b = 1;"
    assert formulation(edited(PLAIN, edits)).status == "pass"


def test_a_model_without_any_payoffs_lacks_its_table():
    found = judge({"m.mod": "var x >= 0; var y >= 0; maximize z: x; c: x + y = 1; end;"})
    assert found.parts["normal_form"].status == "missing"


def test_a_correlated_model_with_marginals_passes():
    model = right_models("correlated")[0]
    text = f"{model.declarations} var m{{S1}}; s.t. m1{{i in S1}}: m[i] = sum{{j in S2}} p[i,j];"
    assert model._replace(declarations=text).formulation().status == "pass"


def test_a_true_output_beside_a_vast_bound_is_not_called_edited(with_report):
    found = graded("minimax", with_report(edited(MINIMAX, {"var v;": "var v >= -1e30;"})))
    assert statuses(found)[1::2] == "pp"


@pytest.mark.parametrize(("first", "second", "expected"), [("x", "y", "pppp"), ("y", "x", "pprp")])
def test_captions_must_name_the_player_behind_the_numbers(scratch, first, second, expected):
    sets = {"x": "R", "y": "C"}
    printing = "".join(
        f'printf "Player {player}\\n"; printf{{k in {sets[name]}}} "%.4f\\n", {name}[k];\n'
        for player, name in enumerate((first, second), 1)
    )
    model = f"{PLAIN}solve;\n{printing}{KING_QUEEN}"
    translation = Translation(f"{PLAIN}solve;\n{printing}", [KING_QUEEN], listen=True)
    printed = translation.printed(translation.problem.solve(20).values)
    assert statuses(judge({"m.mod": model, "m.out": printed})) == expected


def test_a_probability_of_six_fails():
    output = "Player 1 plays LS with probability 6\nPlayer 2 plays CC with probability 4\n"
    assert judge({"m.out": output}).parts["equilibrium"].status == "fail"


@pytest.mark.parametrize("bound", [">= -top", "<= top"])
def test_a_value_in_a_tree_may_exceed_every_single_payoff(bound):
    top = "param top := max{(s,t) in ENDS} abs(A[s,t]);"
    model = right_models("sequence")[1].edited("var v{INFO2};", f"{top} var v{{INFO2}} {bound};")
    verdict = model.formulation()
    assert verdict.status == "fail" and verdict.findings[0].witness


def test_a_model_that_is_wrong_on_its_own_data_alone_fails():
    row = "s.t. odd{i in S1: i = 'Up'}: x[i] = 0;\ndata;"
    verdict = graded("minimax", {"m.mod": edited(MINIMAX, {"data;": row})}).parts["formulation"]
    assert verdict.status == "fail"
    assert "can guarantee" in verdict.findings[0].message
    assert "can guarantee" not in verdict.findings[0].hint


@pytest.mark.parametrize(("least", "expected"), [(0.05, "fail"), (0.001, "review")])
def test_a_least_probability_is_a_tolerance_only_if_tiny(least, expected):
    assert formulation(f"{PLAIN}c9{{i in R}}: x[i] >= {least} * s[i];").status == expected
