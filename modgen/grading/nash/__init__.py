"""What is particular to grading the Nash MIP."""
