You will decide whether player 1's strategy *#facts.task.target* is strictly dominated, by solving a
linear program.

{game}

= The problem

Write $A(s, t)$ for player 1's payoff when the players choose $s$ and $t$; player 2's payoffs play no
part. Call the strategy in question the _target_, $s^*$. A mix $x$ of the _other_ strategies _strictly
dominates_ it if it earns more whatever player 2 does. The _margin_ of $x$ is its least advantage,
$ min_t (sum_(s != s^*) x_s thin A(s, t) - A(s^*, t)). $
You want the mix with the largest margin, and that margin. The target is strictly dominated just
when it is positive. Otherwise there is some belief about player 2 to which the target is a best
response.

Comparing rows is not enough. Let $A$ have the rows $(3, 0)$, $(0, 3)$ and the target $(1, 1)$. Each of the
first two is worse than the target in one column. But half of each earns $3 slash 2$ in both, so the
margin is $1 slash 2$. With the target $(2, 2)$ the same mix is best, and the margin is $-1 slash 2$.

A minimum is not linear, but a linear program can still maximise it.
#if facts.gives.formulation [
  Require `margin` to be at most the advantage in each column, and make it as large as you can.
]
#hint[Remember what makes $x$ a list of probabilities.]
Your model has to find the best margin also when that is negative.
