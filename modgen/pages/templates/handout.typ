// The student handout. Edit it freely: `modgen generate` keeps your version and builds the PDFs
// from it. The game's own numbers are in `facts`, so that they are right for every variant.
#import "style.typ": *
#let facts = load("handout.json")
{names}
#show: document-style.with(facts.title)

{deadline}

{problem}
{checker}

#block(breakable: false)[
  = What to hand in

  Hand in #model and #output as plain text. If you change the model, run it again. Before you hand
  in, this command tests your files and your formulation, though not your data:

  #raw(block: true, "modgen-check " + facts.stem + ".mod " + facts.stem + ".out")

{points}
]
{tree}