"""What an instructor needs of any problem: reference files, a key and fair variants."""
