import pulp

A = [
    [5, -4, -4, 3],
    [-2, 4, 2, 6],
    [0, 0, 4, -3],
]


class ZeroSumSolver:
    def __init__(self, matrix):
        self.matrix = matrix
        self.n = len(matrix)
        self.lp = pulp.LpProblem("zero_sum", pulp.LpMaximize)
        self.x = [pulp.LpVariable(f"p{i}", 0, 1) for i in range(self.n)]
        self.v = pulp.LpVariable("v")

    def formulate(self):
        self.lp += self.v
        self.lp += pulp.lpSum(self.x) == 1
        for j in range(self.n):
            self.lp += pulp.lpSum(row[j] * p for row, p in zip(self.matrix, self.x)) >= self.v
        return self

    def solve(self):
        self.lp.solve(pulp.PULP_CBC_CMD(msg=False))
        return self


def build(A):
    solver = ZeroSumSolver(A).formulate().solve()
    return solver.lp, solver.x


if __name__ == "__main__":
    lp, x = build(A)
    print("strategy:", [p.varValue for p in x])
