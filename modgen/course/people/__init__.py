"""Rosters, groups, and who handed in what."""
