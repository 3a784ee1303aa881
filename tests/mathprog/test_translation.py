import pytest

from modgen.mathprog.translation import Translation, TranslationError


def test_nothing_is_left_of_a_longer_translation():
    longer = Translation(
        'var x; c: x >= 1; printf "a long line"; var y; d: y >= 2;', [], listen=True
    )
    assert (len(longer.program.columns), longer.printed()) == (2, "a long line")
    shorter = Translation('var x; c: x >= 1; printf "b";', [], listen=True)
    assert (len(shorter.program.columns), shorter.printed()) == (1, "b")
    assert Translation("var x;", [], listen=True).printed() == ""


def test_an_error_is_not_that_of_an_earlier_translation():
    for text, line in (("var x;\n\n\nvar x;", 4), ("var y; var y;", 1)):
        with pytest.raises(TranslationError, match=f"{text[4]} multiply declared") as error:
            Translation(text, [])
        assert error.value.line == line
