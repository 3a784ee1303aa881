"""The files and the facts of an assignment whose problem has a starter file."""

import math
from dataclasses import dataclass
from typing import Any

from modgen.core.deadline import Deadline
from modgen.core.numbers import show_count
from modgen.course.documents.facts import MOST_NUMBERS_TYPED
from modgen.course.settings import AssignmentFile
from modgen.equilibria.formulations.trial import try_in_glpk
from modgen.games.tree import Game
from modgen.mathprog.data_writer import comment
from modgen.mathprog.outputs.report_writer import write_report
from modgen.problems.game_data.exercise import AnyProblem
from modgen.problems.game_data.results import certified
from modgen.problems.game_data.tables.labelled import Labelled
from modgen.problems.setting.fairness import LARGEST_MULTIPLIER, is_mixed
from modgen.problems.setting.keys import Key


@dataclass(frozen=True)
class Posed:
    """An assignment's problem, on its own game or on a student's."""

    settings: AssignmentFile
    problem: AnyProblem
    game: Game

    @property
    def _subject(self) -> Any:
        return self.problem.subject(self.game, self.settings.problem.target)

    def reference_files(self, time_limit: float | None) -> tuple[dict[str, str], list[str]]:
        """With warnings about the game."""
        stem = self.settings.file_stem
        model, instance = self.problem.written(self.game, self.settings.problem.target)
        best, warnings = certified(instance, None, Deadline(time_limit)), []
        report = write_report(stem, instance.program, best.values)
        if try_in_glpk(model, instance.program) != "solved":
            warnings.append(
                "Students would be stuck on this assignment's model, which GLPK does not solve "
                "rightly. Set a smaller game, or one with more moderate payoffs."
            )
        if not is_mixed(best.answer[name] for name in instance.probabilities):
            warnings.append(
                "The answer is all but a pure strategy, which a student can guess or reach with "
                "wrong data."
            )
        return model.files(stem) | {f"{stem}.out": report}, warnings

    def starter_file(self) -> str:
        heading = comment(f"{self.settings.title}. Keep these names and their subscripts.")
        blocks = [
            heading,
            self.problem.starter.rstrip(),
            "# Your bounds go on the declarations above. Write the rest of your model here.\n",
            self._subject.blank_data(),
        ]
        return "\n\n".join(blocks)

    def _numbers(self, subject: Any) -> str:
        if subject.scale > LARGEST_MULTIPLIER:
            return "Write each payoff with at least 12 significant digits."
        if not isinstance(subject, Labelled):
            return f"With a scale of {subject.scale:,}, every A can be written exactly."
        if subject.scale > 1:
            return (
                f"Data cannot hold fractions, so multiply every payoff by {subject.scale:,}. That "
                "leaves the probabilities as they are. Do not round."
            )
        return "Write the payoffs exactly."

    def task_facts(self) -> dict[str, Any]:
        subject, shape = self._subject, self.game.normal_shape()
        is_table, form = isinstance(subject, Labelled), self.game.sequence_form
        count = math.prod(shape) * len(subject.names) if is_table else len(form.entries)
        full = self.game.normal_shape(full=True)
        has_target = is_table and subject.target is not None
        return {
            "problem": self.problem.name,
            "starter": self.problem.starter.rstrip(),
            "titles": self.problem.titles,
            "target": subject.table.strategies[0][subject.target] if has_target else "",
            "legend": subject.legend if has_target else "",
            "is_table": is_table,
            "size": " \u00d7 ".join(map(show_count, shape)),
            "full_size": " \u00d7 ".join(map(show_count, full)) if full != shape else "",
            "sequences": [f"{moves.sequence_count:,}" for moves in form.moves],
            "numbers": self._numbers(subject),
            "count": f"{count:,}",
            "needs_script": count > MOST_NUMBERS_TYPED,
        }

    def fill_key(self, key: Key, rules: list[str], *, is_short: bool) -> None:
        subject, target = self._subject, self.settings.problem.target
        for number, block in enumerate(self.problem.solve(self.game, target).blocks()):
            if isinstance(block, str):
                key.say(block)
            else:
                key.table(f"answer{number}.csv", block.worded())
        key.say("If the game has other right answers, they pass too.", subject.legend)
        key.rules(rules)
        key.add("heading", "The data")
        file = key.save("data.dat", self.problem.written(self.game, target)[0].data)
        key.say(f"It is in {file}. Students are told: {self._numbers(subject)}")
        if isinstance(subject, Labelled):
            players = len(subject.names)
            key.say(f"A cell holds player 1's payoff{', then that of player 2' * (players - 1)}.")
            key.payoffs("normal_form.csv", subject.table, players)
        if not is_short:
            key.reference_model(self.problem.reference)
