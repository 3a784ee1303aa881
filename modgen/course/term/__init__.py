"""An output folder over a term: one assignment, its remembered inputs, and what each run moves."""
