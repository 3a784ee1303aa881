
#if facts.is_tall {
  if facts.tree == "tree" { context [#metadata((here().page(), here().position().y / page.height)) <end>] }
  page(tree())
}
