"""Any LP or MIP, set from an instructor's reference model."""
