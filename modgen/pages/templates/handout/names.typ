#let model = raw(facts.stem + ".mod")
#let output = raw(facts.stem + ".out")
#let hint(words) = if facts.gives.hints { words }
