"""Linear and mixed-integer programs and their solvers. Nothing here knows of games."""
