import pytest

from tests.course.support import (
    ANN_ON_MOODLE,
    DUE,
    OVERDUE,
    add_override,
    answer,
    asked,
    export_again,
    grade,
    make_class,
    moodle,
    regrade,
    results,
    rows,
    scores,
    uploaded,
    uploaded_grades,
    work,
)


def test_a_moodle_worksheet_in_another_language(cli, scratch):
    make_class(**{"Élève Un_5_assignsubmission_file": "s04"})
    heading = (
        "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung),Feedback "
        "als Kommentar\n"
    )
    (scratch / "w.csv").write_text(
        heading + 'Teilnehmer/in5,Élève Un,x,,"100,00",-,\nTeilnehmer/in6,=Zwei,y,,"100,00",-,\n',
        encoding="utf-8-sig",
    )
    cli("grade", "poker-game", "class", "--sheet", "w.csv", "-o", "out")
    first, second = rows("out/moodle.csv")
    assert (first["Bewertung"], first["Zuletzt geändert (Bewertung)"], second["Bewertung"]) == (
        "45",
        "-",
        "0",
    )
    assert (
        first["Feedback als Kommentar"].startswith("Normal form: 0 of 30.")
        and second["Vollständiger Name"] == "'=Zwei"
    )


@pytest.mark.parametrize(
    ("heading", "row", "folder"),
    [
        ("标识,全名,状态,成绩,最高分,修改", "参与者{k},{name},{status},,100.00,-", "王伟_11"),
        (
            "Tunniste,Nimi,Tila,Arvosana,Enintään,Muokattu",
            "Os {k},{name},{status},,100.00,-",
            "王伟_11",
        ),
        (
            "Identifier,Status,Modified,Grade,Maximum grade,Changeable",
            "Participant {k},{status},-,,100.00,Yes",
            "Participant_11",
        ),
    ],
)
def test_moodle_in_any_language_or_anonymous(cli, heading, row, folder):
    people = ((11, "王伟", "已提交"), (12, "李娜", "没有作业"))
    rows = [row.format(k=k, name=name, status=status) for k, name, status in people]
    grade(cli, work(f"{folder}_assignsubmission_file/"), sheet="\n".join([heading, *rows]))
    if "Tila" in heading:
        assert asked() == {"how-late": ["11"], "no-work": ["12"]}
        answer("how-late", "on-time", "11")
        answer("no-work", "zero", "12")
        regrade(cli)
    assert [cells[3] for cells in uploaded()[1:]] == ["100", "0"]


def test_a_draft_is_a_question_and_a_tas_comment_stays(cli):
    grade(cli, ANN_ON_MOODLE, sheet=moodle("Draft (not submitted)", comment="- see me"))
    assert (uploaded_grades()[0], asked()) == (None, {"which-work": ["11"]})
    answer("which-work", "accept", "11")
    regrade(cli)
    assert uploaded()[1][-3:] == ["100", "100.00", "- see me"]


@pytest.mark.parametrize(
    ("status", "score"),
    [
        ("Submitted for grading", 100),
        ("Submitted for grading - 2 days 3 hours late - Graded", 70),
        ("Submitted for grading \u2013 3 hours late", 90),
        ("Submitted for grading - 1 day late", None),
        ("Submitted for grading5 mins 2 secs late", 90),
        ("Submitted for grading - Extension granted until: Monday 8 February 2027", 100),
        ("Zur Bewertung abgegeben - 1 Tag 2 Stunden zu spät", 80),
        ("Remis pour évaluation - En retard de 2 jours 3 heures", 70),
        ("No submission", None),
        ("Lähetetty - 2 päivää myöhässä", None),
    ],
)
@pytest.mark.parametrize("due", ["", DUE])
def test_moodle_lateness_comes_from_the_status_alone(cli, status, score, due):
    grade(cli, ANN_ON_MOODLE, settings=due, sheet=moodle(status, comment="HW2 was - 3 days late"))
    assert scores()[0] == score and asked() == ({} if score else {"how-late": ["11"]})


@pytest.mark.parametrize(
    ("status", "own_due", "question"),
    [
        ("No submission", "", "not-yet-due"),
        ("No submission - Assignment is overdue by: 2 days", "Montag 15. Februar 2091", None),
        ("No submission", "Monday 15 February 2021 11:59 PM", None),
        ("No submission - Extension granted until: Monday 8 February 2021 9:00 AM", "", None),
        ("Submitted for grading", "", "no-work"),
        ("Draft (not submitted)", "", "no-work"),
        ("Lähetetty", "", "no-work"),
        ("No submission", "Thursday 15 February 2091 11:59 PM", "not-yet-due"),
        ("Keine Abgabe", "Montag 15. Februar 2091", "not-yet-due"),
        ("No submission - Extension granted until: 8 February 2091", "", "not-yet-due"),
        ("Sin entrega - Ampliación de plazo hasta: 8 de febrero de 2091", "", "not-yet-due"),
        ("Ei palautusta - Lisäaikaa 8. helmikuuta 2091 asti", "", "not-yet-due"),
    ],
)
def test_zero_only_when_the_deadline_has_passed_and_nothing_came(cli, status, own_due, question):
    sheet = (
        "Identifier,Full name,Status,Due date,Grade,Maximum grade\n"
        "Participant 11,Ann Ames,Lähetetty,,,100.00\n"
        f"Participant 12,Bo Bell,{status},{own_due},,100.00"
    )
    grade(cli, ANN_ON_MOODLE, settings=DUE, sheet=sheet)
    assert asked() == ({question: ["12"]} if question else {})
    assert uploaded_grades()[:2] == [100, None if question else 0]
    assert results()["delivery"]["moodle"]["sent"] == (["11"] if question else ["11", "12"])


def test_an_open_score_gets_no_row_and_an_earlier_zero_still_its_feedback(cli):
    sheet = moodle().replace(f"Cruz,{OVERDUE},,", f"Cruz,{OVERDUE},,0.00")
    grade(cli, work("Ann Ames_11_assignsubmission_file/", None), sheet=sheet)
    assert uploaded_grades() == [None, 0, None, 0]
    assert results()["delivery"]["moodle"]["sent"] == ["12", "13", "14"]


def test_its_own_comment_follows_a_regrade_and_a_tas_words_around_it_stay(cli, scratch):
    grade(cli, ANN_ON_MOODLE, sheet=moodle("Submitted - 3 hours late"))
    export_again()
    sheet = scratch / "sheet.csv"
    text = sheet.read_text().replace("of the score.", "of the score. See me.")
    sheet.write_text(text.replace("25 of 25", "25 of 25 (neat)"))
    add_override("11", part="formulation", points=5)
    add_override("11", days_late=0)
    regrade(cli)
    [_, row] = uploaded()
    assert row[-3:] == [
        "75",
        "100.00",
        "Normal form: 30 of 30. Formulation: 5 of 30. Equilibrium: 25 of 25 (neat). "
        "Reproducible: 15 of 15. See me.",
    ]


def test_a_locked_row_takes_no_grade_and_no_feedback(cli):
    sheet = moodle(comment="No").replace("Feedback comments", "Grade can be changed")
    ran = grade(cli, ANN_ON_MOODLE, sheet=sheet)
    assert (
        uploaded_grades() == [None, 0, 0, 0] and "11: Not in the upload. Their grade is" in ran.err
    )
    assert "11" in results()["delivery"]["moodle"]["not_sent"]


def test_a_worksheet_with_a_scale_is_refused(cli):
    sheet = moodle().replace("Maximum grade", "Scale").replace("100.00", '"Fail\nPass"')
    ran = grade(cli, ANN_ON_MOODLE, sheet=sheet)
    assert ran.code == 2 and "it has a scale" in ran.err
