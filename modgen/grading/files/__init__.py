"""From what a student handed in to the model, data and outputs that are meant."""
