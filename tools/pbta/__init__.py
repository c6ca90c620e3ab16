"""2d6 games: the roll, moves written as data, and a whole game made of them."""
