"""The Nash problem, as the grader sees it."""

from dataclasses import replace

from modgen.grading.problem import MISTAKES_IN_ANY_PROBLEM
from modgen.languages.mathprog.binding.inference import Binding
from modgen.languages.mathprog.repair.edits import Edit
from modgen.languages.mathprog.repair.nash.formulation import missing_constraints, rewrites
from modgen.languages.mathprog.repair.outline import Outline
from modgen.problems.game_data.tables.exhibits import game_table
from modgen.problems.nash.answer import suits_own_data
from modgen.problems.nash.attempt import CHECKS
from modgen.problems.nash.formulation import judge_formulation
from modgen.problems.nash.model_answer import reference_models, true_answer


def _edits(binding: Binding, outline: Outline) -> list[Edit]:
    return [*CHECKS.edits(binding, outline), *missing_constraints(binding, outline)]


NASH = replace(
    CHECKS,
    titles={
        "normal_form": "Normal form",
        "formulation": "Formulation",
        "equilibrium": "Equilibrium",
        "reproducible": "Reproducible",
    },
    mistakes={
        **MISTAKES_IN_ANY_PROBLEM,
        "not-binary": "Indicators not binary",
        "no-sum-to-one": "Probabilities need not add up to 1",
        "negative-probability": "Probabilities may be negative",
        "integer-probabilities": "Probabilities forced to 0 or 1",
        "nonnegative-utility": "Utilities forced to be at least 0",
        "small-big-m": "Big M too small",
        "no-best-response": "No best-response inequality",
        "support-not-linked": "Support not tied to regret",
        "excludes-equilibria": "Excludes some equilibria",
        "unbounded": "Unbounded objective",
        "hard-coded-answer": "Answer fixed in the model",
        "not-an-equilibrium": "The output is no equilibrium",
        "not-probabilities": "The output's numbers are not probabilities",
    },
    judge_formulation=judge_formulation,
    suits_own_data=suits_own_data,
    edits=_edits,
    rewrites=rewrites,
    true_data=lambda game: game_table(game.normal_form()),
    true_answer=true_answer,
    reference_models=reference_models,
)
