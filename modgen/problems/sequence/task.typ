You will find the strategy that guarantees player 1 the most, by writing the game in sequence form
and solving a linear program.

{game}

= The problem

The normal form of this game has #facts.task.size cells. Its sequence form has
#facts.task.sequences.first() sequences for player 1 and #facts.task.sequences.last() for player 2,
and grows only as fast as the tree does.

A _sequence_ is the chain of a player's own choices from the start of the game, and is known by the last
of them. Sequence 0 is the empty one. The _parent_ of an information set is the sequence that its player
has made on getting there. A _realisation plan_ $x$ gives each of player 1's sequences the probability
that player 1 makes all its choices, if chance and player 2 allow.
#if facts.gives.formulation [
  So $x >= 0$, $x_0 = 1$, and each information set $h$ shares out its parent:
  $ sum_(s "at" h) x_s = x_("parent"(h)). $
]
For example, a player who checks a third of the time, and then calls half the time, has $x = 1 slash 3$
for "check" and $x = 1 slash 6$ for "check, then call".

Each way for the game to end has a sequence $s$ of player 1's and a sequence $t$ of player 2's. Let $a(s, t)$
be player 1's payoff there times the probability of chance's moves, summed over all the endings with that
pair. Against a plan $y$, player 1 then expects $sum x_s thin a(s, t) thin y_t$.

Suppose that player 2 learns $x$, and wants only to keep player 1's payoff down. What player 1 then
expects is the _guarantee_ of $x$. Make it as large as you can.
#if facts.gives.formulation [
  The best reply can be found from the end of the game backwards. Let $v_g$ be what player 1 collects from
  player 2's information set $g$ onwards. Player 2 takes the choice that leaves the least, so for each
  sequence $t$ at $g$,
  $ v_g <= sum_s a(s, t) thin x_s + sum_(g' : "parent"(g') = t) v_(g'). $
  For the empty sequence, the right side is the guarantee.
] else { hint[The best reply can be found from the end of the game backwards.] }
#hint[Values can be negative. In other games player 2 may move several times, or not at all before the end.]
