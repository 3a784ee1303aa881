"""A MathProg model written out again in Python, with PuLP."""
