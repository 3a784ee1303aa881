#[
#let facts = facts.problems.at({place})
{names}
= Problem #({place} + 1): #facts.title
#set heading(offset: 1)

{problem}
#block(breakable: false)[
  = Points for problem #({place} + 1)
{points}
]
{tree}
]
