"""Pivoting in whole numbers, with the lexicographic rule against degeneracy.

See von Stengel, "Computing Equilibria for Two-Person Games", Handbook of Game Theory 3, 2002.
"""

from dataclasses import dataclass
from fractions import Fraction
from math import gcd

_RIGHT, _OWN = -2, -1


@dataclass(slots=True)
class Tableau:
    """Row i reads `row[-1] * basic[i] + sum(row[j] * nonbasic[j]) = row[-2]`.

    The variables that start basic are numbered 0, 1, ... by their rows.
    """

    rows: list[list[int]]
    basic: list[int]
    nonbasic: list[int]

    @classmethod
    def start(cls, matrix: list[list[int]], right: list[int]) -> "Tableau":
        height, width = len(matrix), len(matrix[0])
        rows = [[*row, constant, 1] for row, constant in zip(matrix, right, strict=True)]
        return cls(rows, list(range(height)), list(range(height, height + width)))

    def values(self) -> dict[int, Fraction]:
        """Return the variables that are not zero."""
        pairs = zip(self.basic, self.rows, strict=True)
        return {
            variable: Fraction(row[_RIGHT], row[_OWN]) for variable, row in pairs if row[_RIGHT]
        }

    def nonzero(self) -> list[int]:
        return [
            variable for variable, row in zip(self.basic, self.rows, strict=True) if row[_RIGHT]
        ]

    def leaving_row(self, column: int) -> int | None:
        """Find the row that first stops the column's variable from growing; None along a ray."""
        tied: list[int] = []
        least, divisor = 1, 0
        for index, row in enumerate(self.rows):
            entry = row[column]
            if entry > 0:
                difference = row[_RIGHT] * divisor - least * entry
                if difference < 0:
                    tied, least, divisor = [index], row[_RIGHT], entry
                elif not difference:
                    tied.append(index)
        if len(tied) > 1:
            return self._break_tie(tied, column)
        return tied[0] if tied else None

    def _break_tie(self, tied: list[int], column: int) -> int:
        """Decide as if the k-th right-hand side had been raised by epsilon to the power k."""
        places = {variable: place for place, variable in enumerate(self.nonbasic)}
        for variable in range(len(self.rows)):
            if variable in places:
                place, best = places[variable], tied[:1]
                for index in tied[1:]:
                    row, rival = self.rows[index], self.rows[best[0]]
                    difference = row[place] * rival[column] - rival[place] * row[column]
                    if difference <= 0:
                        best = [index] if difference else [*best, index]
                tied = best
            else:
                tied = [index for index in tied if self.basic[index] != variable]
            if len(tied) == 1:
                break
        return tied[0]

    def pivot(self, leaving: int, column: int) -> "Tableau":
        """Return a new tableau, which shares the rows that do not change."""
        sign = 1 if self.rows[leaving][column] > 0 else -1
        source = [sign * entry for entry in self.rows[leaving]]
        pivot, source[column], source[_OWN] = source[column], source[_OWN], 0
        rows = []
        for index, row in enumerate(self.rows):
            if index == leaving:
                row = [*source[:_OWN], pivot]
            elif factor := row[column]:
                row = [
                    pivot * entry - factor * other for entry, other in zip(row, source, strict=True)
                ]
                row[column] = -factor * source[column]
                common = gcd(*row)
                if common > 1:
                    row = [entry // common for entry in row]
            rows.append(row)
        basic, nonbasic = list(self.basic), list(self.nonbasic)
        basic[leaving], nonbasic[column] = nonbasic[column], basic[leaving]
        return Tableau(rows, basic, nonbasic)
