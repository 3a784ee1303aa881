// The handout of a homework. Edit it freely: `modgen generate` keeps your version and builds the
// PDFs from it. Each problem's numbers are in `facts`, so that they are right for every variant.
#import "style.typ": *
#let facts = load("homework.json")
#show: document-style.with(facts.title)
#show heading.where(level: 1): set text(size: 15pt * zoom)
#show heading.where(level: 2): set text(size: 12pt * zoom)
#let files = facts.problems.map(own => (if own.mathprog { (".mod", ".out") } else { (".py",) }).map(ending => own.stem + ending))

{deadline}

#for paragraph in facts.story { par(paragraph) }

#table(
  columns: (1fr, auto, auto),
  align: (left, left, right),
  [Problem], [Hand in], [Points],
  ..facts.problems.zip(files).map(((own, names)) => (own.title, [#raw(names.join(", "))#if own.mathprog and own.python != none [ or #raw(own.stem + ".py")]], own.total)).flatten(),
)

{problems}
= What to hand in

{checker}

Hand in the files for all the problems together, as plain text. If you hand in again, include them all again.
#if facts.python != none [A notebook will do in place of a script, and Python needs no output.]
If you change a model, run it again. Before you hand in, this command tests your files and your
formulations, though not your data:

#raw(block: true, "modgen-check " + facts.checks + " " + files.flatten().join(" "))
