"""Personal handouts, ready for a mail merge and for Moodle. Neither holds an answer."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from modgen.core.files import OutputFolder, zip_of
from modgen.course.people.students import Student
from modgen.course.platforms.moodle import feedback_folder
from modgen.formats.sheets import as_text, for_excel, to_csv
from modgen.formats.text import some

_MAIL_MERGE, _MOODLE_ZIP = "mail-merge.csv", "moodle-handouts.zip"


def write_handout_delivery(
    handouts: Sequence[tuple[Student, Path]], in_moodle: Mapping[str, str], folder: OutputFolder
) -> tuple[list[Path], list[str]]:
    """Returns the files, and a warning about those whom each leaves out.

    `in_moodle` has the number by which a zip reaches each student, and no one else.
    """
    rows, members = [], {}
    for student, path in handouts:
        if email := student.ids.get("email"):
            cells = (email, student.name, student.key, path.name, str(path.resolve()))
            rows.append(list(map(as_text, cells)))
        if number := in_moodle.get(student.key):
            members[f"{feedback_folder(student, number)}/handout.pdf"] = path.read_bytes()
    files: dict[str, tuple[str, bytes]] = {}
    if rows:
        heading = ["email", "name", "student", "file", "attachment"]
        files["email"] = (_MAIL_MERGE, for_excel(to_csv([heading, *rows])))
    if members:
        files["moodle"] = (_MOODLE_ZIP, zip_of(members))
    reached = {"email": {one.key for one, _ in handouts if "email" in one.ids}, "moodle": in_moodle}
    written, warnings = [], []
    for kind, (name, content) in files.items():
        written.append(folder.write(f"delivery/{name}", content))
        if left_out := [student.key for student, _ in handouts if student.key not in reached[kind]]:
            what = "address" if kind == "email" else "row in Moodle's worksheet"
            warnings.append(f"Not in {name}, having no {what}: {some(left_out)}.")
    if handouts and not files:
        warnings.append(
            "To send the handouts by a mail merge or through Moodle, run `modgen variants` again "
            "with a roster that has an email column, or with the worksheet of a Moodle "
            "assignment without groups."
        )
    folder.remove_others("delivery")
    return written, warnings
