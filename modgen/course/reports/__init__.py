"""What `grade` writes for the staff and for each student."""
