"""A tree's sequence form as data."""
