"""What the handout says. Every number in it comes from the game."""

import re
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from modgen.core.numbers import percent, show
from modgen.course.assignment import Assignment
from modgen.course.people.students import Student
from modgen.course.settings import AssignmentFile, Terms
from modgen.equilibria.objectives import objective_named
from modgen.games.nodes import Chance, Node, Outcome
from modgen.games.normal_form import NormalForm
from modgen.games.poker.game import Poker
from modgen.games.tree import GameTree
from modgen.grading.findings import PARTS
from modgen.languages import MATHPROG, PYTHON
from modgen.pages.tree_figure import is_drawn_whole, is_tall
from modgen.problems.setting.keys import printed_table
from modgen.problems.setting.scenarios import Scenario
from modgen.problems.setting.scripts import quoted_for_a_shell

_MOST_PLAYS, _MOST_LINES_OF_DATA = 150, 60


def _due(due: datetime | None, zone: str) -> str:
    if not due:
        return ""
    if zone:
        due = due.replace(tzinfo=ZoneInfo(zone))
    return f"{due:%A}, {due.day} {due:%B %Y}, {due:%H:%M} {due.tzname() or ''}".strip()


def _credit_rule(settings: AssignmentFile) -> str:
    fair, sentences = settings.fair_credit, []
    if any(fair.data):
        sentences.append(f"Data with only a few slips earns up to {percent(fair.data[0])}.")
    if any(fair.repair):
        most = percent(fair.repair[0])
        sentences.append(f"A formulation that a small change would mend earns up to {most}.")
    if fair.follow_through:
        sentences.append(
            "A part that fails only because of one mistake in another can earn "
            f"{percent(fair.follow_through)}."
        )
    return " ".join([*sentences, "The points of the parts add up."] if sentences else [])


def _late_rule(settings: Terms) -> str:
    late = settings.late
    if not late.per_day:
        return ""
    grace = f" The first {show(late.grace_minutes)} minutes are free." if late.grace_minutes else ""
    cap = f", up to {percent(late.at_most)}" if late.at_most < 1 else ""
    return (
        f"Late work loses {percent(late.per_day)} of its score for each day or part of "
        f"one{cap}.{grace}"
    )


def _correction_notices(settings: AssignmentFile) -> list[str]:
    if settings.correction is None:
        return []
    counts = "Work on either version counts."
    if settings.correction.accept == "corrected":
        counts = "Only work on this version counts."
    return [f"{settings.title} was corrected after it first went out. {counts}"]


def _chances(game: Scenario) -> list[list[str]]:
    root = game.root if isinstance(game, GameTree) else None
    if not isinstance(root, Chance) or len(root.labels) > 12:
        return []
    return [
        [label, str(chance)] for label, chance in zip(root.labels, root.probabilities, strict=True)
    ]


def _plays(game: Scenario) -> list[list[str]] | None:
    """List every way that a tree can go, if neither its picture nor modgen's rules show all.

    Return None if they are too many to list.
    """
    if not isinstance(game, GameTree) or isinstance(game, Poker) or is_drawn_whole(game):
        return []
    plays: list[list[str]] = []
    pending: list[tuple[Node, tuple[str, ...]]] = [(game.root, ())]
    while pending and len(plays) < _MOST_PLAYS:
        node, path = pending.pop()
        if isinstance(node, Outcome):
            plays.append(["; ".join(path), ", ".join(map(show, node.payoffs))])
            continue
        if isinstance(node, Chance):
            pairs = zip(node.labels, node.probabilities, strict=True)
            words = [f"{label} ({chance})" for label, chance in pairs]
        else:
            at = node.infoset
            words = [f"player {at.player + 1} [{at.name}] {action}" for action in at.actions]
        branches = zip(node.children, words, strict=True)
        pending += reversed([(child, (*path, step)) for child, step in branches])
    return None if pending else plays


def _examples(game: Scenario) -> list[str]:
    if isinstance(game, Poker):
        return game.worked_examples()
    if not isinstance(game, GameTree):
        return []
    node, moves = game.root, []
    while not isinstance(node, Outcome):
        if isinstance(node, Chance):
            first = next(k for k, chance in enumerate(node.probabilities) if chance)
            moves.append(node.labels[first])
        else:
            first = 0
            moves.append(node.infoset.actions[first])
        node = node.children[first]
    return [
        f"If the play goes {', '.join(moves)}, player 1 gets {show(node.payoffs[0])} and "
        f"player 2 gets {show(node.payoffs[1])}."
    ]


def facts_of_terms(terms: Terms, student: Student | None) -> dict[str, Any]:
    return {
        "title": terms.title,
        "student": student.called if student else "",
        "due": _due(terms.due, terms.zone),
        "late": _late_rule(terms),
    }


def handout_facts(
    settings: AssignmentFile,
    game: Scenario,
    rules: list[str],
    task: dict[str, Any],
    objective: str | None,
    student: Student | None = None,
) -> dict[str, Any]:
    goal, plays, has_payoffs = objective_named(objective), _plays(game), settings.handout.payoffs
    return {
        **facts_of_terms(settings, student),
        "corrections": _correction_notices(settings),
        "credit": _credit_rule(settings),
        "stem": settings.stem,
        "rules": rules,
        "chances": _chances(game),
        "gives": settings.handout.model_dump(),
        "examples": _examples(game) if has_payoffs else [],
        "task": task,
        "objective": goal.description if goal else "",
        "plays": [[moves, paid if has_payoffs else "?"] for moves, paid in plays or ()],
        "is_cut_off": plays is None,
        "is_tree": isinstance(game, GameTree),
        "is_tall": isinstance(game, GameTree) and is_tall(game),
        "table": printed_table(game) if isinstance(game, NormalForm) and has_payoffs else None,
        "points": {part: show(settings.points.of(part)) for part in PARTS},
        "total": show(settings.points.total),
    }


def language_facts(problem: Assignment, scenario: Scenario) -> dict[str, Any]:
    settings = problem.settings
    languages = {language.name: language for language in settings.languages}
    python = None
    if PYTHON.name in languages:
        parts = problem.exercise.starter_script(scenario, with_data=settings.handout.data)
        needs = languages[PYTHON.name].requirements
        names = (re.split(r"[^\w.-]", line)[0] for line in needs)
        python = {
            "build": parts.build.rpartition('"""')[0].rstrip() + '\n    """',
            "returns": parts.signature.returned,
            "data": parts.data if parts.data.count("\n") < _MOST_LINES_OF_DATA else "",
            "arguments": list(parts.signature.arguments),
            "libraries": list(names),
            "install": quoted_for_a_shell(needs),
            "stem": settings.stem,
        }
    return {"mathprog": MATHPROG.name in languages, "python": python}
