import pytest

from modgen.course.documents.checker import checker_wheel
from modgen.course.homework import load_homework
from modgen.course.self_check import check_files, checks_of, default_checks
from tests.grading.support import KING_QUEEN, MODEL, PLAIN, REPORT
from tests.support import SAMPLE_CLASS, SAMPLES, judge


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"m.mod": MODEL, "m.out": REPORT}, "pppp"),
        ({"m.mod": MODEL}, "fppm"),
        ({"m.mod": MODEL, "m.out": "Status:     INTEGER EMPTY"}, "fppf"),
        ({"m.mod": MODEL.replace("sum", "summ"), "m.out": REPORT}, "pfff"),
        ({"m.mod": PLAIN.replace("var u;", "var u") + KING_QUEEN}, "fffm"),
        ({"m.out": REPORT}, "fmmm"),
        ({"m.mod": MODEL, "other.mod": PLAIN, "m.out": REPORT}, "frrr"),
    ],
)
def test_format_compile_formulation_and_reproducible(files, expected):
    assert "".join(check.status[0] for check in checks_of(judge(files)).values()) == expected


def test_check_gives_the_line_and_never_the_fix(cli, scratch):
    (scratch / "m.mod").write_text(PLAIN.replace("x[i] = 1;", "x[i] = 1") + KING_QUEEN)
    shown = cli("check", "m.mod").out
    assert "Look again at line 6" in shown and "semicolon" not in shown


@pytest.mark.parametrize(
    ("folder", "status"),
    [
        (SAMPLE_CLASS / "s04", "pass"),  # wrong payoffs
        (SAMPLE_CLASS / "s10", "fail"),  # a big M that is too small for its own payoffs
        (SAMPLES / "styles/f19", "pass"),  # beside a practice game
        (SAMPLES / "styles/f26", "review"),  # costs, or a reversed inequality
    ],
)
def test_check_goes_by_the_students_own_game(folder, status):
    assert check_files(default_checks(), [folder], print)["nash"]["formulation"].status == status


def test_a_working_folder_may_hold_the_checker_and_its_environment(cli, scratch):
    wheel = checker_wheel(load_homework("minimax").checks())
    (scratch / wheel.name).write_bytes(wheel.content)
    (scratch / "env").mkdir()
    for name in ("pyvenv.cfg", *map(str, range(600))):
        (scratch / "env" / name).write_text(PLAIN)
    (scratch / "m.mod").write_text(MODEL)
    (scratch / "m.out").write_text(REPORT)
    ran = cli("check", ".")
    assert ran.code == 0 and ".whl" not in ran.out


def test_the_wrong_assignments_check_says_so_once(cli):
    shown = cli("check", "sequence", SAMPLE_CLASS / "s20").out
    assert shown.count("another assignment") == 2 and "restore them" not in shown
