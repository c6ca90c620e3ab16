"""Reads a question into a call of one of a game's calculators."""
