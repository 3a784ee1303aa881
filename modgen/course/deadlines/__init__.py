"""When work was handed in, and how late that is."""
