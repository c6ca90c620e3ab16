"""Combat logs: how truly they are told, and how fast they are read."""
