from tests.course.support import (
    make_class,
    snapshot,
)


def test_hints_replace_the_full_feedback_and_students_files_stay(cli, scratch):
    make_class(a="s31", b="s38")
    before = snapshot("class")
    cli("grade", "poker-game", "class", "-o", "out")
    assert (
        b"payoff there is 9" in b"".join(snapshot("out/feedback").values())
        and (scratch / "out/feedback/b/counterexample.dat").exists()
    )
    cli("grade", "poker-game", "class", "-o", "out", "--hints")
    assert (
        b"payoff there" not in b"".join(snapshot("out/feedback").values())
        and not (scratch / "out/feedback/b/counterexample.dat").exists()
    )
    assert (
        cli("grade", "poker-game", "class", "-o", "class/a").code == 2
        and snapshot("class") == before
    )
