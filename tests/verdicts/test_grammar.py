"""A slice of the comparison with glpsol in benchmarks/verdicts.py."""

import pytest

from tests.support import needs_glpsol
from tests.verdicts.against_glpsol import difference, examples
from tests.verdicts.grammar import MODELS, damaged

pytestmark = needs_glpsol
DAMAGES = 25


@pytest.mark.parametrize("name", MODELS)
@pytest.mark.sweep
def test_a_model_and_damaged_copies_compile_as_in_glpsol(name, tmp_path):
    texts = [MODELS[name], *(damaged(MODELS[name], seed) for seed in range(DAMAGES))]
    assert {text: found for text in texts if (found := difference(text, tmp_path))} == {}


def test_short_examples_of_glpk_compile_to_the_same_programs(tmp_path):
    shortest = sorted(examples().values(), key=len)[:15]
    if not shortest:
        pytest.skip("GLPK's examples are not installed")
    assert [found for text in shortest if (found := difference(text, tmp_path))] == []
