"""Edits that know the Nash formulation, for a model that was written from scratch."""
