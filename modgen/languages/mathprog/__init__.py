"""Submissions in GNU MathProg."""
