"""Scripts and notebooks that define `build`, with a model in PuLP, gurobipy or Pyomo."""
