"""Seeded fights with no model, for tuning a game and its encounters."""
