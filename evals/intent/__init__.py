"""Does a player's line become the right move?"""
