from itertools import combinations

import pytest

import modgen
from modgen.course.people.students import Student
from modgen.course.variants import MARGIN, assign_variants, read_manifest
from modgen.games.misreadings import misreadings
from tests.support import brute_force_equilibria

ROSTER = [Student(f"{k:03}", f"Student {k}", {"id": f"{k:03}"}) for k in range(12)]


@pytest.fixture(scope="module")
def manifest():
    return assign_variants(ROSTER, "secret")


def test_variants_are_fair(manifest):
    for variant in list(manifest.variants.values())[:2]:
        table = variant.game().normal_form()
        ((x, y),) = brute_force_equilibria(table)
        assert x + y == variant.answer and max(x + y) < 1
        assert all(
            (1000 * cell).denominator == 1 for side in table.payoffs for row in side for cell in row
        )
        for wrong in misreadings(variant.game()):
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
        ('"format": 1', '"format": 2', "has format 2, and this modgen reads format 1"),
    ],
)
def test_a_damaged_manifest_is_refused(scratch, manifest, old, new, message):
    (scratch / "m.json").write_text(manifest.text().replace(old, new))
    with pytest.raises(modgen.InputError) as raised:
        read_manifest(scratch / "m.json")
    assert message in str(raised.value)
