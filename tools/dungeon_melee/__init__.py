"""Dungeon Melee: Dungeon World, with control, Force Your Way, Assault and wounds."""
