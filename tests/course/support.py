"""A class of four, and its files as each platform gives them."""

import csv
import json
from pathlib import Path

from tests.support import SAMPLE_CLASS, zipped

NAMES = [("Ann", "Ames"), ("Bo", "Bell"), ("Cy", "Cruz"), ("Di", "Dunn")]
TEAMS = ["Team_1", "Team_1", "Team_2", "Team_2"]
ASSIGNMENT = (
    'format = 1\ntitle = "Poker"\n{}\n[game]\nname = "king-queen"\n[late]\nper_day = "10%"\n'
)
CANVAS = "Student,ID,Section,Midterm (5),Poker (7)\n  Points Possible,,,50,100\n" + "".join(
    f'"{last}, {first}",{number},A,40,\n' for number, (first, last) in enumerate(NAMES, 101)
)


def roster(groups=("",) * 4):
    people = enumerate(zip(NAMES, groups, strict=True), 101)
    return "id,name,email,group\n" + "".join(
        f"{number},{first} {last},{first.lower()}@example.edu,{group}\n"
        for number, ((first, last), group) in people
    )


def moodle(status="Submitted for grading", groups=("",) * 4, comment=""):
    """The status and the comment are the first student's."""
    lines = ["Identifier,Full name,Status,Group,Grade,Maximum grade,Feedback comments"]
    for number, (name, group) in enumerate(zip(NAMES, groups, strict=True), 11):
        lines.append(f"Participant {number},{' '.join(name)},{status},{group},,100.00,{comment}")
        status, comment = "No submission", ""
    return "\n".join(lines) + "\n"


def work(prefix, score=100):
    """Files that earn 100 or 70. A Canvas prefix has {} for the attachment's number."""
    files = sorted((SAMPLE_CLASS / {100: "s20", 70: "s01"}[score]).iterdir())
    return {prefix.format(k) + file.name: file.read_bytes() for k, file in enumerate(files, 9000)}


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
    heading, *rows = uploaded()
    column = heading.index("Grade") if "Grade" in heading else -1
    return [int(row[column]) if row[column] else None for row in rows[-4:]]
