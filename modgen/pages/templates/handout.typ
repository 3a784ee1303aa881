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

  #if facts.mathprog [Hand in #model and #output as plain text. If you change the model, run it again.]
  #if python != none [
    #if facts.mathprog [Or hand] else [Hand] in your script or your notebook, with any files that it reads, and no output.
  ]
  Before you hand in, this command tests your files and your formulation, though not your data:

  #let files = if facts.mathprog { (".mod", ".out") } else { (".py",) }
  #raw(block: true, "modgen-check " + facts.checks + " " + files.map(ending => facts.stem + ending).join(" "))

{points}
]
{tree}