import pytest

from modgen.equilibria.formulations.nash_models import written_mip
from modgen.programs.program import activity
from tests.support import brute_force_equilibria, random_table


@pytest.mark.parametrize("seed", range(10))
def test_the_cuts_keep_every_equilibrium(seed):
    table = random_table(seed, 3, 4)
    mip = written_mip(table)
    mip.add_cuts()
    for profile in brute_force_equilibria(table):
        point = mip.point([{s: p for s, p in enumerate(mix) if p} for mix in profile])
        assert all(activity(row.terms, point) <= 0 for row in mip.program.rows[-2:])
