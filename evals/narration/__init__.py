"""Is the prose true to the dice, and worth reading?"""
