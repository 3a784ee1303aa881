= The game

#enum(..facts.rules)

#if facts.chances.len() > 0 {
  table(
    columns: facts.chances.len() + 1,
    align: center,
    [Chance's move], ..facts.chances.map(pair => pair.at(0)),
    [Probability], ..facts.chances.map(pair => pair.at(1)),
  )
}
#if facts.table != none { payoff-table(facts.table) }

#if facts.examples.len() > 0 [
  = Working out payoffs
  #list(..facts.examples)
]

#let tree() = {
  let drawing = if facts.tree in sys.inputs { bytes(sys.inputs.at(facts.tree)) } else { facts.tree + ".svg" }
  let width = 94% * calc.pow(float(sys.inputs.at("zoom", default: "1")), 3)
  [= The game tree]
  align(center, image(drawing, width: width, alt: "The game tree"))
}
#if facts.is_tall [The game tree follows on a page of its own.] else if facts.is_tree {
  block(breakable: false, width: 100%, tree())
}

#if facts.plays.len() > 0 [
  = Every play

  The picture leaves some branches out. These are all the plays, with each information set in brackets.

  #set text(size: 0.8em)
  #table(columns: (1fr, auto), table.header[Play][Payoffs], ..facts.plays.flatten())
]

