import json

from modgen.course.reports.results_file import PartResult, ResultsFile, StudentResult


def test_numbers_nulls_and_names_that_are_not_unicode_are_written_as_they_are():
    name = "Andr\udce9"  # a folder named in Latin-1
    part = PartResult(status="review", points=None, possible=30, findings=[])
    student = StudentResult(
        name=name,
        group="",
        score=None,
        points_so_far=22.5,
        days_late=0,
        submission=None,
        files=[name],
        notes=[],
        flags=[],
        parts={"normal_form": part},
    )
    text = ResultsFile(
        format=1, title="É", submissions={name: student}, shared_work=[], warnings=[]
    ).text()
    assert text.isascii() and '"possible": 30,' in text
    written = json.loads(text)["submissions"][name]
    assert (written["name"], written["files"], written["points_so_far"]) == (name, [name], 22.5)
    assert written["parts"]["normal_form"] == {
        "status": "review",
        "points": None,
        "possible": 30,
        "findings": [],
    }
