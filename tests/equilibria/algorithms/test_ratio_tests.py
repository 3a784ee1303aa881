import numpy as np
import pytest

from modgen.equilibria.algorithms.ratio_tests import ratio_tests


@pytest.mark.parametrize(("second", "is_decided"), [(0.9, True), (1.0, False), (1 - 2e-16, False)])
def test_a_clear_ratio_test_is_decided_and_a_close_one_is_not(second, is_decided):
    pivots = ratio_tests(np.array([[1.0], [second]]), np.array([[True, True, False]]))
    assert pivots.is_decided.tolist() == [is_decided]
    assert not is_decided or (pivots.entering.tolist(), pivots.leaving.tolist()) == ([[2]], [[0]])
