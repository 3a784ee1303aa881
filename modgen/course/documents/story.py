"""A game's rules in words: the instructor's story with its numbers filled in, and modgen's own."""

import difflib
import re

from modgen.core.printed import numbers_in
from modgen.core.words import joined
from modgen.course.assignment import Assignment
from modgen.formats.game_options import Options, value_text
from modgen.formats.text import some
from modgen.formats.toml_files import error_at
from modgen.games.families import FAMILIES
from modgen.games.normal_form import DEFAULT_PLAYERS, NormalForm
from modgen.games.poker.game import Poker
from modgen.games.tree import Game, GameTree
from modgen.problems.setting.scenarios import DATA_OPTION, DataScenario, Scenario

_PLACEHOLDER = re.compile(r"\{\s*([^{}]*?)\s*(%?)\s*\}")
_BREAK = re.compile(r"\n\s*\n|(?:^|\n)\s*(?:[-*]|\d+[.)])\s+")
"""A blank line, or the mark of an item in a list."""


def _own_story(assignment: Assignment) -> str:
    return assignment.settings.story or assignment.settings.game.story


def _filled(assignment: Assignment, options: Options) -> str:
    """Braces round anything unlike an option's name stay, as they may be mathematics."""
    is_about_data = isinstance(assignment.scenario, DataScenario)
    names = [option.name for option in assignment.family.options]

    def value(found: re.Match[str]) -> str:
        if is_about_data and (found[1] not in names or found[1] == DATA_OPTION):
            return found[0]  # such a story may well have sets, such as {1..T}
        if found[1] in options:
            return value_text(options[found[1]], as_percentage=bool(found[2]))
        words = re.findall(r"\w+", found[1])
        close = [name for word in words for name in difflib.get_close_matches(word, names, 1, 0.8)]
        if not close:
            return found[0]
        remedy = f"Write {{{close[0]}}} or {{{close[0]}%}}, with no formula or format."
        if found[1] in names:
            remedy = f"Set {found[1]} in [game]."
        cause = f"{found[0]} has no value. {remedy}"
        raise error_at(assignment.path, assignment.text, ["story"], cause)

    return _PLACEHOLDER.sub(value, _own_story(assignment))


def _about_the_picture(game: Game, *, has_payoffs: bool) -> list[str]:
    first, second = game.players
    who = ""
    if game.players != DEFAULT_PLAYERS:
        who = f" Player 1 is {first}, and player 2 is {second}."
    if isinstance(game, NormalForm) and has_payoffs:
        return [
            "Player 1 picks a row while player 2 picks a column. Each cell holds the payoff of "
            f"player 1, then that of player 2.{who}"
        ]
    if isinstance(game, NormalForm):
        rows, columns = map(joined, game.strategies)
        return [f"Player 1 chooses among {rows}, and player 2 among {columns}.{who}"]
    return [
        f"The game's tree gives the moves{' and the payoffs' if has_payoffs else ''}.{who}",
        "A player cannot tell apart the nodes of one information set, and must choose alike at "
        "all of them.",
    ]


def paragraphs_of(story: str) -> list[str]:
    return [" ".join(piece.split()) for piece in _BREAK.split(story) if piece.strip()]


def rules_of(assignment: Assignment, game: Scenario, options: Options) -> list[str]:
    """Return one paragraph for each rule. `options` may be those of a student's variant."""
    story = _filled(assignment, options) or (game.story if isinstance(game, GameTree) else "")
    return paragraphs_of(story) + (game.rules() if isinstance(game, Poker) else [])


def handout_rules(assignment: Assignment, game: Scenario, options: Options) -> list[str]:
    """Return the rules for the handout.

    For a game other than poker, modgen has no words for the rules, so it adds how to read the
    tree or the table.
    """
    rules, has_payoffs = rules_of(assignment, game, options), assignment.settings.handout.payoffs
    if not rules and not assignment.settings.handout.data and isinstance(game, DataScenario):
        cause = "students could not know the data. Give a `story` that tells it."
        raise error_at(assignment.path, assignment.text, ["handout", "data"], cause)
    if isinstance(game, Poker | DataScenario):
        return rules
    if not rules and not has_payoffs:
        cause = "students could not work out the payoffs. Give a `story` that tells them."
        raise error_at(assignment.path, assignment.text, ["handout", "payoffs"], cause)
    return rules + _about_the_picture(game, has_payoffs=has_payoffs)


def _about_numbers_in(story: str) -> str:
    numbers = sorted(set(re.findall(r"\b\d+(?:\.\d+)?\b", story)) - {"0", "1"})
    if not numbers:
        return ""
    return (
        f"The story has {joined(numbers[:5])} in it. If that is part of the data, it will be wrong "
        "for most students. Name the parameter in braces instead, such as {capacity}."
    )


def story_warning(assignment: Assignment, varied: list[str]) -> str:
    """A number that is typed into the story would be wrong for most students."""
    story = _own_story(assignment)
    if isinstance(assignment.scenario, DataScenario):
        return _about_numbers_in(story)
    unused = [name for name in varied if name not in dict(_PLACEHOLDER.findall(story))]
    is_all_told = assignment.family.name in FAMILIES and not re.search(r"\d", story)
    if not story or not unused or is_all_told:
        return ""
    return (
        f"The story never uses {' or '.join(f'{{{name}}}' for name in unused)}, which the variants "
        "change. A number typed there instead will be wrong for most students."
    )


def data_warning(assignment: Assignment) -> str:
    """Students who have to type the data need all its numbers."""
    scenario = assignment.scenario
    if assignment.settings.handout.data or not isinstance(scenario, DataScenario):
        return ""
    told = {abs(number.value) for number in numbers_in(_filled(assignment, assignment.options))}
    needed = {abs(number) for table in assignment.exercise.tables(scenario) for number in table}
    if not (untold := sorted(needed - told - {0, 1})):
        return ""
    return (
        f"The story of {assignment.path} lacks {some([f'{number:g}' for number in untold])} of the "
        "data, so students cannot type it. Add the numbers, or set `data = true` in [handout]."
    )
