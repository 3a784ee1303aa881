"""The Typst source of a handout, put together from its pieces."""

import re
from typing import Any

from modgen.course.homework import Homework
from modgen.languages import MATHPROG
from modgen.pages.documents import TypstSource, template
from modgen.problems.setting.exercise import Exercise


def _filled(text: str, **pieces: str) -> str:
    """Fill in each name in braces that starts a line, from `pieces` or else from the templates."""

    def piece(found: re.Match[str]) -> str:
        piece_text = pieces[found[1]] if found[1] in pieces else template(f"handout/{found[1]}")
        return piece_text.rstrip("\n")

    return re.sub(r"(?m)^\{(\w+)\}", piece, text)


def _about_one_problem(name: str, exercise: Exercise[Any]) -> str:
    """Put the game's rules where the problem's text asks for them, and a tall tree at the end."""
    task = exercise.task_text()
    tree = template("handout/tree") if "\n{game}\n" in task else ""
    return _filled(template(name), problem=_filled(task), tree=tree)


def handout_source(homework: Homework) -> TypstSource:
    """Its file is named for its problems and languages, so that an edit never serves for others."""
    exercises = [problem.exercise for problem in homework.problems.values()]
    names = {language.name for language in homework.languages}
    ending = "" if names == {MATHPROG.name} else f"_{'_'.join(sorted(names))}"
    if homework.is_single:
        text = _about_one_problem("handout", exercises[0])
        return TypstSource("handout", exercises[0].handout_name + ending, text)
    problems = (
        _about_one_problem("handout/in_a_homework", exercise).replace("{place}", str(place))
        for place, exercise in enumerate(exercises)
    )
    name = "_".join(["homework", *(exercise.name for exercise in exercises)]) + ending
    return TypstSource(
        "homework", name, _filled(template("homework"), problems="\n".join(problems))
    )
