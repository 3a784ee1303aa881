"""Assignments, classes and gradebooks."""
