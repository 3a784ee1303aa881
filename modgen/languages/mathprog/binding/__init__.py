"""Where a model keeps its payoffs and its probabilities. Names are never evidence."""
