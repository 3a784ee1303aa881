// The look that the handout and the answer key share.

// modgen passes each student's facts in. Compiled by hand, a document reads the file beside it.
#let load(file) = if "facts" in sys.inputs { json(bytes(sys.inputs.facts)) } else { json(file) }

// Below 1 if that saves a last page that would hold only a few lines.
#let zoom = float(sys.inputs.at("zoom", default: "1"))

#let document-style(title, body) = {
  set document(title: title, date: none)
  set page(paper: "us-letter", margin: 2.1cm * zoom * zoom, numbering: "1")
  set text(size: 10.5pt * zoom)
  set par(justify: true)
  set table(stroke: 0.4pt + luma(170), inset: (x: 0.57em, y: 0.38em))
  show table: set par(justify: false)
  show table.cell.where(y: 0): strong
  // Facts are strings, in which Typst leaves an apostrophe straight.
  show regex("[\\p{L}\\d]'\\p{L}|\\p{L}s' "): it => it.text.replace("'", "\u{2019}")
  show heading: set block(above: 1.4em, below: 0.8em)
  show heading: set text(size: 13pt * zoom)
  show raw.where(block: true): set par(justify: false)
  show raw.where(block: true): block.with(fill: luma(245), inset: 8pt, width: 100%)
  text(size: 19pt * zoom, weight: "bold", title)
  parbreak()
  body
  context [#metadata((here().page(), here().position().y / page.height)) <end>]
}

// A small table stays on a page with its legend.
#let payoff-table(given) = block(breakable: given.blocks.len() > 1 or given.blocks.first().len() > 12, {
  set text(size: if given.blocks.first().first().len() > 6 { 0.72em } else { 0.95em })
  for rows in given.blocks {
    block(breakable: rows.len() > 30, table(
      columns: rows.first().len(),
      align: right,
      inset: (x: 4pt, y: if rows.len() > 8 { 2.4pt } else { 4pt }),
      table.header(..rows.first()),
      ..rows.slice(1).map(row => (strong(row.first()), ..row.slice(1))).flatten(),
    ))
  }
  if given.legend.len() > 0 {
    set text(size: 8pt * zoom)
    grid(columns: (auto, 1fr) * 2, gutter: 5pt, ..given.legend.map(((short, name)) => (strong(short), name)).flatten())
  }
})
