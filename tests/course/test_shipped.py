from fractions import Fraction as F

from modgen.course.assignment import load_assignment
from modgen.course.homework import load_homework
from modgen.course.shipped import shipped_assignments


def test_init_writes_each_shipped_assignment(cli):
    for name in shipped_assignments():
        cli("init", f"{name}.toml", "--from", name)
        homework = load_homework(f"{name}.toml")
        assert homework.rubric.total == 100 * len(homework.problems)
        assert all(file.exists() for own in homework.problems.values() for file in own.named_files)
    assert load_assignment("raked-deck.toml").game().rake == F(1, 20)
    assert cli("init", "kuhn.toml").code == 2
