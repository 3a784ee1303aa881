  #table(
    columns: (auto, 1fr, auto),
    align: (left, left, right),
    [Part], [It passes when], [Points],
    ..parts.at(0), facts.points.normal_form,
    [Formulation], parts.at(1), facts.points.formulation,
    parts.at(2).first(), {
      if facts.mathprog { parts.at(2).last() }
      if python != none [ #if facts.mathprog [In Python, every] else [Every] optimal point of your model, on your data, is right for this assignment.]
    }, facts.points.equilibrium,
    [Reproducible], {
      if facts.mathprog [Your output comes from the model that you hand in.]
      if python != none [ #if facts.mathprog [In Python, your] else [Your] file runs to its end, and `build` returns a model for your data.]
    }, facts.points.reproducible,
  )

  #facts.credit
