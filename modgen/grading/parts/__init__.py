"""The verdicts that are reached in the same way for every problem."""
