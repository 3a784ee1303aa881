You will find a Nash equilibrium of a small game by #if facts.table == none [writing it in normal form and] solving a
mixed-integer program.

{game}

= What to do

#if facts.is_tree [
  *Convert the game to normal form.* A pure strategy says what a player does in every situation
  that they can tell apart. List all of them, dominated ones too. Each cell of the table holds the
  two players' expected payoffs.
  #if facts.task.full_size != "" [
    Use the _reduced_ normal form, which has #facts.task.size cells: a strategy makes no choice in a
    situation that the player's own earlier choice rules out. The full form, of
    #facts.task.full_size, only repeats strategies, and solvers can stall on it.
  ] else [
    The table has #facts.task.size cells.
  ]
]

#if facts.mathprog { facts.task.numbers } else [Write the payoffs exactly. A fraction such as `1/3` can stay as it is.]
#if facts.task.needs_script [
  There are #facts.task.count payoffs, so do not type them.
  #if facts.mathprog [Write a script, in any language, that works them out and prints the data section.] else [Let your code work them out.]
]

*Write a model* in #language that finds a Nash equilibrium of _any_ two-player game in normal
form, of any size.
#if facts.mathprog [
  #if python != none [In MathProg, put] else [Put] this game's size and payoffs in the data section at the bottom, and nowhere
  else. Names and layout are up to you.
]

#in-python

#if facts.gives.formulation [
  Use the formulation of Sandholm, Gilpin and Conitzer (2005). For each player $i$ and each of that
  player's pure strategies $s$, it has a probability $p_s >= 0$, the utility $u_s$ of playing $s$, a
  regret $r_s >= 0$ and a binary variable $b_s$. The variable $u_i$ is the utility of the player's
  best strategy, and $u_i (s, t)$ is the payoff in the table.

  #align(center, block(breakable: false, grid(
    columns: 3,
    align: left + horizon,
    column-gutter: 1.6em,
    row-gutter: 0.9em,
    [(1)], $sum_s p_s = 1$, [The probabilities add up to one.],
    [(2)], $u_s = sum_t p_t thin u_i (s, t)$, [The sum is over the opponent's strategies $t$.],
    [(3)], $u_i >= u_s$, [No strategy earns more than the best.],
    [(4)], $r_s = u_i - u_s$, [Regret is the shortfall.],
    [(5)], $p_s <= 1 - b_s$, [If $b_s = 1$, the strategy is not played.],
    [(6)], $r_s <= U_i thin b_s$, [If $b_s = 0$, it has no regret.],
  )))

  The constant $U_i$ is player $i$'s largest payoff minus the smallest.
] else [
  In an equilibrium, each player gives a positive probability only to strategies that earn the most
  against the other's mix. Work out a mixed-integer program whose feasible points are exactly the
  equilibria, with a variable for the probability of each pure strategy.
  #hint[A binary variable can say whether a strategy is played, and can switch a constraint off.]
]
#hint[Utilities can be negative.]
#if facts.objective != "" [
  Every feasible point is an equilibrium. Add an objective that picks one with #facts.objective.
  The points are for any equilibrium, so if your solver does not finish, take the objective out.
] else if facts.gives.hints or facts.task.needs_cuts [
  Every feasible point is an equilibrium, so you need no objective, and the solver is much quicker
  without one.
]

#if facts.task.needs_cuts [
  On a table of this size, a solver also needs the next two constraints to finish.
  #if not facts.gives.formulation [Write $p$ for the probabilities, and $u_i$ for player $i$'s expected payoff.]
  Let $w(s, t)$ be the sum of both payoffs in the cell of player 1's $s$ and player 2's $t$. In an
  equilibrium, $u_1 + u_2$ is an average of $w$, so every equilibrium satisfies them.

  #align(center, grid(
    columns: 4,
    align: left + horizon,
    column-gutter: (1em, 3em, 1em),
    if facts.gives.formulation [(7)], $u_1 + u_2 <= sum_s p_s max_t w(s, t)$,
    if facts.gives.formulation [(8)], $u_1 + u_2 <= sum_t p_t max_s w(s, t)$,
  ))
]

#let parts = (
  ([Normal form], [The payoffs that your model uses are the game's.]),
  [On other games too, the model's answers are exactly the equilibria.],
  ([Equilibrium], [The strategies in your output are an equilibrium of this game.]),
)
