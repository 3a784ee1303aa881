= What to do

#if facts.mathprog [
  *Start from the file* #model that comes with this handout. It declares these names:

  #block(breakable: false, raw(block: true, facts.task.starter))

  Keep the names and their subscripts. You may add bounds to them, and any other variables and
  computed parameters.
]

#in-python

*Fill in the data.*
#if facts.task.is_table [
  #if facts.is_tree [
    Convert the game to normal form first. A pure strategy says what a player does in every
    situation that they can tell apart, and a cell holds the expected payoff.
    #if facts.task.full_size != "" [
      Use the _reduced_ form, in which a strategy makes no choice in a situation that the player's
      own earlier choice rules out.
    ]
    The table has #facts.task.size cells.
    #facts.task.legend
  ]
  The #if facts.mathprog [labels of the strategies and their order are] else [order of the strategies is] up to you.
] else [
  The starter numbers the information sets and the sequences. Give each set's parent, and list the
  pairs of sequences that end the game. For each, `A` is $a(s, t)$#if facts.mathprog [ times `scale`#if python != none [, which Python does not need]].
]
#if facts.mathprog { facts.task.numbers } else [Write the payoffs exactly. A fraction such as `1/3` can stay as it is.]
#if facts.task.needs_script [
  There are #facts.task.count payoffs, so do not type them.
  #if facts.mathprog [Write a script, in any language, that works them out and prints them.] else [Let your code work them out.]
]

*Write the model* in #language. It will be run on other games too, with other sizes and with
payoffs of any sign and scale, and it will get data only for the names above. On each of them, every
optimal point must be a right answer.

#let parts = (
  (facts.task.titles.first(), [Your data is this game's.]),
  [On any data, the model has an optimum and its answer is right.],
  (facts.task.titles.last(), [The answer in your output is right for this game.]),
)
