import random

import pytest

from modgen.grading.failures import trial_of
from modgen.grading.running import Run
from modgen.mathprog.data import data_section
from modgen.programs.data import Data
from tests.grading.support import edited
from tests.problems.own.support import DATA, DECLARED, MODEL, best_packings, graded, study
from tests.support import codes

PARTS = ("normal_form", "formulation", "equilibrium", "reproducible")


def statuses(found):
    return "".join(found[part].status[0] for part in PARTS)


def formulation(edits, **options):
    return graded({"m.mod": edited(MODEL, edits) + DATA}, **options)["formulation"]


@pytest.mark.parametrize(
    "edits",
    [
        {},
        {"maximize total: ": "minimize left: 9 - "},
        {"binary": "integer, >= 0, <= 1"},
        {"<= room;": "+ spare = room;", "maximize": "var spare >= 0;\nmaximize"},
    ],
)
def test_a_right_model_passes(with_report, edits):
    assert statuses(graded(with_report(edited(MODEL, edits) + DATA))) == "pppp"


@pytest.mark.parametrize(
    ("edits", "code", "words"),
    [
        ({"binary": ">= 0, <= 1"}, "not-whole", "has to be a whole number"),
        ({"binary": "integer, >= 0"}, "out-of-range", "cannot be more than 1"),
        ({"worth[i] * ": ""}, "not-optimal", "can be as high as"),
        ({"<= room": "<= room + 1"}, "breaks-a-rule", "the bag holds no more than its room"),
        ({"<= 1;": "<= 2;"}, "breaks-a-rule", 'the rule "apart"'),
        ({"<= room": "<= -room"}, "no-optimum", "the model is infeasible"),
    ],
)
def test_a_wrong_model_fails_on_a_small_counterexample_that_is_true(edits, code, words):
    found = formulation(edits)
    [finding] = found.findings
    assert (found.status, finding.code) == ("fail", code) and words in finding.message
    data = study().model.read(finding.witness)
    assert len(data.sets["I"][()]) <= 3
    point = finding.admitted or finding.excluded
    bag = {name[5:-1] for name, value in point.items() if value}
    is_right = set(point.values()) <= {0, 1} and bag in best_packings(data)[0]
    assert is_right == bool(finding.excluded)


def test_a_model_that_is_wrong_only_between_two_optima_fails():
    """Each corner of a relaxed choice of one item is whole."""
    text = "set I; param c{I}; var x{I} binary; maximize z: sum{i in I} c[i] * x[i];"
    text += "one: sum{i in I} x[i] = 1; data; set I := a b; param c := a 1 b 1;"
    instance = study(text, "x").assigned()
    relaxed = study(text.replace("binary", ">= 0"), "x").assigned().reference
    fault = trial_of(Run(relaxed, {n: n for n in instance.answer}, ""), instance).fault
    assert list(fault.point.values()) == [0.5, 0.5]


def test_a_fault_on_doubtful_data_alone_is_a_review_without_a_repair():
    found = formulation(
        {"<= room;": "<= room;\ns.t. d{i in I}: take[i] / worth[i] >= 0;"}, repairs=True
    )
    assert (found.status, codes(found)[0], found.repair) == ("review", "data-in-doubt", None)


def test_the_value_counts_only_if_it_is_asked_for():
    doubled = {"total: ": "total: 2 * "}
    assert formulation(doubled).status == "pass"
    assert codes(formulation(doubled, value=True)) == ["wrong-value"]


@pytest.mark.parametrize(
    ("limit", "expected"), [(20, ["not-optimal"]), (60, ["formulation-holds", "constant-limit"])]
)
def test_a_constant_passes_only_with_room_to_spare(limit, expected):
    cap = f"s.t. cap: sum{{i in I}} worth[i] * take[i] <= {limit};\ns.t. apart"
    assert codes(formulation({"s.t. apart": cap})) == expected


@pytest.mark.parametrize(
    "edits", [{"<= room": "<= 11"}, {"<= room": "= room"}, {" binary": ""}, {"<= 1;": "<= 2;"}]
)
def test_a_slip_is_repaired_to_what_was_meant(edits):
    repair = formulation(edits, repairs=True).repair
    assert (repair.text, repair.size) == (MODEL + DATA, 1)


def test_a_forgotten_number_and_a_last_semicolon_are_each_one_slip():
    assert formulation({"<= room;": "<= 0;"}, repairs=True).repair.size == 1
    assert formulation({"<= 1;": "<= 1"}, repairs=True).repair.size == 1


@pytest.mark.parametrize(("default", "status"), [("", "fail"), ("0", "fail"), ("11", "pass")])
def test_a_single_number_that_the_data_leaves_out(default, status):
    model = MODEL.replace("param room;", f"param room{' default ' * bool(default)}{default};")
    found = graded({"m.mod": model + DATA.replace("param room := 11;", "")})
    assert found["normal_form"].status == status


def test_an_untouched_starter_gets_no_solution():
    found = graded({"m.mod": DECLARED + "var take{I};\n" + DATA}, repairs=True)["formulation"]
    assert (found.status, found.repair) == ("fail", None)
    assert "weight[i]" not in found.findings[0].message


def retyped(seed):
    dice, data = random.Random(seed), study().model.data
    items = dice.sample(data.sets["I"][()], 4)
    names = {
        item: str(label) for (item,), label in zip(items, dice.sample(range(1, 9), 4), strict=True)
    }
    pairs = [tuple(dice.sample([names[i], names[j]], 2)) for i, j in data.sets["CLASH"][()]]
    cells = {
        name: {tuple(map(names.get, key)): value for key, value in own.items()}
        for name, own in data.params.items()
    }
    sets = {"I": {(): [(names[item],) for (item,) in items]}, "CLASH": {(): pairs}}
    return Data(sets, cells), names


@pytest.mark.parametrize("seed", range(3))
def test_data_under_other_labels_passes_and_a_slip_in_it_is_named(with_report, seed):
    data, names = retyped(seed)
    assert statuses(graded(with_report(MODEL + data_section(data)))) == "pppp"
    wrong = data.with_cells("worth", {(names["stove"],): 40.0})
    found = graded(with_report(MODEL + data_section(wrong)))
    told = " ".join(finding.message for finding in found["normal_form"].findings)
    assert f"`worth[{names['stove']}]` is 40, but should be 4." in told
    assert statuses(found) == "fpfp" and found["equilibrium"].follows_from == "table"


def test_a_missing_item_is_one_slip_and_other_units_are_a_review():
    fewer = DATA.replace("  rope 5 2\n", "")
    found = graded({"m.mod": MODEL + fewer})["normal_form"]
    assert (found.slips, found.findings[0].message) == (1, "`I` lacks rope.")
    cents = edited(
        DATA, {"tent 9": "tent 90", "stove 4": "stove 40", "e 5 2": "e 50 2", "p 3": "p 30"}
    )
    assert graded({"m.mod": MODEL + cents})["normal_form"].status == "review"


@pytest.mark.parametrize(
    ("output", "status"),
    [
        (
            "take[tent].val = 1\ntake[stove].val = 0\ntake[rope].val = 1\ntake[lamp].val = 0\n",
            "pass",
        ),
        ("take[tent] = 1\ntake[rope] = 1\n", "pass"),
        ("take[tent] = 1\ntake[stove] = 1\n", "fail"),
        ("take[tent] = 1\n", "review"),
        ("I would pack 1 tent and 1 rope.\n", "review"),
    ],
)
def test_the_answer_in_an_output(output, status):
    assert best_packings(study().model.data) == ({frozenset(["tent", "rope"])}, 14)
    assert graded({"m.mod": MODEL + DATA, "m.out": output})["equilibrium"].status == status


def test_a_models_own_text_counts_if_it_names_the_answer():
    printing = 'solve;\nprintf "Worth %d\\n", total;\n'
    listing = printing + 'printf{i in I: take[i] > 0} "Pack %s\\n", i;\n'
    named = graded({"m.mod": MODEL + listing + DATA, "m.out": "Worth 14\nPack tent\nPack rope\n"})
    bare = graded({"m.mod": MODEL + printing + DATA, "m.out": "Worth 14\n"})
    assert (statuses(named), statuses(bare)) == ("pppp", "ppmp")
