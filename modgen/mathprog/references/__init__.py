"""An instructor's reference model: what it takes as data, its starter file, and its programs."""
