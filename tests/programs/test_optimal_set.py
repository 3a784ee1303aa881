from dataclasses import replace
from fractions import Fraction as F

import pytest

from modgen.programs.optimal_set import Feasibility, at_optimum, search_points
from modgen.programs.program import Program


def either_end(m):
    """x is at most 1 or at least 2, out of 3."""
    program = Program()
    x, high = program.add_column("x", 0, 3), program.add_column("high", 0, 1, integer=True)
    program.add_row("low", {x: 1, high: -m}, None, 1)
    program.add_row("high", {x: 1, high: -m}, 2 - m)
    return program


@pytest.mark.parametrize("m", [10, 10**9])
def test_no_big_m_lets_a_point_between_the_ends_through(m):
    feasibility = Feasibility(either_end(m))
    assert [feasibility.allows({0: F(k, 2)}) for k in range(8)] == [1, 1, 1, 0, 1, 1, 1, 0]


@pytest.mark.parametrize("m", [10, 10**9])
def test_every_pattern_is_examined(m):
    ranges = []

    def note(maximize):
        ranges.append((maximize({0: -1})[0], maximize({0: 1})[0]))

    assert search_points(either_end(m), [0], note) is None
    assert sorted(ranges) == [(0, 1), (2, 3)]


def test_what_is_found_at_the_optimum_is_exact():
    program = at_optimum(replace(either_end(10), objective={0: 3}, maximize=True), 7)
    assert search_points(program, [0], lambda maximize: maximize({0: -1}))[0] == F(7, 3)
