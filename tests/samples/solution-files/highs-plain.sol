Model status
Optimal

# Primal solution values
Feasible
Objective 0.6666666666667
# Columns 5
v 0.6666666666667
x(a) 0.3333333333333
x(b) 0.6666666666667
x(c) 0
~r_3 0
# Rows 4
t 1
a 0
b 0
c 0

# Dual solution values
Feasible
# Columns 5
v 0
x(a) 0
x(b) 0
x(c) -0.6666666666667
~r_3 -0.3333333333333
# Rows 4
t 0.6666666666667
a -0.3333333333333
b -0.6666666666667
c 0

# Basis
HiGHS_basis_file v2
Valid
# Columns 5
v 1
x(a) 1
x(b) 1
x(c) 0
~r_3 0
# Rows 4
t 2
a 0
b 0
c 1
