"""A class of four, and its files as each platform gives them."""

import csv
import json
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument

from modgen.course.marks.scoring import score
from modgen.course.people.students import Student
from modgen.course.rubric import ONLY_PROBLEM, Rubric
from modgen.course.settings import AssignmentFile
from modgen.grading.findings import all_parts
from tests.support import SAMPLE_CLASS, SAMPLES, zipped

NAMES = [("Ann", "Ames"), ("Bo", "Bell"), ("Cy", "Cruz"), ("Di", "Dunn")]
TEAMS = ["Team_1", "Team_1", "Team_2", "Team_2"]
ASSIGNMENT = (
    'format = 1\ntitle = "Poker"\n{}\n[game]\nname = "king-queen"\n[late]\nper_day = "10%"\n'
)
CANVAS = "Student,ID,Section,Midterm (5),Poker (7)\n  Points Possible,,,50,100\n" + "".join(
    f'"{last}, {first}",{number},A,40,\n' for number, (first, last) in enumerate(NAMES, 101)
)
OVERDUE = "No submission - Assignment is overdue by: 2 days"


def roster(groups=("",) * 4):
    people = enumerate(zip(NAMES, groups, strict=True), 101)
    return "id,name,email,group\n" + "".join(
        f"{number},{first} {last},{first.lower()}@example.edu,{group}\n"
        for number, ((first, last), group) in people
    )


def moodle(status="Submitted for grading", groups=("",) * 4, comment=""):
    """The status and the comment are the first student's. Teams have all submitted."""
    lines = ["Identifier,Full name,Status,Group,Grade,Maximum grade,Feedback comments"]
    for number, (name, group) in enumerate(zip(NAMES, groups, strict=True), 11):
        lines.append(f"Participant {number},{' '.join(name)},{status},{group},,100.00,{comment}")
        status, comment = status if group else OVERDUE, ""
    return "\n".join(lines) + "\n"


def work(prefix, score=100):
    """Files that earn 100 or 70, or None, whose normal form is left for review.

    A Canvas prefix has {} for the attachment's number, which differs for each user.
    """
    folders = {100: SAMPLE_CLASS / "s20", 70: SAMPLE_CLASS / "s01", None: SAMPLES / "borderline/b4"}
    files = sorted(folders[score].iterdir())
    user = re.search(r"_10(\d)_", prefix)
    numbered = enumerate(files, 9000 + (10 * (int(user[1]) - 1) if user else 0))
    return {prefix.format(k) + file.name: file.read_bytes() for k, file in numbered}


def grade(cli, *downloads, settings="", **sheets):
    """Each download is {name: content}, and each sheet the text for that flag."""
    Path("hw.toml").write_text(ASSIGNMENT.format(settings))
    arguments = []
    for number, files in enumerate(downloads):
        Path(f"{number}.zip").write_bytes(zipped(files))
        arguments.append(f"{number}.zip")
    for flag, text in sheets.items():
        Path(f"{flag}.csv").write_text(text, encoding="utf-8")
        arguments += [f"--{flag}", f"{flag}.csv"]
    return cli("grade", "hw.toml", *arguments, "-o", "out")


def results():
    return json.loads(Path("out/results.json").read_text())


def scores():
    return [one["score"] for one in results()["submissions"].values()]


def uploaded():
    [path] = [path for name in ("canvas", "moodle") if (path := Path(f"out/{name}.csv")).exists()]
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.reader(stream))


def uploaded_grades():
    """Of the class of four; None for a student whose row is left out."""
    heading, *rows = uploaded()
    is_moodle = "Grade" in heading
    who, column = (0, heading.index("Grade")) if is_moodle else (heading.index("ID"), -1)
    cells = {row[who].removeprefix("Participant "): row[column] for row in rows}
    first = 11 if is_moodle else 101
    return [json.loads(cells.get(str(first + k), "null")) for k in range(4)]


def asked():
    """The students with each kind of open question."""
    return {one["question"]: one["students"] for one in results()["questions"]}


def answer(question, word, *students, **keys):
    add_override(list(students), question=question, answer=word, **keys)


def regrade(cli, *flags):
    """With the inputs that the folder remembers."""
    return cli("grade", "hw.toml", "-o", "out", *flags)


def start_afresh():
    shutil.rmtree("out")


def export_again():
    """The sheet as the platform has it after the upload."""
    new = {row[0]: row for row in uploaded()}
    rows = list(csv.reader(Path("sheet.csv").read_text("utf-8").splitlines()))
    for row in rows[1:]:
        if "Grade" in rows[0]:
            row[:] = new.get(row[0], row)
        elif row[0] in new:
            row[-1] = new[row[0]][-1]
    with Path("sheet.csv").open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows(rows)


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


MINIMAL = 'format = 1\ntitle = "T"\n[game]\nname = "king-queen"\n'


def pdf_pages(path):
    with PdfDocument(path) as pdf:
        return [page.get_textpage().get_text_bounded() for page in pdf]


def pdf_text(path):
    return " ".join(" ".join(pdf_pages(path)).split())


ANN = work("amesann_101_{}_")


ANN_ON_MOODLE = work("Ann Ames_11_assignsubmission_file/")


DUE = "due = 2021-02-01T23:59:00-05:00"


MODEL = "var x;"


METADATA = """submission_1:
  :submitters:
  - {':name': Student One, ':sid': 007, ':email': one@example.edu}
  - {':name': Student Two, ':email': two@example.edu}
  :created_at: 2027-02-01 12:00:00.123456000 -05:00
"""


def saved(scratch, names, packed, wrapper=""):
    files = {
        wrapper + name: METADATA if name.endswith(".yml") else MODEL * name.endswith(".mod")
        for name in names
    }
    if packed:
        (scratch / "in.zip").write_bytes(zipped(files))
        return scratch / "in.zip"
    for name, text in files.items():
        (scratch / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        (scratch / "in" / name).write_text(text)
    return scratch / "in"


def contents(download):
    return {
        one.sender.key: [file.name for file in one.work.collect().files]
        for one in download.submissions
    }


def glpsol(model):
    subprocess.run(["glpsol", "-m", model, "-o", "stock.out"], check=True, capture_output=True)
    return Path("stock.out").read_text()


posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")


def scored(assessment, settings, late=0):
    """The grade for an assignment of one problem."""
    return score(Student("a"), {ONLY_PROBLEM: assessment}, Rubric.of(settings), "files", late=late)


def graded_alike(status, code="any", late=0, **sections):
    """A grade whose four parts all have this verdict."""
    settings = AssignmentFile(
        format=1,
        title="T",
        game={"name": "kuhn"},
        late={"per_day": "10%", "at_most": "25%"},
        **sections,
    )
    return scored(all_parts(status, code, "Why."), settings, late=late)


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def add_override(student, **keys):
    lines = (
        f"{key} = {json.dumps(value)}\n" for key, value in {"student": student, **keys}.items()
    )
    with Path("out/overrides.toml").open("a") as file:
        file.write(f"\n[[override]]\n{''.join(lines)}")


SETTINGS = AssignmentFile(format=1, title="T", game={"name": "king-queen"})
WITH_REVIEWS = ANN | work("bellbo_102_{}_", 70)
WITH_REVIEWS |= work("cruzcy_103_{}_", None) | work("dunndi_104_{}_", None)


def hand_in(folder, files):
    Path(folder).mkdir(parents=True)
    for name, text in files.items():
        Path(folder, name).write_text(text)


def unpack(scratch):
    with zipfile.ZipFile("autograder.zip") as archive:
        for member in archive.infolist():
            Path(archive.extract(member, "root/source")).chmod(member.external_attr >> 16)
    (scratch / "root/source/venv").symlink_to(sys.prefix)  # in place of setup.sh's download
    (scratch / "root/submission").mkdir()
