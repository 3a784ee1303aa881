"""What an assignment can ask students to model, one folder for each problem."""
