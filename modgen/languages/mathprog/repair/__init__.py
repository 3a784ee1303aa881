"""The smallest change to a student's own text that makes the formulation pass."""
