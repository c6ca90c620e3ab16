"""A saved game: its records, and branching, verifying, exporting and remembering it."""
