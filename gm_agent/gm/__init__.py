"""The game master: the roles that a model plays. Each only proposes."""
