"""What `generate` writes: the handout, the answer key and the reference files."""
