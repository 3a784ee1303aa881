"""The Nash problem."""

from modgen.grading.problem import Problem

NASH = Problem(
    titles={
        "normal_form": "Normal form",
        "formulation": "Formulation",
        "equilibrium": "Equilibrium",
        "reproducible": "Reproducible",
    },
    mistakes={
        "wrong-payoff": "A few wrong payoffs",
        "wrong-tables": "Many wrong payoffs",
        "transposed-table": "A transposed table",
        "missing-strategies": "Missing strategies",
        "extra-strategies": "Extra strategies",
        "dominated-strategy-dropped": "A dominated strategy left out",
        "data-error": "An error in the data section",
        "syntax-error": "A syntax error",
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
        "hard-coded-size": "Size fixed in the model",
        "hard-coded-payoffs": "Payoffs fixed in the model",
        "hard-coded-answer": "Answer fixed in the model",
        "breaks-on-other-sizes": "Breaks on games of other sizes",
        "not-an-equilibrium": "The output is no equilibrium",
        "not-probabilities": "The output's numbers are not probabilities",
        "no-solution": "The output holds no solution",
        "output-mismatch": "The output is not from the model",
        "model-does-not-run": "The model does not run",
    },
)
