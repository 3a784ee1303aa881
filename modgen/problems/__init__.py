"""What an assignment can ask students to model, one folder for each problem."""

PROBLEMS = {"nash": "modgen.problems.nash.problem:NASH"}
"""Where each `Problem` is, by its name."""
