  #table(
    columns: (auto, 1fr, auto),
    align: (left, left, right),
    [Part], [It passes when], [Points],
    ..parts.at(0), facts.points.normal_form,
    [Formulation], parts.at(1), facts.points.formulation,
    ..parts.at(2), facts.points.equilibrium,
    [Reproducible], [Your output comes from the model that you hand in.], facts.points.reproducible,
  )

  #facts.credit
