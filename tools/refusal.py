"""The engine's way of saying no."""


class Refused(Exception):
    """An illegal call. The message is the reason, in words for a player, and nothing changed."""
