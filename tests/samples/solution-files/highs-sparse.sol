Model status
Optimal

# Primal solution values
Feasible
Objective 0.6666666666667
# Columns -3 sparse
v 0.6666666666667 0
x(a) 0.3333333333333 1
x(b) 0.6666666666667 2
