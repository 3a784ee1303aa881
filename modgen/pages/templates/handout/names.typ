#let python = facts.python
#let model = raw(facts.stem + ".mod")
#let output = raw(facts.stem + ".out")
#let language = ((facts.mathprog, "GNU MathProg"), (python != none, "Python")).filter(own => own.first()).map(own => own.last()).join(" or ")
#let hint(words) = if facts.gives.hints { words }
#let listed(names) = names.map(raw).join(", ", last: " and ")
#let in-python = if python != none [
  #if facts.mathprog [*If you choose Python,* start] else [*Start*] from #raw(facts.stem + ".py") or the notebook
  #raw(facts.stem + ".ipynb"), which runs in Jupyter or Colab. Put your data under
  #listed(python.arguments), outside any function, and write this function:

  #block(breakable: false, raw(block: true, lang: "python", python.build + "\n    ...\n    return " + python.returns))

  `build` is called with other data too, as plain lists, dicts and numbers, so it must use only its
  arguments. It need not solve the model. You may import #listed(python.libraries), the standard
  library and files of your own. Your file must run from top to bottom with no input and no network.
]
