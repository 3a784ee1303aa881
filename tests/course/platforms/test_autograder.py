import json
import os
import subprocess
import sys
from pathlib import Path

from modgen.course.platforms import autograder
from modgen.course.variants.manifest import read_manifest
from modgen.equilibria.formulations.nash_models import nash_model
from tests.course.support import (
    ASSIGNMENT,
    DUE,
    add_override,
    grade,
    posix,
    unpack,
    work,
)


@posix
def test_it_grades_a_problem_with_a_starter_file(cli, scratch):
    name = "dominance"
    cli("gradescope", name)
    cli("generate", name, "-o", "made")
    unpack(scratch)
    for ending in ("mod", "out"):
        (scratch / f"made/{name}.{ending}").rename(f"root/submission/{name}.{ending}")
    root = {"AUTOGRADER_ROOT": str(scratch / "root")}
    subprocess.run(["root/source/run_autograder"], env=os.environ | root, check=True)
    assert json.loads((scratch / "root/results/results.json").read_text())["score"] == 100


USUAL = "2021-02-01T20:59:00-08:00"


def autograded(
    email="one@example.edu", usual=USUAL, own=None, created="2021-02-02T10:00:00.1-08:00"
):
    user = {"email": email, "id": 99, "name": "X", "assignment": {"due_date": own or usual}}
    metadata = {"users": [user], "assignment": {"due_date": usual}, "created_at": created}
    Path("root/submission_metadata.json").write_text(json.dumps(metadata))
    autograder.run(Path("root"))
    return json.loads(Path("root/results/results.json").read_text())


def hand_in(files):
    for name, content in files.items():
        Path("root/submission", name).write_bytes(content)


@posix
def test_each_student_is_graded_on_their_variant_by_gradescopes_own_dates(
    cli, scratch, with_report
):
    (scratch / "r.csv").write_text("id,email\n1,one@example.edu\n")
    (scratch / "hw.toml").write_text(ASSIGNMENT.format(DUE))
    cli("variants", "hw.toml", "--roster", "r.csv", "--seed", "s")
    cli("gradescope", "hw.toml")
    unpack(scratch)
    game = read_manifest(scratch / "hw.variants.json").variants["1"].scenario()
    hand_in({name: text.encode() for name, text in with_report(nash_model(game).text).items()})

    results = autograded("One@example.edu")
    assert (results["score"], results["output_format"]) == (90, "text")
    dates = {"due": USUAL, "class_due": USUAL}
    assert results["extra_data"] == {"under_review": [], "is_final": True, "days_late": 1, **dates}
    assert {test["status"] for test in results["tests"]} == {"passed"}
    assert {t["visibility"] for t in results["tests"] if "score" in t} == {"after_published"}
    assert autograded(own="2021-02-08T20:59:00-08:00")["score"] == 100
    assert autograded(usual="2021-02-08T20:59:00-08:00")["score"] == 100
    assert autograded(usual="2021-01-30T20:59:00-08:00")["score"] == 70

    unknown = autograded("two@example.edu")
    assert len(unknown["extra_data"]["under_review"]) == 4
    assert not any("score" in test for test in unknown["tests"])
    notice = unknown["tests"][0]
    assert notice["name"].startswith("NOT FINAL") and notice["visibility"] == "visible"
    assert "NOT FINAL" in unknown["output"] and "worth 100 points" in unknown["output"]


@posix
def test_the_zip_carries_the_decisions_for_the_files_that_were_looked_at(cli, scratch):
    record = "submission_1:\n  :submitters:\n  - {':name': X, ':email': one@example.edu}\n"
    export = work("submission_1/", None) | {"submission_1/metadata.yml": "id: 1"}
    grade(cli, export | {"submission_metadata.yml": record})
    add_override("one@example.edu", part="normal_form", points="50%", comment="Shifted.")
    add_override("one@example.edu", days_late=0)
    assert "about 1 student" in cli("gradescope", "hw.toml", "--decisions", "out").out
    unpack(scratch)
    hand_in(work("", None))
    results = autograded()
    assert (results["score"], results["extra_data"]["is_final"]) == (85, True)
    assert "Shifted." in json.dumps(results["tests"])
    hand_in(work(""))
    results = autograded()
    assert (results["score"], results["extra_data"]["is_final"]) == (90, False)
    ran = cli("gradescope", "kuhn", "--decisions", "out", "--force")
    assert ran.code == 2 and "Grade again first" in ran.err
    assert "a new zip would lose" in cli("gradescope", "hw.toml", "--force").err


def test_it_loads_no_library_that_gradescope_lacks():
    code = "import sys, modgen.course.platforms.autograder; print(*sys.modules)"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert not set(ran.stdout.split()) & {
        "yaml",
        "jinja2",
        "pandas",
        "pulp",
        "highspy",
        "typer",
        "bs4",
    }
