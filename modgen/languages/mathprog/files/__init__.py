"""Which of a student's files are the model, the data and the output."""
