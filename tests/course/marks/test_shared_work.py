import re

import pytest

from modgen.course.variants.manifest import read_manifest
from modgen.mathprog.tidy import without_comments
from tests.course.support import (
    hand_in,
    make_class,
)
from tests.grading.support import FORMULATION, MODEL, PLAIN, REPORT, data


def test_a_copied_output_is_pointed_out_but_correct_work_is_not(cli):
    make_class(copier="s13", author="s20", other="s16", similar="b2")
    found = cli("grade", "poker-game", "class", "-o", "out", "--json").json["shared_work"]
    assert [(one["kind"], one["students"]) for one in found] == [
        ("identical-output", ["copier", "author"])
    ]


def test_the_reference_model_is_pointed_out_under_other_names(cli, scratch):
    make_class(honest="s20")
    cli("generate", "king-queen", "--objective", "max-welfare", "-o", "key")
    model = without_comments((scratch / "key/poker_game.mod").read_text())
    (scratch / "class/copier").mkdir()
    (scratch / "class/copier/m.mod").write_text(re.sub(r"\b([prb])([12])\b", r"my_\1\2", model))
    [found] = cli("grade", "poker-game", "class", "-o", "out", "--json").json["shared_work"]
    assert (found["kind"], found["students"]) == ("reference-model", ["copier"])


def signs(cli, *flags):
    found = cli("grade", *flags, "class", "-o", "out", "--json").json["shared_work"]
    return [(sign["kind"], sign["students"]) for sign in found if sign["kind"] != "reference-model"]


def test_a_forgotten_data_file_is_no_sign_of_copying(cli):
    hand_in("class/ann", {"m.mod": MODEL, "m.out": REPORT})
    hand_in("class/bo", {"m.mod": f"# Bo's\n{FORMULATION}", "m.out": REPORT})
    assert signs(cli, "poker-game") == []


def test_right_numbers_typed_over_a_wrong_models_output_are_a_sign(cli):
    hand_in("class/ann", {"m.mod": MODEL.replace("13.5", "31.5"), "m.out": REPORT})
    assert signs(cli, "poker-game") == [("answer-not-from-the-model", ["ann"])]


@pytest.mark.thorough
def test_a_copy_is_found_where_a_variant_has_many_equilibria(cli, scratch, with_report):
    text = 'format = 1\ntitle = "T"\n[game]\nname = "king-queen"\nraises = 1\nrake_cap = 3'
    (scratch / "hw.toml").write_text(text)
    (scratch / "r.csv").write_text("id\nann\nbo\ncy\n")
    cli("variants", "hw.toml", "--roster", "r.csv", "--seed", "s")
    game = read_manifest(scratch / "hw.variants.json").variants["ann"].scenario()
    files = with_report(PLAIN.replace("100*", "1000*") + data(game.normal_form()))
    hand_in("class/ann", files)
    hand_in("class/bo", files | {"poker_game.mod": f"# Bo's\n{files['poker_game.mod']}"})
    [(_, students)] = signs(cli, "hw.toml")
    assert students == ["bo", "ann"]
