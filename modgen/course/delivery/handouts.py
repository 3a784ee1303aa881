"""Personal handouts, ready for a mail merge and for Moodle. Neither holds an answer."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from modgen.core.files import OutputFolder, zip_of
from modgen.course.people.students import Student
from modgen.course.platforms.moodle import feedback_folder
from modgen.formats.sheets import as_text, for_excel, to_csv
from modgen.formats.text import some

_MAIL_MERGE, _MOODLE_ZIP = "mail-merge.csv", "moodle-handouts.zip"
_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+\.\w+")


def write_handout_delivery(
    handouts: Sequence[tuple[Student, Sequence[Path]]],
    in_moodle: Mapping[str, str],
    folder: OutputFolder,
) -> tuple[list[Path], list[str]]:
    """Write the mail merge and the zip. Return them, and warnings of whom they leave out.

    `in_moodle` has the number by which a zip reaches each student, and no one else.
    """
    rows, members = [], {}
    without_address, without_number = [], []
    for student, (path, *starters) in handouts:
        login = student.ids.get("login", "")  # Canvas's gradebook has no other address
        if email := student.ids.get("email") or (_ADDRESS.fullmatch(login) and login):
            cells = (
                email,
                student.name,
                student.key,
                path.name,
                *(str(attachment.resolve()) for attachment in (path, *starters)),
            )
            rows.append(list(map(as_text, cells)))
        else:
            without_address.append(student.key)
        if number := in_moodle.get(student.key):
            files = {"handout.pdf": path} | {
                starter.name.partition(".")[2]: starter for starter in starters
            }
            for name, file in files.items():
                members[f"{feedback_folder(student, number)}/{name}"] = file.read_bytes()
        else:
            without_number.append(student.key)
    written, warnings = [], []
    if rows:
        heading = ["email", "name", "student", "file", "attachment"]
        heading += [f"attachment{number}" for number in range(2, len(handouts[0][1]) + 1)]
        written.append(folder.write(f"delivery/{_MAIL_MERGE}", for_excel(to_csv([heading, *rows]))))
        if without_address:
            warnings.append(f"Not in {_MAIL_MERGE}, having no address: {some(without_address)}.")
    if members:
        written.append(folder.write(f"delivery/{_MOODLE_ZIP}", zip_of(members)))
        if without_number:
            keys = some(without_number)
            warnings.append(f"Not in {_MOODLE_ZIP}, having no row in Moodle's worksheet: {keys}.")
    if handouts and not written:
        warnings.append(
            "To send the handouts by a mail merge or through Moodle, run `modgen variants` again "
            "with a roster that has an email column, or with the worksheet of a Moodle "
            "assignment without groups."
        )
    folder.remove_others("delivery")
    return written, warnings
