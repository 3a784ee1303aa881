"""Games as programs, for PuLP and as MathProg text."""
