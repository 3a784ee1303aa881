import numpy as np
from pulp import PULP_CBC_CMD, LpMaximize, LpProblem, LpVariable, lpSum

from data import A, target


def build(A, target):
    A = np.asarray(A)
    keep = np.delete(np.arange(len(A)), target)
    x = {i: LpVariable(f"x_{i}", lowBound=0) for i in keep}
    margin = LpVariable("margin")
    model = LpProblem(sense=LpMaximize)
    model.objective = 1 * margin
    model += lpSum(x.values()) == 1
    for col in A.T:
        model += lpSum(x[i] * col[i] for i in keep) - margin >= col[target]
    return model, x, margin


if __name__ == "__main__":
    model, x, margin = build(A, target)
    model.solve(PULP_CBC_CMD(msg=False))
    print("margin:", margin.value())
