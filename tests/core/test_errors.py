"""Python's users read of arguments, and the command's users of flags."""

import json
import pickle

import pytest

import modgen

GAME = modgen.king_queen()
FOUR_CARDS = {"p2_bet": [0] * 4, "p2_call": [0] * 4}


@pytest.mark.parametrize(
    ("call", "argument", "command", "flag"),
    [
        (
            lambda: modgen.solve(GAME, time_limit=1e-9),
            "`time_limit`",
            "solve king-queen --time-limit 1e-9",
            "Raise --time-limit to",
        ),
        (
            lambda: modgen.solve(GAME, undominated=True),
            "`undominated` needs",
            "solve king-queen --undominated",
            "--undominated needs",
        ),
        (
            lambda: modgen.solve(GAME, form="sequence", objective="min-support"),
            'form="normal"',
            "solve king-queen --form sequence --objective min-support",
            "--form normal and no --undominated.",
        ),
        (
            lambda: modgen.one_card().normal_form(),
            'form="sequence"',
            "convert one-card",
            "`modgen solve --form sequence`",
        ),
        (
            lambda: modgen.write_game(GAME, "xml"),
            "`kind`",
            "convert king-queen --to xml",
            "Give --to with",
        ),
        (
            lambda: modgen.best_response(modgen.one_card(3), FOUR_CARDS, player=2),
            "`cards=4`",
            "best-response kuhn --against s.json",
            "give --cards 4.",
        ),
    ],
)
def test_an_error_names_the_argument_or_the_flag(cli, scratch, call, argument, command, flag):
    with pytest.raises(modgen.ModgenError) as raised:
        call()
    assert argument in str(raised.value) and "--" not in str(raised.value)
    (scratch / "s.json").write_text(json.dumps(FOUR_CARDS))
    assert flag in cli(*command.split()).err


def test_flags_come_back_from_a_worker():
    error = modgen.InputError("Give `kind`.").with_flags({"`kind`": "--to"})
    assert pickle.loads(pickle.dumps(error)).for_command_line() == "Give --to."
