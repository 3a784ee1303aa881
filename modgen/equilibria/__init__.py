"""Formulations and algorithms that find equilibria."""
