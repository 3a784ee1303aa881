import pulp

# Player 1's payoffs
A = [
    [-1, -1, 9, 9],          # SS
    [-6, 13.5, -10.5, 9],    # SL
    [3.5, -5.5, 18, 9],      # LS
    [-1.5, 9, -1.5, 9],      # LL
]
# Player 2's payoffs
B = [
    [-1, 3.5, -6, -1.5],     # CC
    [-1, -15, 4, -10],       # CF
    [-10, 8.5, -20, -1.5],   # FC
    [-10, -10, -10, -10],    # FF
]


def build(A, B):
    number_of_rows = len(A)
    number_of_columns = len(A[0])
    biggest = 0
    for i in range(number_of_rows):
        for j in range(number_of_columns):
            biggest = max(biggest, abs(A[i][j]), abs(B[i][j]))
    M = 2 * biggest + 1

    problem = pulp.LpProblem("Homework", pulp.LpMaximize)
    row_probability = pulp.LpVariable.dicts("row_probability", range(number_of_rows), 0, 1)
    column_probability = pulp.LpVariable.dicts("column_probability", range(number_of_columns), 0, 1)
    row_value = pulp.LpVariable("row_value")
    column_value = pulp.LpVariable("column_value")
    problem += pulp.lpSum(row_probability) == 1
    problem += pulp.lpSum(column_probability) == 1

    for i in range(number_of_rows):
        unused = pulp.LpVariable("row_unused_" + str(i), cat="Binary")
        expected = 0
        for j in range(number_of_columns):
            expected += A[i][j] * column_probability[j]
        problem += row_value >= expected
        problem += row_value <= expected + M * unused
        problem += row_probability[i] <= 1 - unused

    for j in range(number_of_columns):
        unused = pulp.LpVariable("column_unused_" + str(j), cat="Binary")
        expected = 0
        for i in range(number_of_rows):
            expected += B[i][j] * row_probability[i]
        problem += column_value >= expected
        problem += column_value <= expected + M * unused
        problem += column_probability[j] <= 1 - unused

    return problem, row_probability, column_probability


if __name__ == "__main__":
    problem, x, y = build(A, B)
    problem.solve()
    for variable in problem.variables():
        print(variable.name, variable.varValue)
