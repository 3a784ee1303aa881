Columns
    Index Status        Lower        Upper       Primal         Dual  Name
        0     BS         -inf          inf     0.666667           -0  v
        1     BS            0          inf     0.333333           -0  x(a)
        2     BS            0          inf     0.666667           -0  x(b)
        3     LB            0          inf            0    -0.666667  x(c)
        4     LB            0            9            0    -0.333333  ~r_3
Rows
    Index Status        Lower        Upper       Primal         Dual  Name
        0     FX            1            1            1     0.666667  t
        1     FX            0            0            0    -0.333333  a
        2     LB           -0          inf           -0    -0.666667  b
        3     BS         -inf           -0            0            0  c

Model status: Optimal

Objective value: 0.6666666666667
