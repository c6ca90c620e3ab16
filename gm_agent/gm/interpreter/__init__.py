"""Reads a player's words as a tool call. It proposes, and the engine decides."""
