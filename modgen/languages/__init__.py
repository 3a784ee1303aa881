"""What a student writes, one folder for each language."""
