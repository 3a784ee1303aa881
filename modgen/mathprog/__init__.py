"""MathProg text: statements, translation by GLPK, and the outputs of solvers."""
