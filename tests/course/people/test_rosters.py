import pytest

import modgen
from modgen.course.people.rosters import read_roster


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("id,name\n007,Élève Un\n8,Student Two\n", "utf-8"),
        (
            'Class list 2027;;\r\n\r\nNachname;Vorname;Matrikelnummer\r\nUn;Élève;="007"\r\n'
            "Two;Student;8,0\r\n;;\r\n",
            "cp1252",
        ),
        ("Student ID\tFull Name\tSection\n'007\t Élève  Un\tA\n8\tStudent Two\tB\n", "utf-16"),
        (
            "Student,ID,SIS User ID,Section\n    Points Possible,,,\nÉlève Un,51,007,A\nStudent "
            "Two,52,8,A\n",
            "utf-8-sig",
        ),
    ],
)
def test_rosters_as_spreadsheets_save_them(scratch, text, encoding):
    (scratch / "r.csv").write_bytes(text.encode(encoding))
    assert [(s.key, s.name) for s in read_roster(scratch / "r.csv").students] == [
        ("007", "Élève Un"),
        ("8", "Student Two"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,name\n1,A\n1,B\n", "line 3: 1 is also on line 2"),
        ("id,name\n1,A\n,B\n", "line 3: B has no id"),
        ("id,name\n1.23E+11,A\n", "rounded this id"),
        ("1,A\n2,B\n", "no column is headed"),
        ('id,name\n1,"Ann Adams\n2,Bob Baker\n3,Cy Clark\n', "line 2: a quote is never closed"),
        ('id,name\n1,"Ann Adams\n2,"Bob Baker\n3,Cy Clark\n', "line 2: a quote is never closed"),
        ('id,name\n1,"Ann Adams\n2,Bob Baker"\n3,Cy Clark\n', "line 2: a quote runs over"),
        ('id,name,notes\n1,Ann,"late\n2,Bob,\n', "line 2: a quote is never closed"),
        ("id,name,Student ID\n1,A,2\n2,B,1\n", "both 'id' and 'Student ID' are ids"),
        ("id,name,group\n1,Adams, Ann,Red\n", "line 2: it has more cells than the heading"),
    ],
)
def test_a_roster_that_would_lose_someone_is_refused(scratch, text, message):
    (scratch / "r.csv").write_text(text)
    with pytest.raises(modgen.InputError, match=message):
        read_roster(scratch / "r.csv")


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("王, 伟", "gbk"),
        ("山田 太郎", "cp932"),
        ("Иванов, Иван", "cp1251"),
        ("Łukasz Bąk", "cp1250"),
    ],
)
def test_a_name_in_another_encoding_is_refused_until_that_is_named(scratch, name, encoding):
    (scratch / "r.csv").write_bytes(f'id,name\n1,"{name}"\n2,Bob Baker\n'.encode(encoding))
    with pytest.raises(modgen.InputError, match=r"line 2: .* is garbled.*--encoding"):
        read_roster(scratch / "r.csv")
    assert read_roster(scratch / "r.csv", encoding).students[0].name == name


def test_accents_that_may_be_another_alphabets_get_a_warning(scratch):
    (scratch / "r.csv").write_bytes("id,name\n1,Jan Dvořák\n".encode("cp1250"))
    assert "Check the spelling of Jan Dvoøák" in read_roster(scratch / "r.csv").warnings[0]
    assert read_roster(scratch / "r.csv", "cp1250").warnings == []


def test_groups_in_any_spelling_and_short_ids_in_a_wide_roster(scratch):
    rows = ["s01,A,Team 1", "s02,B,team_1", "s03,C,-", "s04,D,"]
    (scratch / "r.csv").write_text("ID,Name,Team,w,x,y,z\n" + "\n".join(rows))
    assert [(s.key, s.group) for s in read_roster(scratch / "r.csv").students] == [
        ("s01", "Team 1"),
        ("s02", "Team 1"),
        ("s03", ""),
        ("s04", ""),
    ]


@pytest.mark.parametrize("heading", ["Project group", "Groups", "group_id", "Team number"])
def test_the_better_of_two_headings_counts(scratch, heading):
    (scratch / "r.csv").write_text(f"Number,Name,Student ID,{heading}\n1,A,2,7\n2,B,1,7\n")
    students = read_roster(scratch / "r.csv").students
    assert [(s.key, s.group) for s in students] == [("2", "7"), ("1", "7")]
