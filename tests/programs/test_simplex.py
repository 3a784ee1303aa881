import random
from itertools import product

import pytest

from modgen.programs import highs
from modgen.programs.branching import solve_mip
from modgen.programs.program import Basis, Program, activity
from modgen.programs.simplex import ExactLp

BOUNDS = [(0, None), (0, None), (None, None), (-2, 3), (None, 4), (1, 1)]


def random_program(seed, integer=False):
    draw, program = random.Random(seed), Program(maximize=seed % 2 == 0)
    for _ in range(4):
        program.add_column("", *((-1, 2) if integer else draw.choice(BOUNDS)), integer=integer)
    for _ in range(draw.randint(1, 5)):
        program.add_row("", {j: draw.randint(-3, 3) for j in range(4)}, *draw.choice(BOUNDS))
    program.objective = {j: draw.randint(-3, 3) for j in range(4)}
    return program


def is_feasible(program, point):
    levels = [
        *zip(point, program.columns, strict=True),
        *((activity(r.terms, point), r) for r in program.rows),
    ]
    return all(
        (b.lower is None or b.lower <= x) and (b.upper is None or x <= b.upper) for x, b in levels
    )


def test_lps_agree_with_highs_from_any_basis():
    seen = set()
    for seed in range(200):
        program = random_program(seed)
        expected = highs.solve(program, 10)
        arbitrary = Basis(
            frozenset(random.Random(seed).sample(range(4 + len(program.rows)), len(program.rows)))
        )
        for basis in (None, expected.basis, arbitrary):
            found = ExactLp(program).solve(basis)
            assert (found.status == "optimal") == (expected.status == "optimal"), seed
            assert found.status == "infeasible" or is_feasible(program, found.values)
            if found.status == "optimal":
                assert float(found.objective) == pytest.approx(
                    program.objective_value(expected.values), abs=1e-7
                )
            seen.add(found.status)
    assert seen == {"optimal", "infeasible", "unbounded"}


def test_mips_agree_with_trying_every_point():
    for seed in range(60):
        program = random_program(seed, integer=True)
        values = [
            program.objective_value(p)
            for p in product(range(-1, 3), repeat=4)
            if is_feasible(program, p)
        ]
        found = solve_mip(program)
        assert found.status == ("optimal" if values else "infeasible")
        assert not values or found.objective == (max if program.maximize else min)(values)
