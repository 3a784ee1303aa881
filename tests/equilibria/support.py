"""What the tests of equilibria share."""

import random

import modgen


def constraints(program):
    """Each one-sided constraint, as PuLP also splits them, by column names."""
    return [
        ({program.columns[j].name: float(a) for j, a in row.terms.items()}, row.lower, row.upper)
        for row in program.rows
        if (row.lower, row.upper) != (None, None)
    ]


def nearly_tied(seed, size, huge):
    """Ties that are broken only far below the precision of a float."""
    draw = random.Random(seed)
    tables = (
        [[draw.randint(0, 2) * huge + draw.randint(0, 3) for _ in range(size)] for _ in range(size)]
        for _ in "AB"
    )
    return modgen.bimatrix(*tables)
