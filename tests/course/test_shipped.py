from fractions import Fraction as F

from modgen.course.assignment import load_assignment
from modgen.course.shipped import shipped_assignments


def test_init_writes_each_shipped_assignment(cli):
    for name in shipped_assignments():
        cli("init", f"{name}.toml", "--from", name)
        assert load_assignment(f"{name}.toml").settings.points.total == 100
    assert load_assignment("raked-deck.toml").game().rake == F(1, 20)
    assert cli("init", "kuhn.toml").code == 2
