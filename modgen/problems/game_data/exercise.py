"""A problem with a starter file as an instructor sets it: its files, its key and its variants."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from modgen.core.deadline import NO_DEADLINE, Deadline
from modgen.core.display import Table
from modgen.core.errors import InputError
from modgen.equilibria.formulations.nash_models import WrittenModel
from modgen.equilibria.formulations.trial import try_in_glpk
from modgen.equilibria.search import Progress
from modgen.games.families import refuse_options
from modgen.games.tree import Game, check_game
from modgen.grading.exhibits import listing
from modgen.grading.files.claims import Claim
from modgen.grading.findings import Exhibit
from modgen.grading.instances import ReferenceInstance
from modgen.grading.signature import Signature
from modgen.grading.submission import Language
from modgen.grading.titles import MISTAKES_WITH_PROBABILITIES
from modgen.languages import MATHPROG, PYTHON
from modgen.mathprog.data_writer import comment
from modgen.mathprog.outputs.report_writer import write_report
from modgen.problems import text_in
from modgen.problems.game_data.attempt import GameProblem
from modgen.problems.game_data.given import GivenGame
from modgen.problems.game_data.python_data import blank_python_data, python_data
from modgen.problems.game_data.results import Optimum, Result, certified
from modgen.problems.game_data.sources import Subject
from modgen.problems.game_data.variants import DealtOptima, LinearCandidate
from modgen.problems.setting.exercise import (
    ExerciseOnGames,
    GenerateRequest,
    ReferenceFiles,
)
from modgen.problems.setting.fairness import (
    LARGEST_MULTIPLIER,
    Answer,
    Answers,
    Candidate,
    Standard,
    is_mixed,
)
from modgen.problems.setting.keys import AnswerKey
from modgen.problems.setting.scripts import ScriptParts, unwritten_build
from modgen.programs.names import family_of

Found = TypeVar("Found", bound=Result)

_MOST_COEFFICIENTS = 20_000
MISTAKES = {
    **MISTAKES_WITH_PROBABILITIES,
    "nonnegative-utility": "A value forced to be at least 0",
    "needless-bound": "A bound that some games exceed",
    "no-optimum": "Infeasible on some games",
    "wrong-answer": "The output's answer is wrong",
}


@dataclass(frozen=True, kw_only=True)
class GameExercise(ExerciseOnGames, Generic[Subject, Found]):
    """Its folder also holds `task.typ`, the handout's part about it."""

    problem: GameProblem[Subject]
    reference: str
    """The whole model, without data."""
    meanings: Mapping[str, str]
    """What each of the reference model's constraints says, and what its objective is."""
    about_build: str
    """This says what the arguments and the results of `build` are, in Python."""
    result: Callable[[Game, Subject, Optimum], Found]

    def subject(self, game: Game) -> Subject:
        return self.problem.source.of_game(check_game(game), self.target)

    def solve(
        self, game: Game, solver: str | None = None, deadline: Deadline = NO_DEADLINE
    ) -> Found:
        subject = self.subject(game)
        return self.result(game, subject, certified(self.problem.pose(subject), solver, deadline))

    def optimum(self, game: Game, solver: str | None, deadline: Deadline) -> tuple[Found, str]:
        return self.solve(game, solver, deadline), self.subject(game).legend

    def written(self, game: Game) -> tuple[WrittenModel, ReferenceInstance]:
        """The reference model with the game's data, and the instance that it states."""
        subject = self.problem.source.as_written(self.subject(game))
        instance = self.problem.pose(subject)
        shown = ", ".join(dict.fromkeys(map(family_of, instance.answer)))
        return WrittenModel(self.reference, subject.data_section(), shown), instance

    def claim(self, game: Game, stem: str) -> Claim:
        return Claim(stem, self.problem.starter)

    def signature(self, game: Game) -> Signature:
        return self.problem.signature

    def given(self, game: Game) -> GivenGame:
        return GivenGame(game, self.target, self.reference, self.meanings)

    def refuse_if_ungradable(self, game: Game) -> None:
        count = sum(len(row.terms) for row in self.problem.pose(self.subject(game)).reference.rows)
        if count > _MOST_COEFFICIENTS:
            raise InputError(
                f"Its program has {count:,} coefficients, past the limit of "
                f"{_MOST_COEFFICIENTS:,} for an assignment. Set a smaller game."
            )

    def reference_files(self, game: Game, request: GenerateRequest) -> ReferenceFiles:
        refuse_options(f"The {self.name} problem", request.flags)
        model, instance = self.written(game)
        best, warnings = certified(instance, None, Deadline(request.time_limit)), []
        report = write_report(request.stem, instance.reference, best.values)
        if try_in_glpk(model, instance.reference) != "solved":
            warnings.append(
                "Students would be stuck on this assignment's model, which GLPK does not solve "
                "rightly. Set a smaller game, or one with more moderate payoffs."
            )
        files = model.files(request.stem) | {f"{request.stem}.out": report}
        return ReferenceFiles(files, self.reference, warnings)

    @property
    def _build(self) -> str:
        return text_in(self.name, "reference.py.in").rstrip()

    def reference_models(self) -> list[tuple[Language, str]]:
        return [(MATHPROG, self.reference), (PYTHON, self._build)]

    def reference_script(self, game: Game, request: GenerateRequest) -> ScriptParts:
        data = python_data(self.subject(game))
        return ScriptParts(self.problem.signature, data, self._build)

    def starter_script(self, game: Game, *, with_data: bool) -> ScriptParts:
        signature = self.problem.signature
        data = blank_python_data(self.subject(game))
        return ScriptParts(signature, data, unwritten_build(signature, self.about_build))

    def task_text(self) -> str:
        return f"{text_in(self.name, 'task.typ')}\n{text_in('game_data', 'task.typ')}"

    @staticmethod
    def _numbers(subject: Subject) -> str:
        if subject.scale > LARGEST_MULTIPLIER:
            return "Write each payoff with at least 12 significant digits."
        return subject.how_to_write

    def task_facts(self, game: Game) -> dict[str, Any]:
        subject = self.subject(game)
        return {
            "problem": self.name,
            "starter": self.problem.starter.rstrip(),
            "titles": [self.titles["normal_form"], self.titles["equilibrium"]],
            "target": subject.target_name,
            "legend": subject.legend if subject.target_name else "",
            "is_table": subject.as_table is not None,
            **self.size_facts(game, subject.payoff_count),
            "sequences": [f"{moves.sequence_count:,}" for moves in game.sequence_form.moves],
            "numbers": self._numbers(subject),
        }

    def starter_file(self, game: Game, title: str, *, with_data: bool) -> str:
        blocks = [
            comment(f"{title}. Keep these names and their subscripts."),
            self.problem.starter.rstrip(),
            "# Your bounds go on the declarations above. Write the rest of your model here.\n",
            self.subject(game).blank_data(),
        ]
        return "\n\n".join(blocks)

    def warning_if_guessable(self, game: Game) -> str:
        instance = self.problem.pose(self.subject(game))
        answer = certified(instance, None, NO_DEADLINE).answer
        if is_mixed(answer[name] for name in instance.probabilities):
            return ""
        return (
            "The answer is all but a pure strategy, which a student can guess or reach with wrong "
            "data."
        )

    def _add_answer_and_data(self, key: AnswerKey, game: Game, rules: list[str]) -> None:
        subject = self.subject(game)
        for number, block in enumerate(self.solve(game).blocks()):
            if isinstance(block, str):
                key.say(block)
            else:
                key.table(f"answer{number}.csv", block.worded())
        key.say("If the game has other right answers, they pass too.", subject.legend)
        key.rules(rules)
        key.add("heading", "The data")
        file = key.save("data.dat", self.written(game)[0].data)
        key.say(f"It is in {file}. Students are told: {self._numbers(subject)}")
        if subject.as_table:
            table, players = subject.as_table
            if players == 2:
                key.say("A cell holds player 1's payoff, then that of player 2.")
            else:
                key.say("A cell holds player 1's payoff.")
            key.payoffs("normal_form.csv", table, players)

    def fill_key(
        self, key: AnswerKey, game: Game, rules: list[str], solution: str, progress: Progress
    ) -> None:
        self._add_answer_and_data(key, game, rules)
        key.reference_model(solution)

    def fill_variant_key(self, key: AnswerKey, game: Game, answer: Answer) -> None:
        self._add_answer_and_data(key, game, [])

    def answer_names(self, game: Game) -> list[str]:
        return self.problem.pose(self.subject(game)).answer

    def candidate(self, game: Game, answer: Answer, original: Candidate | None) -> Candidate:
        subject = self.subject(game)
        misread = self.problem.source.misread(game, self.target)
        return LinearCandidate(
            subject,
            self.problem.pose,
            misread,
            lambda best: self.result(game, subject, best),
            original,
        )

    def dealt_answers(self, standard: Standard) -> Answers:
        return DealtOptima()

    def tables(self, game: Game) -> Iterable[Iterable[float]]:
        data = self.subject(game).data()
        return [data.numbers(name).values() for name in data.tables()]

    def true_data(self, game: Game) -> Exhibit:
        return self.problem.source.exhibit(self.subject(game))

    def true_answer(self, game: Game) -> Exhibit:
        sentence, table, *_ = self.solve(game).blocks()
        assert isinstance(sentence, str) and isinstance(table, Table)
        heading, *rows = table.worded()
        return listing("The true answer", heading, rows, f"{sentence} Any right answer passes.")
