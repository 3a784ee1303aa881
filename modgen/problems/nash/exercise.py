"""The Nash problem as an instructor sets it: its files, its key and its variants."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from modgen.core import worker
from modgen.core.errors import InputError
from modgen.core.numbers import show_count
from modgen.equilibria.formulations.nash_models import needs_cuts, template
from modgen.equilibria.search import Progress
from modgen.equilibria.solving import check_form
from modgen.games.poker.game import Poker
from modgen.games.pure_strategies import MAX_CELLS, is_too_large
from modgen.games.tree import Game
from modgen.grading.files.claims import Claim
from modgen.grading.findings import Exhibit
from modgen.grading.signature import Signature
from modgen.grading.submission import Language
from modgen.grading.titles import MISTAKES_WITH_PROBABILITIES, part_titles
from modgen.languages import MATHPROG, PYTHON
from modgen.languages.from_scratch import SIGNATURE, TABLES
from modgen.problems import text_in
from modgen.problems.game_data.given import GivenGame
from modgen.problems.game_data.tables.exhibits import game_table
from modgen.problems.nash import keys, model_answer
from modgen.problems.nash.reference_files import ReferenceSolution
from modgen.problems.nash.variants import Equilibria, NashCandidate
from modgen.problems.setting.exercise import (
    ExerciseOnGames,
    GenerateRequest,
    ReferenceFiles,
)
from modgen.problems.setting.fairness import Answer, Answers, Candidate, Standard
from modgen.problems.setting.keys import AnswerKey
from modgen.problems.setting.scripts import (
    ScriptParts,
    blank_tables,
    tables_literal,
    unwritten_build,
)

MAX_STRATEGIES, MAX_CELLS_VARIED = 200, 6000
_BUILD = text_in("nash", "reference.py.in").rstrip()
_ABOUT_BUILD = """
Return a model for any two-player game, and then each player's probabilities.

A[i][j] and B[i][j] are the two payoffs when player 1 plays i and player 2 plays j.
x[i] and y[j] are the variables for the probabilities of i and of j.
"""


def _too_large(game: Game, limit: str) -> InputError:
    rows, columns = map(show_count, game.normal_shape())
    remedy = "fewer cards, bets or raises" if isinstance(game, Poker) else "fewer choices"
    return InputError(
        f"its normal form has {rows} x {columns} pure strategies, past the limit of {limit}. Set a "
        f"game with {remedy}; `modgen describe` gives a game's size."
    )


class NashExercise(ExerciseOnGames):
    answer_word, has_default_ranges = "equilibrium", True
    file_stem, handout_name = "poker_game", "handout"

    def claim(self, game: Game, stem: str) -> Claim:
        return Claim(stem, is_integer=True)

    def signature(self, game: Game) -> Signature:
        return SIGNATURE

    def given(self, game: Game) -> GivenGame:
        return GivenGame(game)

    def refuse_if_ungradable(self, game: Game) -> None:
        if is_too_large(*game.normal_shape()):
            raise _too_large(game, f"{MAX_CELLS:,} cells")
        game.normal_form()  # a deep tree has a lower limit

    def refuse_if_unsolvable(self, game: Game) -> None:
        if sum(game.normal_shape()) > MAX_STRATEGIES:
            reason = "beyond which glpsol may never finish a student's model"
            raise _too_large(game, f"{MAX_STRATEGIES} in all, {reason}")

    def refuse_if_too_large_to_vary(self, game: Game) -> None:
        if math.prod(game.normal_shape()) > MAX_CELLS_VARIED:
            raise _too_large(game, f"{MAX_CELLS_VARIED:,} cells for variants")

    def reference_files(self, game: Game, request: GenerateRequest) -> ReferenceFiles:
        stem, limit, progress = request.stem, request.time_limit, request.progress
        form, model = check_form(request.form or "normal"), f"{request.stem}.mod"
        reference = ReferenceSolution(game, form, request.objective, request.eliminate)
        files = reference.files(stem, limit, progress)
        solves_handout = form == "normal" and not request.eliminate
        progress("Trying the model in GLPK")
        warnings = [reference.warning_for_students()] if request.is_assigned else []
        if not request.is_assigned or not solves_handout or request.objective:
            warnings.append(reference.warning(stem))
        if solves_handout or not request.is_assigned:
            return ReferenceFiles(files, files[model], warnings, reference.remarks)
        whole = replace(reference, form="normal", eliminate=False).files(stem, limit, progress)
        files |= {f"instructor/solution/{name}": whole[name] for name in (model, f"{stem}.out")}
        warnings.append(
            f"The handout asks for the whole normal form, so {request.folder / model} does not "
            "answer it. The files in instructor/solution do."
        )
        return ReferenceFiles(files, whole[model], warnings, reference.remarks)

    def reference_models(self) -> list[tuple[Language, str]]:
        models = (template("nash.mod"), template("nash.mod") + template("cuts.mod"))
        return [*((MATHPROG, model) for model in models), (PYTHON, _BUILD)]

    def reference_script(self, game: Game, request: GenerateRequest) -> ScriptParts | str:
        form = check_form(request.form or "normal")
        reference = ReferenceSolution(game, form, request.objective, request.eliminate)
        if not request.is_assigned and (form != "normal" or request.objective):
            model = reference.model()
            arguments = (model.text, "", model.shown.split(", "))
            return worker.run(
                "modgen.problems.own.script:translated", *arguments, limits=worker.Limits()
            )
        table = game.normal_form() if request.is_assigned else reference.table
        return ScriptParts(
            SIGNATURE, tables_literal(TABLES, table.payoffs, table.strategies), _BUILD
        )

    def starter_script(self, game: Game, *, with_data: bool) -> ScriptParts:
        return ScriptParts(
            SIGNATURE, blank_tables(TABLES), unwritten_build(SIGNATURE, _ABOUT_BUILD)
        )

    def task_text(self) -> str:
        return text_in("nash", "task.typ")

    def task_facts(self, game: Game) -> dict[str, Any]:
        table = game.normal_form()
        return {
            **self.size_facts(game, 2 * math.prod(table.shape)),
            "numbers": keys.how_to_write(table),
            "needs_cuts": needs_cuts(table),
        }

    def warning_if_guessable(self, game: Game) -> str:
        if not game.normal_form().has_pure_equilibrium():
            return ""
        return (
            "The game has an equilibrium in pure strategies, which a student can guess or reach "
            "with a wrong table."
        )

    def fill_key(
        self, key: AnswerKey, game: Game, rules: list[str], solution: str, progress: Progress
    ) -> None:
        keys.fill_key(key, game, rules, solution, progress)

    def fill_variant_key(self, key: AnswerKey, game: Game, answer: Answer) -> None:
        keys.fill_variant_key(key, game, answer)

    def answer_names(self, game: Game) -> list[str]:
        return [name for names in game.normal_form().strategies for name in names]

    def candidate(self, game: Game, answer: Answer, original: Candidate | None) -> Candidate:
        return NashCandidate(game, answer)

    def dealt_answers(self, standard: Standard) -> Answers:
        return Equilibria(standard)

    def tables(self, game: Game) -> Iterable[Iterable[float]]:
        return [table.astype(float).flat for table in game.normal_form().numerators]

    def likely_answers(self, game: Game, answer: Answer) -> Sequence[Answer]:
        return [answer, *NashCandidate(game).extreme_answers]

    def true_data(self, game: Game) -> Exhibit:
        return game_table(game.normal_form())

    def true_answer(self, game: Game) -> Exhibit:
        return model_answer.true_answer(game)


EXERCISE = NashExercise(
    name="nash",
    titles=part_titles("Normal form", "Equilibrium"),
    mistakes={
        **MISTAKES_WITH_PROBABILITIES,
        "not-binary": "Indicators not binary",
        "nonnegative-utility": "Utilities forced to be at least 0",
        "small-big-m": "Big M too small",
        "no-best-response": "A strategy in use need not be a best response",
        "excludes-equilibria": "Excludes some equilibria",
        "hard-coded-answer": "Answer fixed in the model",
        "not-an-equilibrium": "The output is no equilibrium",
    },
)
