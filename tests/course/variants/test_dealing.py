from itertools import combinations, permutations
from pathlib import Path

import pytest

import modgen
from modgen.course.assignment import load_assignment
from modgen.course.people.students import Student
from modgen.course.variants import dealing
from modgen.course.variants.manifest import read_manifest
from modgen.games.misreadings import misreadings
from modgen.problems.nash.variants import mixes_of_answer
from modgen.problems.setting.fairness import MARGIN
from tests.course.support import MINIMAL
from tests.support import ROOT, brute_force_equilibria

ROSTER = [Student(f"{k:03}", f"Student {k}", {"id": f"{k:03}"}) for k in range(12)]


def assign_variants(*arguments):
    return dealing.assign_variants(load_assignment("poker-game"), *arguments).manifest


def deal(text, roster=ROSTER, earlier=None):
    Path("a.toml").write_text(text)
    return dealing.assign_variants(load_assignment("a.toml"), roster, "secret", earlier)


@pytest.fixture(scope="module")
def manifest():
    return assign_variants(ROSTER, "secret")


@pytest.mark.thorough
def test_variants_are_fair(manifest):
    for variant in list(manifest.variants.values())[:2]:
        table = variant.scenario().normal_form()
        ((x, y),) = brute_force_equilibria(table)
        assert x + y == variant.answer and max(x + y) < 1
        assert all(
            (1000 * cell).denominator == 1 for side in table.payoffs for row in side for cell in row
        )
        for wrong in misreadings(variant.scenario()):
            assert wrong.table.payoffs == table.payoffs or (x, y) not in brute_force_equilibria(
                wrong.table
            )
    for one, two in combinations(manifest.variants.values(), 2):
        assert max(abs(a - b) for a, b in zip(one.answer, two.answer, strict=True)) >= MARGIN


def test_adding_a_student_changes_nobody_else(scratch, manifest):
    (scratch / "m.json").write_text(manifest.text())
    earlier = read_manifest(scratch / "m.json")
    later = assign_variants([Student("new", "", {"id": "new"}), *ROSTER[:0:-1]], "secret", earlier)
    assert earlier == manifest and later.variants == manifest.variants | {
        "new": later.variants["new"]
    }
    assert assign_variants(ROSTER[:2], "secret").variants["001"] == manifest.variants["001"]
    assert assign_variants(ROSTER[:2], "other").variants["001"] != manifest.variants["001"]
    with pytest.raises(modgen.InputError, match="another seed"):
        assign_variants(ROSTER, "other", earlier)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"ante"', '"anti"', "is damaged ('ante'). Restore it"),
        ('"ante": "', '"ante": "x', "is damaged (Invalid literal for Fraction: 'x"),
        ('"ante": "', '"ante": "-', "is damaged (The ante"),
        ('"format": 1', '"format": 3', "has format 3, and this modgen reads formats up to 2"),
    ],
)
def test_a_damaged_manifest_is_refused(scratch, old, new, message):
    stored = (ROOT / "tests/released/files/hw.variants.json").read_text()
    (scratch / "m.json").write_text(stored.replace(old, new))
    with pytest.raises(modgen.InputError) as raised:
        read_manifest(scratch / "m.json")
    assert message in str(raised.value)


def test_another_games_variants_are_fair_and_differ_in_what_is_played(scratch):
    inspection = load_assignment(ROOT / "examples/inspection.toml")
    dealt = dealing.assign_variants(inspection, ROSTER, "secret")
    variants = dealt.manifest.variants.values()
    for variant in variants:
        ((x, y),) = brute_force_equilibria(variant.scenario().normal_form())
        assert x + y == variant.answer and max(x + y) <= 0.95
    supports = [tuple(map(bool, variant.answer)) for variant in variants]
    assert "The answers use 2 different sets of strategies." in dealt.summary
    assert len(set(supports)) == 2 and min(map(supports.count, supports)) > 1
    (scratch / "m.json").write_text(dealt.manifest.text())
    assert read_manifest(scratch / "m.json", lambda: [inspection.family]) == dealt.manifest


def test_with_several_equilibria_nobodys_answer_fits_anothers_game():
    ranges = "[variants]\nante = {from = 1, to = 6}\nbets = {from = 1, to = 6}"
    dealt = deal(MINIMAL.replace("king-queen", "kuhn") + ranges, ROSTER[:8])
    games = [(one.scenario().normal_form(), one.answer) for one in dealt.manifest.variants.values()]
    assert "may have more than one equilibrium" in dealt.summary[0]
    assert not any(table.regret(mixes_of_answer(table, answer)) for table, answer in games)
    for (table, _), (_, answer) in permutations(games, 2):
        assert table.regret(mixes_of_answer(table, answer))


@pytest.mark.thorough
def test_new_ranges_change_nobodys_game_but_new_rules_are_refused(scratch, manifest):
    more = [*ROSTER, Student("new")]
    later = deal(MINIMAL + "[variants]\nante = {from = 31, to = 60}", more, manifest).manifest
    (scratch / "m.json").write_text(later.text())
    variants = read_manifest(scratch / "m.json").variants
    assert variants.pop("new").options["ante"] > 30 and variants == manifest.variants
    assert deal(MINIMAL + "raises = 0", more, manifest).manifest.variants["new"]
    with pytest.raises(modgen.InputError, match="differs in rake_cap from the games"):
        deal(MINIMAL + "rake_cap = 2", more, manifest)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (
            "ante = [5, 6]\nrake = [0.02, 0.03, 0.04]",
            r"only 6 games, for 12 .* widen ante \(2 values",
        ),
        ("ante = [5, 6]\nrake_cap = {from = 90, to = 99}", "too close .* not depend on rake_cap"),
        ("ante = {from = 1, to = 20}\nbets = [10, 20]", "table of 1 x 2, .* each place"),
        ("ante = {from = 1, to = 20}\nrake = [2]", r"make no game \(The rake is 2"),
        ("ante = {from = 20, to = 40}\nking_probability = [0.9]", "hardly mixes"),
    ],
)
def test_ranges_that_cannot_yield_enough_say_what_to_change(lines, message):
    with pytest.raises(modgen.InputError, match=message):
        deal(f"{MINIMAL}[variants]\n{lines}")


def test_other_games_need_ranges():
    with pytest.raises(modgen.InputError, match=r"Add a \[variants\] section"):
        deal(MINIMAL.replace("king-queen", "kuhn"))
