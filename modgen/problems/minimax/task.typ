You will find the mixed strategy that guarantees player 1 the most, by solving a linear program.

{game}

= The problem

Write $A(s, t)$ for player 1's payoff when the players choose $s$ and $t$. A _mixed strategy_ $x$ gives
each $s$ a probability. If player 2 learns $x$ and wants only to keep player 1's payoff down, then
$x$ earns its _guarantee_,
$ min_t sum_s x_s thin A(s, t). $
Player 2 gains nothing by mixing, since a mix of columns is never worse for player 1 than the worst
of them. You want the $x$ with the largest guarantee. In a zero-sum game that guarantee is the
_value_ of the game, and $x$ is player 1's half of an equilibrium.

For example, let $A$ have the rows $(3, -1)$ and $(-2, 1)$. The first row guarantees only $-1$, and
the second $-2$. Playing the first with probability $3 slash 7$ earns $1 slash 7$ against either
column, and no mix guarantees more.

A minimum is not linear, but a linear program can still maximise it.
#if facts.gives.formulation [
  Add a variable for the guarantee, require it to be at most what $x$ earns against each column, and
  make it as large as you can.
]
#hint[Remember what makes $x$ a list of probabilities, and that a game can be worth less than 0.]
