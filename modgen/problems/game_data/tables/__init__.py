"""Payoff tables as data."""
