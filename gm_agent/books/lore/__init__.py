"""Reads a table's own lore: character cards, lorebooks and notes."""
