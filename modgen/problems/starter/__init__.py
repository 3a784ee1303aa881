"""The tests of any problem that has a starter file and a reference model."""
