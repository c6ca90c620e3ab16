"""Read a combat log into events, and tell a story that is true to them."""
