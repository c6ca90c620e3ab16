"""Answers rules questions."""
