"""What an assignment's data is like, which its hidden tests have to be like too."""
