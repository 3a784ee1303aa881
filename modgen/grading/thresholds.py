"""The numbers on which verdicts turn."""

from fractions import Fraction

NAMEABLE_AGREEMENT = 0.7
"""From this share, the wrong cells are slips that can be named. Below it, the table is wrong."""
SAME_GAME_AGREEMENT, SAME_GAME_CELLS = 0.5, 6
"""With less than either, data is taken for a practice game. Any 2 x 2 table half agrees."""
HARMLESS_ROUNDING = 1e-3
"""Payoffs that are rounded by no more than this may move the answer at no cost."""
SOLVER_NOISE = 2e-6
"""CBC's answers are off by this much, whatever it prints."""
INTEGER_TOLERANCE = 1e-5
"""Solvers count a number this close to a whole one as whole."""
LARGEST_UNPRINTED = 0.005
"""A probability up to this prints as 0.00, so a model's own text may leave it out."""
NOTICEABLE = 1e-6
"""A smaller fault on a hidden instance, whose payoffs span 1, is the solver's noise."""
DELIBERATE_TOLERANCE = Fraction(1, 500)
"""A smaller fault may be a tolerance of 0.001 that the student chose, so a person decides."""
SWAMPING = 1e11
"""Beside a number this large, floating point cannot keep the digits that an output prints."""
SAME_OBJECTIVE = 1e-5
"""Objectives this close, as a share of their size, are within a solver's gap."""
SHRINK = Fraction(1, 1000)
"""Payoffs scaled by this fit any constant limit, so a fault that goes away was such a limit."""
FOLLOWED_CELLS = 0.5
"""A table with less than this share of the game's cells is too easy for its answer to count."""
MOST_STRATEGIES_SEARCHED = 12
"""In a larger game, trying every pattern of a model's indicators would take too long."""
