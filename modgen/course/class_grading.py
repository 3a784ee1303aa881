"""Grade a class and write its results."""

import json
import os
from concurrent.futures import ThreadPoolExecutor

from modgen.core.files import OutputFolder
from modgen.course.assignment import Assignment
from modgen.course.feedback import feedback_text
from modgen.course.intake import Submission
from modgen.course.scoring import Grade, as_cell, as_number, score
from modgen.formats.sheets import as_text, to_csv
from modgen.grading.assessing import assess
from modgen.grading.findings import PARTS


def grade_class(
    assignment: Assignment, submissions: list[Submission], folder: OutputFolder, *, hints: bool
) -> list[Grade]:
    game = assignment.game()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        grades = list(
            pool.map(
                lambda one: score(one.key, assess(game, one.collect()), assignment.settings),
                submissions,
            )
        )
    results = {
        grade.key: {
            "score": as_number(grade.score),
            "parts": {name: {"status": part.status} for name, part in grade.parts.items()},
        }
        for grade in grades
    }
    folder.write("results.json", json.dumps({"format": 1, "submissions": results}, indent=1))
    rows = (
        [as_text(g.key), *(as_cell(part.points) for part in g.parts.values()), as_cell(g.score)]
        for g in grades
    )
    folder.write("gradebook.csv", to_csv([["student", *PARTS, "score"], *rows]))
    for grade in grades:
        folder.write(
            f"feedback/{grade.key}/feedback.txt",
            feedback_text(assignment.settings.title, grade, hints=hints),
        )
        for one in grade.parts["formulation"].findings:
            if one.witness and not hints:
                folder.write(f"feedback/{grade.key}/counterexample.dat", one.witness)
    return grades
