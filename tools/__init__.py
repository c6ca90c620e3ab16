"""Dice, events and each game's mechanics. Pure: no I/O, clock or global random."""
