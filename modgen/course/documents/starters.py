"""The starter files of a problem, in each of its languages."""

from modgen.course.assignment import Assignment
from modgen.languages import PYTHON
from modgen.problems.setting.scenarios import Scenario

_KEEP = "Keep the names of the data and of `build`, and keep the data outside any function."


def starter_files(problem: Assignment, scenario: Scenario, *, with_data: bool) -> dict[str, str]:
    """Map each file's name to its text. MathProg may have none."""
    settings, files = problem.settings, dict[str, str]()
    for language in settings.languages:
        if language.name != PYTHON.name:
            text = problem.exercise.starter_file(scenario, settings.title, with_data=with_data)
            files |= {f"{settings.stem}.mod": text} if text else {}
            continue
        parts = problem.exercise.starter_script(scenario, with_data=with_data)
        files[f"{settings.stem}.py"] = parts.script(f"{settings.title}. {_KEEP}")
        files[f"{settings.stem}.ipynb"] = parts.notebook(
            settings.title, _KEEP, language.requirements
        )
    return files
