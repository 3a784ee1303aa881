"""A Nash equilibrium of any bimatrix game, as a mixed-integer program."""
