"""Turns events into prose, and lets no sentence through that they do not bear out."""
