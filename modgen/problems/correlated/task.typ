You will find the correlated equilibrium with the largest sum of payoffs, by solving a linear program.

{game}

= The problem

Write $A(s, t)$ and $B(s, t)$ for the two payoffs when player 1 chooses $s$ and player 2 chooses $t$. A
mediator draws a pair $(s, t)$ with probability $p(s, t)$, and tells each player only their own half of
it. Both know $p$. It is a _correlated equilibrium_ if no player gains by disobeying while the other
obeys.
#if facts.gives.formulation [
  For player 1, that means that for each recommendation $s$ and each other strategy $s'$,
  $ sum_t p(s, t) thin A(s, t) >= sum_t p(s, t) thin A(s', t). $
  The weights on both sides are those of row $s$, because that row is all that player 1 has learnt.
  Player 2 has a condition of the same kind for each pair of columns.
] else [
  A player decides whether to obey after hearing their own recommendation, and knows nothing else
  about the draw.
]

For example, let two hawks get $(0, 0)$, two doves $(4, 4)$, and a hawk and a dove $(5, 1)$. Give a third
each to dove and dove, hawk and dove, and dove and hawk. A player who is told hawk knows that the
other is a dove, and is content. One who is told dove faces either with equal odds, and expects
$5 slash 2$ from obeying and from disobeying alike. The payoffs add up to $20 slash 3$, where no Nash
equilibrium gets past $6$.

Among the correlated equilibria, find one with the largest expected value of $A + B$.
#hint[
  In a Nash equilibrium the players' probabilities are multiplied together. Here nothing is, so all the
  conditions are linear in $p$. Remember what makes $p$ a list of probabilities.
]
