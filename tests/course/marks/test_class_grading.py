import csv
import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

from modgen.course.variants import read_manifest
from modgen.equilibria.formulations.nash_models import nash_model
from modgen.games.misreadings import misreadings
from tests.grading.test_containment import posix, zipped
from tests.support import SAMPLE_CLASS, SAMPLES


def make_class(**students):
    for name, source in students.items():
        shutil.copytree(
            SAMPLE_CLASS / source if source[0] == "s" else SAMPLES / "borderline" / source,
            f"class/{name}",
        )


def rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def snapshot(folder):
    return {
        p.relative_to(folder): p.read_bytes()
        for p in Path(folder).rglob("*")
        if p.is_file() and ".modgen" not in p.parts
    }


def test_a_term_from_roster_to_filled_canvas_sheet(cli, scratch, with_report):
    people = [(f"{k:05}", 7000 + k, f"Student, Number{k}") for k in range(44)]
    (scratch / "roster.csv").write_text(
        "Student ID;Name\n" + "".join(f"{sis};{name}\n" for sis, _, name in people)
    )
    heading = (
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1),King/Queen poker with a rake (2)\n  "
        "Points Possible,,,,,10,100\n"
    )
    (scratch / "grades.csv").write_text(
        heading + "".join(f'"{n}",{c},{s},,A,9,{"EX" * (c == 7043)}\n' for s, c, n in people)
    )
    cli("init", "hw.toml")
    policy = (
        (scratch / "hw.toml")
        .read_text()
        .replace('per_day = "0%"', 'per_day = "10%"')
        .replace("# wrong-payoff", "no-rake")
    )
    (scratch / "hw.toml").write_text(policy)
    assert cli("variants", "hw.toml", "--roster", "roster.csv", "--seed", "a secret").code == 0
    games = {
        key: v.game() for key, v in read_manifest(scratch / "hw.variants.json").variants.items()
    }

    download, expected = {}, {}
    for k, (sis, canvas_id, _) in enumerate(people):
        game, late, expected[sis] = games[sis], "", "100"
        if k % 40 == 1:
            game, expected[sis] = next(misreadings(game)).table, "60"
        elif k % 40 == 2:
            late, expected[sis] = "_LATE", "90"
        elif k == 3:
            game, expected[sis] = games["00004"], "45"
        files = with_report(nash_model(game).text)
        if k == 5:
            files, expected[sis] = {"scan.pdf": "%PDF"}, ""
        elif k in (6, 43):
            files, expected[sis] = {}, "0" if k == 6 else "EX"
        download |= {
            f"studentnumber{k}{late}_{canvas_id}_{9000 + k}_{name}": text
            for name, text in files.items()
        }
    (scratch / "submissions.zip").write_bytes(zipped(download))

    ran = cli("grade", "hw.toml", "submissions.zip", "--sheet", "grades.csv", "-o", "out")
    assert "Graded 42 submissions from Canvas" in ran.out and "Parts under review: 4." in ran.out
    filled = rows("out/canvas.csv")[1:]
    assert {
        row["SIS User ID"]: row["King/Queen poker with a rake (2)"] for row in filled
    } == expected
    assert list(filled[0])[:-1] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    shared = json.loads((scratch / "out/results.json").read_text())["shared_work"]
    assert {(one["kind"], *one["students"]) for one in shared} == {
        ("identical-model", "00003", "00004"),
        ("answer-to-another-variant", "00003", "00004"),
    }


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


def test_a_moodle_worksheet_in_another_language(cli, scratch):
    make_class(**{"Élève Un_5_assignsubmission_file": "s04"})
    heading = (
        "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung),Feedback "
        "als Kommentar\n"
    )
    (scratch / "w.csv").write_text(
        heading + 'Teilnehmer/in5,Élève Un,x,,"100,00",-,\nTeilnehmer/in6,=Zwei,x,,"100,00",-,\n',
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


def test_an_unmatched_submission_keeps_absent_students_open(cli, scratch):
    make_class(stranger="s20")
    (scratch / "r.csv").write_text("id,name\n1,Student One\n")
    found = cli("grade", "poker-game", "class", "--roster", "r.csv", "-o", "out", "--json").json[
        "submissions"
    ]
    assert (found["1"]["score"], found["stranger"]["score"]) == (None, 100) and found["stranger"][
        "flags"
    ]


@posix
def test_a_killed_run_carries_on_to_the_same_results(cli, scratch):
    make_class(**{name: name for name in ("s04", "s07", "s13", "s16", "s20", "s22", "s25", "s33")})
    with subprocess.Popen(
        [sys.executable, "-m", "modgen", "grade", "poker-game", "class", "-o", "out", "--jobs", "1"]
    ) as grading:
        while grading.poll() is None and len(list(scratch.glob("out/.modgen/cache/*"))) < 2:
            time.sleep(0.01)
        grading.kill()
    assert "(8 new" not in cli("grade", "poker-game", "class", "-o", "out").out
    cli("grade", "poker-game", "class", "-o", "fresh", "--jobs", 3)
    assert snapshot("out") == snapshot("fresh")


@posix
def test_the_gradescope_autograder(cli, scratch, with_report):
    (scratch / "r.csv").write_text("id,email\n1,one@example.edu\n")
    cli("init", "hw.toml")
    policy = (
        (scratch / "hw.toml")
        .read_text()
        .replace("# due", "due")
        .replace("-05:00", "")
        .replace('per_day = "0%"', 'per_day = "10%"')
    )
    (scratch / "hw.toml").write_text(policy)
    cli("variants", "hw.toml", "--roster", "r.csv", "--seed", "s")
    build = [sys.executable, "-m", "modgen", "gradescope", "hw.toml"]
    built = subprocess.run(build, env=os.environ | {"TZ": "EST5"}, capture_output=True, text=True)
    assert "2027-02-01T23:59:00-05:00" in built.stderr
    with zipfile.ZipFile("autograder.zip") as archive:
        for member in archive.infolist():
            Path(archive.extract(member, "root/source")).chmod(member.external_attr >> 16)
    (scratch / "root/source/venv").symlink_to(sys.prefix)  # in place of setup.sh's download
    (scratch / "root/submission").mkdir()
    for name, text in with_report(
        nash_model(read_manifest(scratch / "hw.variants.json").variants["1"].game()).text
    ).items():
        (scratch / "root/submission" / name).write_text(text)

    def run(email, own_due="2027-02-01T20:59:00-08:00", zone="UTC"):
        metadata = {
            "users": [{"email": email, "id": 99, "name": "X", "assignment": {"due_date": own_due}}],
            "assignment": {"due_date": "2027-02-01T20:59:00-08:00"},
            "created_at": "2027-02-02T10:00:00.1-08:00",
        }
        (scratch / "root/submission_metadata.json").write_text(json.dumps(metadata))
        subprocess.run(
            ["root/source/run_autograder"],
            env=os.environ | {"AUTOGRADER_ROOT": str(scratch / "root"), "TZ": zone},
            check=True,
        )
        return json.loads((scratch / "root/results/results.json").read_text())

    results = run("One@example.edu")
    assert (
        results["score"],
        results["output_format"],
        {test["status"] for test in results["tests"]},
    ) == (90, "text", {"passed"})
    assert all(
        test["visibility"] == "after_published" for test in results["tests"] if "score" in test
    )
    assert run("one@example.edu", own_due="2027-02-08T20:59:00-08:00")["score"] == 100
    assert run("one@example.edu", zone="AAA+23")["score"] == 90
    unknown = run("two@example.edu")
    assert len(unknown["extra_data"]["under_review"]) == 4 and not any(
        "score" in test for test in unknown["tests"]
    )


def test_a_copied_output_is_pointed_out_but_correct_work_is_not(cli):
    make_class(copier="s13", author="s20", other="s16", similar="b2")
    found = cli("grade", "poker-game", "class", "-o", "out", "--json").json["shared_work"]
    assert [(one["kind"], one["students"]) for one in found] == [
        ("identical-output", ["copier", "author"])
    ]


def test_a_partial_download_takes_no_grade_away(cli, scratch):
    make_class(A1="s04")
    heading = "Student,ID,SIS User ID,Section,HW (5)\n"
    (scratch / "s.csv").write_text(heading + "One,1,A1,x,10\nTwo,2,A2,x,88\nThree,3,A3,x,\n")
    (scratch / "out").mkdir()
    late = 'format = 1\n[[override]]\nstudent = "1"\ndays_late = 0\ncomment = "Extension."'
    (scratch / "out/overrides.toml").write_text(late)
    ran = cli("grade", "poker-game", "class", "--sheet", "s.csv", "--column", "HW", "-o", "out")
    assert [row["HW (5)"] for row in rows("out/canvas.csv")] == ["45", "88", "0"]
    assert (
        "A1 (was 10)" in ran.err and "no new one: A2" in ran.err and "without variants" in ran.out
    )
    assert b"Extension." in b"".join(snapshot("out/feedback").values())
    assert "out of date" in cli("grade", "poker-game", "class", "-o", "out").err
    assert not (scratch / "out/canvas.csv").exists()


@pytest.mark.parametrize("damage", ["[]", "{", '{"parts": []}', '{"parts": {}, "seen": 3}', "\0"])
def test_damaged_state_is_rebuilt(cli, scratch, damage):
    make_class(a="s04")
    cli("grade", "poker-game", "class", "-o", "out")
    before = rows("out/gradebook.csv")
    for path in scratch.glob("out/.modgen/**/*.json"):
        path.write_text(damage)
    ran = cli("grade", "poker-game", "class", "-o", "out")
    assert "(1 new or changed)" in ran.out and rows("out/gradebook.csv") == before


def test_a_group_may_solve_any_members_variant(cli, scratch, with_report):
    (scratch / "r.csv").write_text("id,group\n1,Red\n2,Red\n3,Blue\n4,Blue\n")
    cli("init", "hw.toml")
    cli("variants", "hw.toml", "--roster", "r.csv", "--seed", "s")
    files = with_report(
        nash_model(read_manifest(scratch / "hw.variants.json").variants["2"].game()).text
    )
    (scratch / "in.zip").write_bytes(
        zipped({f"{team}/{name}": text for team in ("Red", "Blue") for name, text in files.items()})
    )
    ran = cli("grade", "hw.toml", "in.zip", "--roster", "r.csv", "-o", "out", "--json").json
    assert [one["score"] for one in ran["submissions"].values()] == [100, 100, None, None]
    assert ran["shared_work"][0]["students"] == ["1", "3"]
