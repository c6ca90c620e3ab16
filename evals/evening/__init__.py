"""Whole games, typed as players type, to be read and graded."""
