"""A student's MathProg, compiled and ready to run on other data."""
