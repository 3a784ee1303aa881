// The handout of a homework. Edit it freely: `modgen generate` keeps your version and builds the
// PDFs from it. Each problem's numbers are in `facts`, so that they are right for every variant.
#import "style.typ": *
#let facts = load("homework.json")
#show: document-style.with(facts.title)
#show heading.where(level: 1): set text(size: 15pt * zoom)
#show heading.where(level: 2): set text(size: 12pt * zoom)
#let files = facts.problems.map(own => (own.stem + ".mod", own.stem + ".out"))

{deadline}

#for paragraph in facts.story { par(paragraph) }

#table(
  columns: (1fr, auto, auto),
  align: (left, left, right),
  [Problem], [Hand in], [Points],
  ..facts.problems.zip(files).map(((own, names)) => (own.title, raw(names.join(", ")), own.total)).flatten(),
)

{problems}
= What to hand in

{checker}

Solve each of your other models in the same way, and hand in all the files together, as plain text.
If you change a model, run it again. Before you hand in, this command tests your files and your
formulations, though not your data:

#raw(block: true, "modgen-check " + files.flatten().join(" "))
