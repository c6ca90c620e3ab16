"""Infinite City: the 2d6 engine, and a combat move that settles a fight in one roll."""
