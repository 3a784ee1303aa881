Problem:    poker_game
Rows:       27
Columns:    18 (8 integer, 8 binary)
Non-zeros:  120
Status:     INTEGER OPTIMAL
Objective:  0 (MINimum)

   No.   Row name        Activity     Lower bound   Upper bound
------ ------------    ------------- ------------- -------------
     1 mixR                        1             1             = 
     2 mixC                        1             1             = 
     3 inR[SS]                     0                          -0 
     4 inR[SL]                     0                          -0 
     5 inR[LS]             -0.540541                          -0 
     6 inR[LL]             -0.459459                          -0 
     7 inC[CC]              -0.25641                          -0 
     8 inC[CF]              -0.74359                          -0 
     9 inC[FC]                     0                          -0 
    10 inC[FF]                     0                          -0 
    11 upR[SS]              -2.19231                          -0 
    12 upR[SL]              -2.19231                          -0 
    13 upR[LS]                     0                          -0 
    14 upR[LL]                     0                          -0 
    15 upC[CC]                     0                          -0 
    16 upC[CF]                     0                          -0 
    17 upC[FC]              -6.43243                          -0 
    18 upC[FF]              -6.43243                          -0 
    19 loR[SS]              -2.19231          -100               
    20 loR[SL]              -2.19231          -100               
    21 loR[LS]                  -100          -100               
    22 loR[LL]                  -100          -100               
    23 loC[CC]                  -100          -100               
    24 loC[CF]                  -100          -100               
    25 loC[FC]              -6.43243          -100               
    26 loC[FF]              -6.43243          -100               
    27 balanced                    0            -0             = 

   No. Column name       Activity     Lower bound   Upper bound
------ ------------    ------------- ------------- -------------
     1 x[SS]                       0             0               
     2 x[SL]                       0             0               
     3 x[LS]                0.459459             0               
     4 x[LL]                0.540541             0               
     5 y[CC]                 0.74359             0               
     6 y[CF]                 0.25641             0               
     7 y[FC]                       0             0               
     8 y[FF]                       0             0               
     9 s[SS]        *              0             0             1 
    10 s[SL]        *              0             0             1 
    11 s[LS]        *              1             0             1 
    12 s[LL]        *              1             0             1 
    13 t[CC]        *              1             0             1 
    14 t[CF]        *              1             0             1 
    15 t[FC]        *              0             0             1 
    16 t[FF]        *              0             0             1 
    17 vr                    1.19231                             
    18 vc                   -3.56757                             

Integer feasibility conditions:

KKT.PE: max.abs.err = 0.00e+00 on row 0
        max.rel.err = 0.00e+00 on row 0
        High quality

KKT.PB: max.abs.err = 9.28e-14 on row 13
        max.rel.err = 9.28e-14 on row 13
        High quality

End of output
