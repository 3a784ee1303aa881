"""A title for each code of a finding, by which reports group the students."""

from modgen.grading.findings import PARTS


def part_titles(data: str, answer: str) -> dict[str, str]:
    return dict(zip(PARTS, (data, "Formulation", answer, "Reproducible"), strict=True))


MISTAKES_IN_ANY_PROBLEM = {
    "wrong-payoff": "A few wrong payoffs",
    "wrong-tables": "Many wrong payoffs",
    "transposed-table": "A transposed table",
    "missing-strategies": "Missing strategies",
    "extra-strategies": "Extra strategies",
    "dominated-strategy-dropped": "A dominated strategy left out",
    "data-error": "An error in the data section",
    "syntax-error": "A syntax error",
    "hard-coded-size": "Size fixed in the model",
    "hard-coded-payoffs": "Payoffs fixed in the model",
    "breaks-on-other-sizes": "Breaks on other games",
    "unbounded": "Unbounded objective",
    "no-solution": "The output holds no solution",
    "output-mismatch": "The output is not from the model",
    "model-does-not-run": "The model does not run",
    "no-build": "No function `build`",
    "stops": "The script stops with an error",
}
MISTAKES_WITH_PROBABILITIES = {
    **MISTAKES_IN_ANY_PROBLEM,
    "no-sum-to-one": "Probabilities need not add up to 1",
    "negative-probability": "Probabilities may be negative",
    "integer-probabilities": "Probabilities forced to 0 or 1",
    "not-probabilities": "The output's numbers are not probabilities",
}
REASONS_FOR_REVIEW = {
    "answer-unclear": "Unclear which answer the output gives",
    "data-in-doubt": "Wrong only on data that the task may not allow",
    "data-unclear": "Unclear whether the data is the assignment's",
    "refuses-data": "The model's own check refuses valid data",
    "approximate": "Right only up to a tolerance",
    "ampl-syntax": "Written for AMPL",
    "answer-stated": "The script computes the answer without a model",
    "cannot-run": "The script needs something that the grader lacks",
    "cannot-rerun": "The grader cannot run the model",
    "captions-contradict": "The captions contradict the variables",
    "grader-fault": "The grader failed",
    "no-variant": "Their variant is unknown",
    "other-version": "The output is from another version of the model",
    "out-of-time": "Their solver ran out of time",
    "output-unclear": "The output cannot be tied to the model",
    "payoffs-unclear": "Unclear which payoffs the model uses",
    "reads-a-table": "The model reads its data from a table",
    "rerun-inconclusive": "The rerun settled nothing",
    "rival-models": "Several models or data sets",
    "rival-outputs": "Several outputs that differ",
    "shifted-payoffs": "Payoffs shifted by a constant",
    "solver-tolerance": "A right model with a wrong answer",
    "square-only": "Square games only",
    "scaled-payoffs": "Payoffs on another scale",
    "starter-changed": "A declaration of the starter file is changed",
    "stopped": "Grading met a limit",
    "strategies-unclear": "Unclear which strategies the output plays",
    "tables-misused": "Right tables, used wrongly",
    "tables-unclear": "The payoff tables were not found",
    "unreadable-file": "A file that only a person can read",
    "untested": "The model could not be tested in full",
}
MISSING_WORK = {
    "nothing-handed-in": "Nothing handed in",
    "no-model": "No model handed in",
    "no-output": "No output handed in",
    "no-data": "No data handed in",
    "no-answer": "The output shows no answer",
    "no-strategies": "The output shows no strategies",
}
