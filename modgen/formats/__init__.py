"""Readers and writers of game files, tables and text."""
